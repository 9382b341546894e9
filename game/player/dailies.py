"""The daily deals that the player has won, the streak, and the results that wait to be sent.

A win is first a recent result, with its moves. Once no server would take it, it goes to the archive, which
has a record for each month so that the years slow nothing down.
"""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from itertools import islice

from game.engine.games import DAILY_GAMES
from game.engine.moves import format_moves
from game.engine.phrases import say
from game.player import fields
from game.player.fields import Data
from game.player.records import Kind, Records
from game.player.results import (
    MONTH,
    RECENT,
    RECENT_KEY,
    Result,
    Standing,
    month_entries,
    month_key,
    packed,
    parse_result,
    recent_entries,
    unpacked,
)
from game.player.saves import Game, Slot
from game.player.storage import StorageError

SENDING_DAYS = 8  # after its own, on which a server may still take a day's result
COMPARED_WINS, COMPARED_DAYS = 10, 90

# Days on each of which a daily deal was won on time. Results are never dropped, so this stays true, and it
# spares a long streak from being read month by month.
STREAK = Kind(
    say("The count of your streak"), lambda run: (fields.day(run, "first"), fields.day(run, "last"))
)
_ONE_DAY = timedelta(1)


class Dailies:
    def __init__(self, records: Records, today: Callable[[], date]) -> None:
        self._records, self._today = records, today

    def result(self, slot: Slot) -> Result | None:
        return self.results_on(slot.day).get(slot) if slot.day else None

    def results_on(self, day: date) -> dict[Slot, Result]:
        recent = self._records.read(RECENT_KEY, RECENT).get("results", {})
        games = self._records.read(month_key(day), MONTH).get("games", {})
        results = {}
        for slot in (Slot(rules, day) for rules in DAILY_GAMES.values()):
            archived = games.get(slot.rules.name, {}).get(str(day.day))
            if entry := unpacked(archived) if archived else recent.get(slot.key):
                results[slot] = parse_result(entry)
        return results

    def other_times(self, slot: Slot) -> list[float]:
        """Of the latest other daily wins of that game, the oldest first."""
        days = (self._today() - timedelta(back) for back in range(COMPARED_DAYS))
        results = (self.result(Slot(slot.rules, day)) for day in days if day != slot.day)
        return [result.seconds for result in islice(filter(None, results), COMPARED_WINS)][::-1]

    def record(self, game: Game, send: bool) -> None:
        """Keeps a daily deal's first win."""
        session, slot = game.session, game.slot
        if not game.day or not session.won:
            return
        standing: Standing = "waiting" if send else "private"
        if session.rescued or not game.on_time:
            standing = "rescued" if session.rescued else "late"
        entry = {
            "seconds": int(session.seconds * 100) / 100,
            "on_time": game.on_time,
            "standing": standing,
            "moves": format_moves(session.moves) if standing == "waiting" else "",
        }
        self._records.queue.commit(lambda: None if self.result(slot) else self._put_recent({slot.key: entry}))

    def settle(self, slot: Slot, standing: Standing) -> None:
        def change() -> None:
            if entry := self._recent().get(slot):
                if standing == "crowded":
                    self._archive({slot: entry | {"standing": standing}})
                known = "refused" if standing == "crowded" else standing
                self._put_recent({slot.key: entry | {"standing": known, "moves": ""}})

        self._records.queue.commit(change)

    def waiting(self) -> list[Slot]:
        recent = (slot for slot, entry in self._recent().items() if entry["standing"] == "waiting")
        return [
            slot
            for slot in recent
            if not self._is_closed(slot) and (result := self.result(slot)) and result.moves
        ]

    def streak(self, today: date) -> int:
        """Days in a row with a win, up to today, or to yesterday while today is still open."""
        first, last = self._run(today)
        return (last - first).days + 1

    def tidy(self) -> None:
        """A change for the write queue: archives the results that are closed."""
        if closed := {slot: entry for slot, entry in self._recent().items() if self._is_closed(slot)}:
            try:
                self._archive(closed, keep_ours=True)
            except StorageError:  # their moves may be what fills it
                self._put_recent({slot.key: entry | {"moves": ""} for slot, entry in closed.items()})
                self._archive(closed, keep_ours=True)
            self._put_recent(dict.fromkeys((slot.key for slot in closed), None))
        first, last = self._run(self._today())
        if (last - first).days > SENDING_DAYS:
            self._records.write("streak", STREAK, {"first": first.isoformat(), "last": last.isoformat()})

    def merge_month(self, month: date, theirs: Data) -> None:
        """A change for the write queue, as is the next: takes in a record from a backup."""
        self._merge(month_entries(theirs, month))
        ours = self._records.read(month_key(month), MONTH)
        if unknown := {name: days for name, days in theirs["games"].items() if name not in DAILY_GAMES}:
            self._records.write(month_key(month), MONTH, ours | {"games": unknown | ours.get("games", {})})

    def merge_recent(self, theirs: Data, their_player: str) -> None:
        entries, ours = recent_entries(theirs), self._records.read(RECENT_KEY, RECENT).get("results", {})
        unknown = theirs["results"].keys() - {slot.key for slot in entries} - ours.keys()
        new = {key: theirs["results"][key] for key in sorted(unknown)}
        for slot in [slot for slot, entry in entries.items() if entry["standing"] == "waiting"]:
            if not self.result(slot) and not self._is_closed(slot):
                # Sent in their name, it is ranked once even if both devices send it.
                new[slot.key] = {"player": their_player, "moves": ""} | entries.pop(slot)
        self._put_recent(new)
        self._merge(entries)

    def _merge(self, theirs: Mapping[Slot, Data]) -> None:
        """Our result of a deal stands, but it counts for the streak if theirs did."""
        new = {}
        for slot, entry in theirs.items():
            if not (ours := self.result(slot)):
                new[slot] = entry
            elif entry["on_time"] and not ours.on_time:
                new[slot] = ours._asdict() | {"on_time": True}
        self._archive(new)

    def _recent(self) -> dict[Slot, Data]:
        return recent_entries(self._records.read(RECENT_KEY, RECENT))

    def _is_closed(self, slot: Slot) -> bool:
        return slot.day is not None and (self._today() - slot.day).days > SENDING_DAYS

    def _put_recent(self, entries: Mapping[str, Data | None]) -> None:
        """None takes an entry out."""
        if entries:
            record = self._records.read(RECENT_KEY, RECENT)
            results = record.get("results", {}) | entries
            kept = {key: entry for key, entry in results.items() if entry or key not in entries}
            self._records.write(RECENT_KEY, RECENT, record | {"results": kept})

    def _archive(self, entries: Mapping[Slot, Data], keep_ours: bool = False) -> None:
        months: dict[str, dict[str, Data]] = {}
        for (rules, day), entry in entries.items():
            assert day
            final = entry | {"standing": "unsent"} if entry["standing"] == "waiting" else entry
            months.setdefault(month_key(day), {}).setdefault(rules.name, {})[str(day.day)] = packed(final)
        for key, games in months.items():
            record = self._records.read(key, MONTH)
            ours = record.get("games", {})
            for name, days in games.items():
                games[name] = days | ours.get(name, {}) if keep_ours else ours.get(name, {}) | days
            self._records.write(key, MONTH, record | {"games": ours | games})

    def _run(self, today: date) -> tuple[date, date]:
        """The first and last day of the streak. With no streak, the first is the day after the last."""
        known = self._records.read("streak", STREAK)
        since, until = (
            (fields.day(known, end) for end in ("first", "last")) if known else (date.max, date.min)
        )

        def counts(day: date) -> bool:
            return any(result.on_time for result in self.results_on(day).values())

        last = day = today if counts(today) else today - _ONE_DAY
        while day > date.min and (since <= day <= until or counts(day)):
            day = max(since, date.min + _ONE_DAY) - _ONE_DAY if since <= day <= until else day - _ONE_DAY
        return day + _ONE_DAY, last
