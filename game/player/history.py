"""Every attempt, stored by month, and a cache that spares reading the years."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache as memoized
from itertools import groupby
from typing import NamedTuple

from game.engine.errors import BadInput
from game.player.attempts import MONTH, Attempt, AttemptId, Rows, merge
from game.player.baseline import BASELINE, Baseline, Part, figures_of, merged
from game.player.figures import Figures, daily_streak, streak_days
from game.player.storage import StorageError
from game.player.storage.records import Kind, Records, deflated, inflated
from game.player.storage.shapes import COUNT, Data, checked
from game.player.sync_state import note_unsent

MONTH_KEY, BASELINE_KEY, CACHE_KEY = "history-", "baseline", "cache"
UNCACHED = 100  # at least this many of the latest attempts, and at most twice, are added up afresh


class _Cache(NamedTuple):
    """It can always be thrown away. Whatever would make it untrue changes it first."""

    latest: dict[str, int]  # for each stored month, an order that none of its attempts is after
    until: int  # `games` has the baseline and every attempt before this order; or with 0, nothing
    games: dict[str, Data]
    streak: list[int]  # a range of days that all count, which stays true since no win is ever dropped


_NO_CACHE = _Cache({}, 0, {}, [0, 0])
_SHAPE = {"latest": {str: COUNT}, "until": COUNT, "games": {str: dict}, "streak": (COUNT, COUNT)}
_CACHE = Kind[_Cache](
    "",
    lambda data: _Cache._make(map(checked(inflated(data), _SHAPE).get, _SHAPE)),
    lambda cache: deflated(cache._asdict()),
    _NO_CACHE,
)


class History:
    def __init__(self, records: Records) -> None:
        self._records, self._queue = records, records.queue

    def months(self) -> list[str]:
        keys = self._queue.list_keys(MONTH_KEY)
        return [key.removeprefix(MONTH_KEY) for key in keys if len(key) == len("history-2026-12")]

    def month(self, month: str) -> Rows:
        return self._records.read(MONTH_KEY + month, MONTH)

    def find(self, attempt_id: AttemptId) -> Attempt | None:
        return self.month(attempt_id.month).get(attempt_id)

    def baseline(self) -> Baseline:
        return self._records.read(BASELINE_KEY, BASELINE)

    def latest_orders(self) -> dict[str, int]:
        """By month."""
        return self._cache().latest

    def latest_first(self) -> Iterator[Attempt]:
        """It reads a month only when the next attempt may be in it."""
        waiting: list[Attempt] = []
        for month, latest in sorted(self.latest_orders().items(), key=lambda each: each[1], reverse=True):
            while waiting and waiting[-1].order > latest:
                yield waiting.pop()
            waiting = _in_order([*waiting, *self.month(month).values()])
        yield from reversed(waiting)

    def figures(self) -> dict[str, Figures]:
        """By the game's name. One that was never played has its zeros."""
        cache, games = self._cache(), defaultdict[str, Figures](Figures)
        try:
            games.update((name, Figures.parse(data)) for name, data in cache.games.items())
        except BadInput:
            cache = cache._replace(until=0)
        games = games if cache.until else figures_of(self.baseline())
        months = (self.month(month) for month, latest in cache.latest.items() if latest >= cache.until)
        rest = _in_order(row for rows in months for row in rows.values() if row.order >= cache.until)
        until = rest[-UNCACHED].order if len(rest) > 2 * UNCACHED else 0
        for attempt in rest:
            if attempt.order == until:
                self._keep(cache._replace(until=until, games={n: f.dumped() for n, f in games.items()}))
                until = 0
            games[attempt.id.game].add(attempt)
        return games

    def daily_streak(self, today: date) -> int:
        days_in = memoized(lambda month: streak_days(self.month(month).values()))
        known = range(*self._records.read(CACHE_KEY, _CACHE).streak)
        run = daily_streak(today, lambda day: day in days_in(day.isoformat()[:7]), known)
        if days_in.cache_info().currsize > 2:
            self._keep(self._cache()._replace(streak=[run.start, run.stop]))
        return len(run)

    # These two are changes, for the write queue.

    def add(self, attempts: Iterable[Attempt]) -> None:
        for month, more in groupby(sorted(attempts, key=lambda row: row.id), lambda row: row.id.month):
            after = dict(before := self.month(month))
            for row in more:
                after[row.id] = merge(after.get(row.id, row), row)
            if changed := [row for row in after.values() if row != before.get(row.id)]:
                note_unsent(self._records, (row.id for row in changed))
                cache = self._stored_cache()
                if any(0 < row.order < cache.until for row in changed):
                    cache = cache._replace(until=0, games={})
                if cache != _NO_CACHE:
                    cache = cache._replace(latest=cache.latest | {month: _latest(after)})
                self._change_cache(cache)
                self._records.write(MONTH_KEY + month, MONTH, after)

    def inherit(self, parts: Iterable[Part]) -> None:
        if (baseline := merged([*self.baseline(), *parts])) != self.baseline():
            note_unsent(self._records, [BASELINE_KEY])
            self._change_cache(self._stored_cache()._replace(until=0, games={}))
            self._records.write(BASELINE_KEY, BASELINE, baseline)

    def _cache(self) -> _Cache:
        if (cache := self._stored_cache()) == _NO_CACHE:
            cache = cache._replace(latest={month: _latest(self.month(month)) for month in self.months()})
            self._keep(cache)
        return cache

    def _stored_cache(self) -> _Cache:
        """One that lists other months than there are has missed something: damage, or files copied in."""
        cache = self._records.read(CACHE_KEY, _CACHE)
        return cache if sorted(cache.latest) == self.months() else _NO_CACHE

    def _keep(self, cache: _Cache) -> None:
        self._queue.offer(lambda: self._records.write(CACHE_KEY, _CACHE, cache))

    def _change_cache(self, cache: _Cache) -> None:
        try:
            self._records.write(CACHE_KEY, _CACHE, cache)
        except StorageError:
            self._queue.write(CACHE_KEY, None)


def _latest(rows: Rows) -> int:
    return max((row.order for row in rows.values()), default=0)


def _in_order(rows: Iterable[Attempt]) -> list[Attempt]:
    """Without the daily deals that were only looked at."""
    return sorted((row for row in rows if row.order), key=lambda row: (row.order, row.id))
