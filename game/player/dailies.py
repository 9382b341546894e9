"""The daily deals that the player has won, the streak, and the results that wait to be sent."""

from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from typing import Literal, cast, get_args

from game.engine.errors import BadInput
from game.engine.moves import format_moves
from game.player.fields import Data, amount, field
from game.player.records import Records
from game.player.saves import Game, Slot

# Where a result stands with the server. The last three are never sent.
Standing = Literal["waiting", "ranked", "refused", "rescued", "late", "private"]


@dataclass(frozen=True)
class Result:
    seconds: float
    on_time: bool  # begun on its day, so it counts for the streak
    standing: Standing
    moves: str = ""  # kept only while it waits


class Dailies:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._results: dict[Slot, Result] = {}

    @property
    def results(self) -> dict[Slot, Result]:
        if self._records.changed("dailies"):
            self._results = self._records.load("dailies", _parse, "Your daily results") or self._results
        return self._results

    def record(self, game: Game, send: bool) -> None:
        """Keeps a daily deal's first win."""
        session = game.session
        if not game.day or not session.won or game.slot in self.results:
            return
        standing: Standing = "waiting" if send else "private"
        if session.rescued or not game.on_time:
            standing = "rescued" if session.rescued else "late"
        moves = format_moves(session.moves) if standing == "waiting" else ""
        self._put(game.slot, Result(int(session.seconds * 100) / 100, game.on_time, standing, moves))

    def settle(self, slot: Slot, standing: Standing) -> None:
        if result := self.results.get(slot):
            self._put(slot, replace(result, standing=standing, moves=""))

    def waiting(self) -> list[Slot]:
        return [slot for slot, result in self.results.items() if result.standing == "waiting"]

    def streak(self, today: date) -> int:
        """Days in a row with a win, up to today, or to yesterday while today is still open."""
        days = {slot.day for slot, result in self.results.items() if result.on_time}
        last, length = today if today in days else today - timedelta(1), 0
        while last - timedelta(length) in days:
            length += 1
        return length

    def _put(self, slot: Slot, result: Result) -> None:
        self.results[slot] = result
        self._records.save("dailies", {"results": {s.key: asdict(r) for s, r in self._results.items()}})


def _parse(data: Data) -> dict[Slot, Result]:
    results = {}
    for key, each in field(data, "results", dict).items():
        slot, standing = Slot.from_key(key), field(each, "standing", str)
        if not slot or not slot.day or standing not in get_args(Standing):
            raise BadInput("a result names no daily deal")
        seconds, on_time = amount(each, "seconds"), field(each, "on_time", bool)
        results[slot] = Result(seconds, on_time, cast(Standing, standing), field(each, "moves", str))
    return results
