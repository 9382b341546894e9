"""`puzzle`: a day's puzzle, and its answer."""

import json
from argparse import Namespace

from game.cli.daily import add_arguments, parse_date
from game.engine.moves import format_moves
from game.player.daily_puzzles import daily_puzzle
from game.solver.jobs import complete
from game.solver.puzzles import answer

__all__ = ["add_arguments", "run"]


def run(options: Namespace) -> None:
    day, rules, deal, moves, trap, _ = puzzle = daily_puzzle(parse_date(options.date))
    line, why = complete(answer(rules, puzzle.position, trap))
    words = " ".join(why.sentences)
    if options.json:
        record = {
            "date": day,
            "game": rules.name,
            "deal": deal,
            "moves": list(map(str, moves)),
            "answer": list(map(str, line)),
            "trap": str(trap),
            "why": words,
        }
        print(json.dumps(record))
    else:
        print(f"{day}  {rules.title}, deal {deal}, after {format_moves(moves, ',')}")
        print(f"The answer is {format_moves(line)}, and the trap is {trap}. {words}")
