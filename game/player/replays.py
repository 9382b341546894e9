"""The moves of the games that are on no table, stored by month. When room is short, the oldest give way."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from game.engine.phrases import say
from game.player.attempts import Attempt, AttemptId
from game.player.history import History
from game.player.packed_actions import leads_to
from game.player.storage import StorageError
from game.player.storage.records import Kind, Records, to_json
from game.player.storage.shapes import COUNT, INTEGER, Data, checked
from game.player.sync_state import note_unsent

REPLAYS_KEY = "replays-"
BUDGET, _SLACK = 1_000_000, 200  # characters: of them all, and freed beyond a refused write's own text
_GAVE_WAY = say("Storage is full, so the moves of your oldest games made way.")


class Replay(NamedTuple):
    """One way that a game was played. It has several if a daily was restarted, or two devices went on."""

    revision: int  # of the attempt, when this was last played
    moves: int
    score: int
    seconds: float
    won: bool
    after_win: bool  # the player went back into a game that they had won
    actions: str  # packed
    undone: int
    held: str  # the cards that auto-move leaves, separated by spaces
    plan: str  # the rest of Rescue's line, packed

    def is_spent(self, attempt: Attempt) -> bool:
        """Whether it has nothing left to offer, since the game was won another way."""
        return attempt.won and self.won == self.after_win


SHAPE = (COUNT, COUNT, INTEGER, float, bool, bool, str, COUNT, str, str)
Replays: TypeAlias = dict[AttemptId, list[Replay]]  # for each attempt, the latest first


def _parse(data: Data) -> Replays:
    games = checked(data, {"games": {str: [SHAPE]}})["games"]
    return {AttemptId.parse(name): list(map(Replay._make, ways)) for name, ways in games.items()}


REPLAYS = Kind[Replays](
    say("The moves of a month's games"),
    _parse,
    lambda games: {"games": {str(name): ways for name, ways in sorted(games.items())}},
    {},
)


def worth_keeping(attempt: Attempt, ways: Iterable[Replay]) -> list[Replay]:
    """The latest first, without any that is spent, or only an earlier state of another."""
    kept: list[Replay] = []
    for way in sorted({way for way in ways if not way.is_spent(attempt)}, reverse=True):
        later = (each for each in kept if each.won == way.won)
        if not any(leads_to(way.actions, each.actions) for each in later):
            kept.append(way)
    return kept


class Archive:
    def __init__(self, records: Records, history: History) -> None:
        self._records, self._history = records, history
        self._gave_way_in_vain = False
        records.queue.make_room = self._give_way

    def month(self, month: str) -> Replays:
        return self._records.read(REPLAYS_KEY + month, REPLAYS)

    def of(self, attempt_id: AttemptId) -> list[Replay]:
        return self.month(attempt_id.month).get(attempt_id, [])

    # The rest are changes, for the write queue.

    def add(self, month: str, more: Replays) -> None:
        """Of attempts that History has."""
        before, rows = self.month(month), self._history.month(month)
        after = before | {
            name: worth_keeping(rows[name], [*before.get(name, []), *ways])
            for name, ways in more.items()
            if name in rows
        }
        note_unsent(self._records, (name for name in more if after.get(name, []) != before.get(name, [])))
        self._write(month, after)
        if len(after) // 16 != len(before) // 16 or not before:  # weighing them all is too slow for each game
            while self._size() > BUDGET and (oldest := self._oldest()):
                self._write(oldest, self._later_half(oldest))

    def add_one(self, attempt_id: AttemptId, way: Replay) -> None:
        """In full storage it takes room from its own month, if no other has any to give."""
        try:
            self.add(month := attempt_id.month, {attempt_id: [way]})
        except StorageError:
            self._write(month, self._later_half(month) | {attempt_id: [way, *self.of(attempt_id)]})
            self._records.tell_once(_GAVE_WAY)

    def remove(self, attempt_id: AttemptId, is_unwanted: Callable[[Replay], bool]) -> None:
        ways = [way for way in self.of(attempt_id) if not is_unwanted(way)]
        self._write(attempt_id.month, self.month(attempt_id.month) | {attempt_id: ways})

    def _write(self, month: str, replays: Replays) -> None:
        self._records.write(REPLAYS_KEY + month, REPLAYS, {name: w for name, w in replays.items() if w})

    def _give_way(self, key: str, characters: int, write: Callable[[], None]) -> bool:
        """Whether dropping the oldest let a refused write through. If not, they are put back."""
        before: dict[str, Replays] = {}
        goal, spared = self._size() - characters - _SLACK, key.removeprefix(REPLAYS_KEY)
        if self._gave_way_in_vain or characters <= 0 or goal < 0 or not self._oldest(spared):
            return False
        while self._size() > goal and (month := self._oldest(spared)):
            before.setdefault(month, self.month(month))
            # An empty record and not none, since storage that refuses every write may still remove.
            self._records.queue.write(REPLAYS_KEY + month, to_json(REPLAYS.stamped(self._later_half(month))))
        with suppress(StorageError):
            write()
            self._records.tell_once(_GAVE_WAY)
            return True
        self._gave_way_in_vain = True
        for month, replays in before.items():
            self._write(month, replays)
        return False

    def _size(self) -> int:
        return sum(len(self._records.queue.read(REPLAYS_KEY + each) or "") for each in self._history.months())

    def _oldest(self, spared: str = "") -> str:
        """The month, of those that have any."""
        months = sorted(latest := self._history.latest_orders(), key=latest.__getitem__)
        return next((month for month in months if month != spared and self.month(month)), "")

    def _later_half(self, month: str) -> Replays:
        rows, replays = self._history.month(month), self.month(month)
        names = sorted(replays, key=lambda name: rows[name].order if name in rows else 0, reverse=True)
        return {name: replays[name] for name in names[: len(names) // 2]}
