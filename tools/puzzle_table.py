"""Makes the table of daily puzzles: `python -m tools.puzzle_table`.

It only ever appends, so it can be stopped and resumed. Each puzzle is made from the move that lost a casual
player a game.
"""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, count
from multiprocessing import Pool

from game.engine.games import GAMES
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.taps import tap_targets
from game.player.daily_puzzles import table_line, table_path
from game.solver.bounds import Bounds
from game.solver.jobs import complete
from game.solver.levels.casual import TEMPERS, play_casually
from game.solver.puzzles import answer, is_for_good
from game.solver.review.lines import Line, draws_to
from game.solver.review.odds import is_clearly_better
from game.solver.solve import solve

DAYS = 1100
ROTA = GAMES["klondike1"], GAMES["westcliff-strict"]  # draw 3 needs more than a minute
LEAST_CHOICES, MOST_CHOICES = 3, 7
EFFORT, BATCH = 300, 200


def choices(rules: Rules, position: Position) -> list[Line]:
    """What a player would think of, that cannot be taken back. Each has the free draws that it needs."""
    lines: list[Line] = [] if rules.mechanics.leafs_freely or rules.refusal(position, DRAW) else [(DRAW,)]
    cards = [card for card in rules.movable(position) if position.pile_of(card) != FOUNDATION]
    for draws in range(len(position.stock + position.waste) + 1 if rules.mechanics.leafs_freely else 1):
        if draws:
            position = rules.play(position, DRAW)
            cards = list(position.waste[-1:])
        moves = (Move(card, pile) for card in cards for pile in tap_targets(rules, position, card))
        lines += [(*(DRAW,) * draws, move) for move in moves if is_for_good(rules, position, move)]
    return lines


def gist(line: Line) -> tuple[str, bool]:
    return line[-1].card, line[-1].target == FOUNDATION


def verdict(rules: Rules, position: Position, line: Line) -> str:
    return complete(solve(rules, rules.replay(position, line), EFFORT)).verdict


def is_a_puzzle(rules: Rules, position: Position, trap: Move) -> bool:
    """One move keeps the win, and beats every other choice by the test for a mistake.

    The trap's fault can be told with the cards in sight.
    """
    lines = choices(rules, position)
    if not LEAST_CHOICES <= len(set(map(gist, lines))) <= MOST_CHOICES:
        return False
    best, why = complete(answer(rules, position, trap))
    if best not in lines or not why.habit or set(why.cards) & set(position.unseen):
        return False
    wrong = [line for line in lines if verdict(rules, position, line) == "unwinnable"]
    if any(line[-1].card != best[-1].card for line in lines if line not in wrong):
        return False
    return all(complete(is_clearly_better(rules, position, best, line)) for line in wrong)


def puzzle_in(rules: Rules, deal: int) -> str | None:
    """As a line of the table. Every move that only puts the choice off is made first."""
    won, moves = play_casually(rules, rules.deal(deal), deal, TEMPERS[-1])
    if won:
        return None
    history = list(accumulate(moves, rules.play, initial=rules.deal(deal)))
    bounds = Bounds(rules, history, lost=len(history))
    complete(bounds.narrow(9, EFFORT))
    if not (bounds.is_exact and 0 <= bounds.won < len(moves)):
        return None
    *moves, trap = moves[: bounds.won + 1]
    position = history[bounds.won]
    line: Line | None = (DRAW,) * position.unseen_stock if rules.mechanics.leafs_freely else ()
    while line is not None:
        moves, position = [*moves, *line], rules.replay(position, line)
        line = next(
            (each for each in choices(rules, position) if puts_off(rules, position, each, trap)), None
        )
    draws = tuple(draws_to(rules, position, trap.card))
    if is_a_puzzle(rules, rules.replay(position, draws), trap):
        return table_line(rules, deal, [*moves, *draws, trap])
    return None


def puts_off(rules: Rules, position: Position, line: Line, trap: Move) -> bool:
    """Whether the game can still be won after the line, and the trap still loses it."""
    after = rules.replay(position, line)
    draws = tuple(draws_to(rules, after, trap.card)) if rules.mechanics.leafs_freely else ()
    if rules.refusal(rules.replay(after, draws), trap):
        return False
    return verdict(rules, after, (*draws, trap)) == "unwinnable" and verdict(rules, after, ()) == "winnable"


def main() -> None:
    table_path().touch()
    lines = table_path().read_text().splitlines()
    last = {game: int(deal) for game, deal, _ in map(str.split, lines)}
    with Pool() as pool, table_path().open("a", buffering=1) as table:

        def puzzles_of(rules: Rules) -> Iterator[str]:
            for first in count(last.get(rules.name, 0) + 1, BATCH):
                yield from filter(None, pool.map(partial(puzzle_in, rules), range(first, first + BATCH), 5))

        found = {rules: puzzles_of(rules) for rules in ROTA}
        for day in range(len(lines), DAYS):
            print(next(found[ROTA[day % len(ROTA)]]), file=table)


if __name__ == "__main__":
    main()
