"""The daily deals that the player has won, and how each stands with the server."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from game.engine.games import DAILY_GAMES
from game.player.outbox import Unsent
from game.player.saves import Slot
from game.player.tables import Tables

COMPARED_WINS, COMPARED_DAYS = 10, 90


class DailyResult(NamedTuple):
    seconds: float
    standing: str  # one of STANDINGS; or "waiting", for an unsent one that is in the outbox


class Dailies:
    def __init__(self, tables: Tables, today: Callable[[], date]) -> None:
        self._tables = tables
        self._history = tables.history
        self._outbox = tables.outbox
        self._today = today

    def result(self, slot: Slot) -> DailyResult | None:
        if not ((row := self._tables.find(slot.daily_id)) and row.won):
            return None
        waits = row.standing == "unsent" and any(each.id == row.id for each in self.waiting())
        return DailyResult(row.seconds, "waiting" if waits else row.standing)

    def won_on(self, day: date) -> set[Slot]:
        return set(filter(self.result, (Slot(rules, day) for rules in DAILY_GAMES.values())))

    def other_times(self, slot: Slot) -> list[float]:
        """Of the latest other daily wins of that game, the oldest first."""
        days = (self._today() - timedelta(back) for back in range(COMPARED_DAYS))
        rows = (self._history.find(Slot(slot.rules, day).daily_id) for day in days if day != slot.day)
        return list(islice((row.seconds for row in rows if row and row.won), COMPARED_WINS))[::-1]

    def streak(self) -> int:
        self._tables.file_all(only_daily=True)
        return self._history.daily_streak(self._today())

    def waiting(self) -> list[Unsent]:
        """The oldest first."""
        self._tables.file_all(only_daily=True)
        return [each for each in self._outbox.results() if each.id.game in DAILY_GAMES]

    def settle(self, result: Unsent, standing: str) -> None:
        """With the server's answer."""

        def change() -> None:
            if (row := self._history.find(result.id)) and row.seconds == result.seconds:
                self._history.add([row._replace(standing=standing)])
            self._outbox.add()

        self._tables.records.queue.commit(change)
