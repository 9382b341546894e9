"""How the player stands with each puzzle: the daily ones, and their own mistakes, which come back."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.games import parse_game
from game.engine.moves import Move
from game.engine.phrases import say
from game.engine.session import Action
from game.player.attempts import AttemptId
from game.player.daily_puzzles import Puzzle
from game.player.packed_actions import pack, unpack
from game.player.saves import deal_of
from game.player.storage.records import Kind, Records
from game.player.storage.shapes import COUNT, checked
from game.player.sync_state import note_unsent

PUZZLES_KEY = "puzzles"
PUZZLE_ITEM = "puzzle-"  # before its name, in sync
WAIT = 3  # days, before a mistake comes back
WEEK = 7
_MOST = 100  # of those that wait, and of the rest


class PuzzleResult(IntEnum):
    NONE = 0
    MISSED = 1
    SOLVED = 2
    AT_ONCE = 3


class Entry(NamedTuple):
    """Of two copies, the greater stands."""

    result: int
    day: int  # when it was answered; or for a mistake that waits, when it was last seen
    moves: str = ""  # of such a mistake, packed; the last of them lost the game


PUZZLES = Kind[dict[str, Entry]](
    say("Your puzzles"),
    lambda data: {name: Entry(*each) for name, each in checked(data, {str: (range(4), COUNT, str)}).items()},
    dict,
    {},
)


def merge_puzzles(records: Records, more: Mapping[str, Entry]) -> None:
    """A change for the write queue."""
    ours = records.read(PUZZLES_KEY, PUZZLES)
    both = ours | {name: max(entry, ours.get(name, entry)) for name, entry in more.items()}
    names = sorted(both, key=lambda name: (both[name].day, name))
    kinds = ([name for name in names if bool(both[name].moves) == waits] for waits in (True, False))
    kept = [*_best_week(both), *(name for kind in kinds for name in kind[-_MOST:])]
    note_unsent(records, (PUZZLE_ITEM + name for name in kept if both[name] != ours.get(name)))
    records.write(PUZZLES_KEY, PUZZLES, {name: both[name] for name in kept})


def _best_week(entries: Mapping[str, Entry]) -> list[str]:
    """The first of the longest runs of daily puzzles that are solved, up to a week. A milestone needs it."""
    best: list[date] = []
    run: list[date] = []
    for name in sorted(name for name, entry in entries.items() if entry.result >= PuzzleResult.SOLVED):
        with suppress(ValueError):  # one of the player's own
            day = date.fromisoformat(name)
            run = [*run, day] if run and (day - run[-1]).days == 1 else [day]
            best = max(best, run[:WEEK], key=len)
    return [day.isoformat() for day in best]


class Puzzles:
    def __init__(self, records: Records, today: Callable[[], date]) -> None:
        self._records, self._today = records, today

    def result(self, name: str) -> int:
        return entry.result if (entry := self._entries().get(name)) else PuzzleResult.NONE

    def days_in_a_row(self) -> int:
        return len(_best_week(self._entries()))

    def due(self) -> list[Puzzle]:
        """The mistakes that have come back, the oldest first. One from the future had a wrong clock."""
        today, entries = self._today().toordinal(), self._entries().items()
        due = (
            _own(name, each.moves)
            for name, each in entries
            if each.moves and not -1 <= today - each.day < WAIT
        )
        return list(filter(None, due))

    def note_mistake(self, game: AttemptId, moves: Sequence[Move]) -> None:
        self._note(str(game), PuzzleResult.NONE, pack(Action("move", (move,)) for move in moves))

    def note_answer(self, name: str, is_right: bool) -> None:
        """A mistake is done with only by a right answer on a day when it was due."""
        entry = self._entries().get(name)
        if entry and entry.moves and not (is_right and any(each.name == name for each in self.due())):
            self._note(name, PuzzleResult.NONE, entry.moves)
        elif not is_right:
            self._note(name, PuzzleResult.MISSED)
        else:
            self._note(name, PuzzleResult.SOLVED if self.result(name) else PuzzleResult.AT_ONCE)

    def _entries(self) -> dict[str, Entry]:
        return self._records.read(PUZZLES_KEY, PUZZLES)

    def _note(self, name: str, result: PuzzleResult, moves: str = "") -> None:
        entry = Entry(int(result), self._today().toordinal(), moves)
        self._records.queue.commit(lambda: merge_puzzles(self._records, {name: entry}))


@lru_cache(maxsize=_MOST)
def _own(name: str, packed: str) -> Puzzle | None:
    """None if it does not replay."""
    with suppress(BadInput, ValueError):
        game = AttemptId.parse(name)
        rules, deal = parse_game(game.game), deal_of(game)
        *moves, trap = (move for action in unpack(packed) for move in action.moves)
        rules.replay(rules.deal(deal), (*moves, trap))
        return Puzzle(name, rules, deal, tuple(moves), trap)
    return None
