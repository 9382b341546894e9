"""Small positions of any game, and their verdicts by trying every move that the engine allows."""

import random
from functools import cache

from game.engine.cards import DECK, SUITS, fits, rank, suit
from game.engine.position import Column, Position


def small_position(rules, seed):
    """A dozen cards or so in few columns. The rules must have as few columns as the position is to have."""
    chance, width = random.Random(seed), len(rules.heights)
    home = (0, 0, 0, 0)
    while not 9 <= 52 - sum(home) <= 14:
        home = tuple(chance.randint(6, 13) for _ in SUITS)
    cards = [card for card in DECK if rank(card) > home[SUITS.index(suit(card))]]
    chance.shuffle(cards)
    runs = [[cards.pop()] for _ in range(width - (chance.random() < 0.15))]
    for run in runs:
        while chance.random() < 0.3 and (child := next((c for c in cards if fits(c, run[-1])), None)):
            cards.remove(child)
            run.append(child)
    talon = [cards.pop() for _ in range(chance.randint(0, len(cards)))]
    downs = [[] for _ in runs]
    for card in cards:
        chance.choice(downs).append(card)
    columns = [Column(tuple(down), tuple(run)) for down, run in zip(downs, runs, strict=True)]
    columns += [Column((), ())] * (width - len(columns))
    drawn = 0 if rules.deals_rows else chance.randint(0, len(talon))
    used = chance.randint(0, rules.most_redeals or 0)
    return Position(tuple(columns), tuple(talon[drawn:]), tuple(talon[:drawn]), home, used)


@cache
def exhaust(rules, start, limit=700):
    """Each position that moves can lead to, and whether it can be won. Empty if there are too many."""
    sources, queue = {start: []}, [start]
    for position in queue:
        if len(queue) > limit:
            return {}
        for move in () if rules.is_won(position) else rules.legal_moves(position):
            after = rules.play(position, move)
            if after not in sources:
                sources[after] = []
                queue.append(after)
            sources[after].append(position)
    winners = list(filter(rules.is_won, queue))
    winnable = set(winners)
    for position in winners:
        winners += [source for source in sources[position] if source not in winnable]
        winnable.update(sources[position])
    return {position: position in winnable for position in queue}
