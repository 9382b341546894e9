"""Positions for the solver's tests and benchmark: the reference files, and made-up endgames."""

import json
import random
from collections import Counter

from game.engine.cards import DECK, SUITS, fits, rank, suit
from game.engine.games import GAMES
from game.engine.moves import DRAW, FOUNDATION, parse_moves
from game.engine.position import Column, Position
from game.solver.jobs import complete
from game.solver.solve import solve
from tests.support.shared import ROOT

REFERENCE = ROOT / "tests" / "reference"


def worked_deals():
    return json.loads((REFERENCE / "deals.json").read_text())


def reference_rows(name):
    return [line.split("\t") for line in (REFERENCE / name).read_text().splitlines()]


def reference_verdicts(rules):
    """Empty for a game that no outside solver plays."""
    name = f"verdicts-{rules.name}.tsv"
    return (
        {int(deal): verdict for deal, verdict in reference_rows(name)} if (REFERENCE / name).exists() else {}
    )


def reference_win(rules):
    """A deal, and moves that win it."""
    [(deal, moves)] = (rest for game, *rest in reference_rows("wins.tsv") if game == rules.name)
    return int(deal), parse_moves(moves)


def reference_positions(name):
    """From positions.tsv or traps.tsv: the rules, the position, its verdict and any further columns."""
    for game, deal, moves, *rest in reference_rows(name):
        rules = GAMES[game]
        yield rules, rules.replay(rules.deal(int(deal)), parse_moves(moves)), *rest


def verdict(rules, position, effort=None):
    return complete(solve(rules, position, effort)).verdict


def crowded_endgame(seed):
    """A Klondike position with uneven foundations and no gap to spare, where the rare moves matter."""
    chance = random.Random(seed)
    home = tuple(chance.choice((0, 2, 4, 5, 6, 7, 8, 9, 10, 12, 13, 13)) for _ in SUITS)
    cards = [card for card in DECK if rank(card) > home[SUITS.index(suit(card))]]
    chance.shuffle(cards)
    runs = [[cards.pop()] for _ in range(min(7, len(cards)))]
    for run in runs:
        while chance.random() < 0.4 and (child := next((c for c in cards if fits(c, run[-1])), None)):
            cards.remove(child)
            run.append(child)
    talon = [cards.pop() for _ in range(chance.randint(0, len(cards) // 2))]
    downs = [[] for _ in runs]
    for card in cards:
        chance.choice(downs[:4]).append(card)
    columns = [Column(tuple(down), tuple(run)) for down, run in zip(downs, runs, strict=True)]
    drawn = chance.randint(0, len(talon))
    gaps = [Column((), ())] * (7 - len(columns))
    return Position((*columns, *gaps), tuple(talon[drawn:]), tuple(talon[:drawn]), home)


def line_style(rules, position, moves):
    """Counts a line's card moves, draws, returns from a foundation and hops of part of a run."""
    style = Counter(dict.fromkeys(("card moves", "draws", "returns", "hops"), 0))
    for move in moves:
        style["draws" if move == DRAW else "card moves"] += 1
        if move != DRAW and move.target != FOUNDATION:
            style["returns"] += position.pile_of(move.card) == FOUNDATION
            style["hops"] += any(move.card in column.up[1:] for column in position.columns)
        position = rules.play(position, move)
    return style
