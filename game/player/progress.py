"""The statistics that the first release lacks: wins by level and by date, help, and what Review found.

They have a record for each game. In it each device writes a book of its own, and a backup brings the books of
others. A book counts only what it saw, so its figures are out of its own wins and games, not the tally's.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.fields import Data, count, day, field
from game.player.records import Kind, Records
from game.player.saves import new_id

Cause: TypeAlias = Literal["mistake", "luck"]

LEVELS = ("easy", "medium", "hard")
UNRATED = "unrated"
DAYS, MONTHS = 30, 24  # the latest in which a game was begun
_REMEMBERED = 150  # games, and findings: more than Past games and Earlier games hold
_COUNTS = ("wins", "causes")
_PERIODS = {"days": DAYS, "months": MONTHS}


class Period(NamedTuple):
    """A win belongs to the day on which its game was begun."""

    first_day: date
    played: int
    won: int


class Figures(NamedTuple):
    since: date | None  # None if nothing has been counted
    wins: Counter[str]  # by level, or UNRATED
    unaided: int  # of those wins
    causes: Counter[str]  # of the losses that were reviewed
    days: list[Period]  # the oldest first
    months: list[Period]


class Win(NamedTuple):
    level: str
    helped: bool


def _check(record: Data) -> None:
    count(record, "era")
    field(record, "own", str)
    for attempt in field(record, "findings", dict):
        field(record["findings"], attempt, str)
    for begun in field(record, "games", dict).values():
        field(begun, "won", bool)
        if "day" in begun:
            day(begun, "day")
    for book in field(record, "books", dict).values():
        count(book, "changes"), count(book, "unaided"), day(book, "since")
        for name in _COUNTS:
            for each in field(book, name, dict):
                count(book[name], each)
        for name in _PERIODS:
            for first_day in field(book, name, dict):
                pair = field(book[name], first_day, list)
                if len(pair) != 2:
                    raise BadInput("a period is not a pair")
                period = dict(zip(Period._fields, (first_day, *pair), strict=True))
                day(period, "first_day"), count(period, "played"), count(period, "won")


PROGRESS = Kind(say("Your progress"), _check)


def progress_key(rules: Rules) -> str:
    return f"progress-{rules.name}"


class Progress:
    def __init__(self, records: Records, era: Callable[[], int]) -> None:
        self._records, self._era = records, era

    def figures(self, rules: Rules) -> Figures:
        books = self._record(rules)["books"].values()
        wins, causes = (sum((Counter(book[name]) for book in books), Counter[str]()) for name in _COUNTS)
        days, months = (_periods(book[name] for book in books)[-most:] for name, most in _PERIODS.items())
        since = min((day(book, "since") for book in books), default=None)
        return Figures(since, wins, sum(book["unaided"] for book in books), causes, days, months)

    def findings(self, rules: Rules) -> dict[str, str]:
        """Each game's cause, by its `name_of`."""
        findings: dict[str, str] = self._record(rules)["findings"]
        return findings

    # The rest are changes, for the write queue.

    def count(self, rules: Rules, attempt: str, today: date, is_new: bool, win: Win | None) -> None:
        """A game that was begun before there was a book has no day, so its win is in no period."""
        record = self._record(rules)
        known, book = record["games"].get(attempt, {}), _own_book(record, today)
        entry = {"won": False} | known
        if is_new and not known:
            entry["day"] = today.isoformat()
            book = _with_period(book, today, 1, 0)
        if win and not entry["won"]:
            entry["won"] = True
            book = _with_period(book, day(entry, "day"), 0, 1) if "day" in entry else book
            book = _with_one(book, "wins", win.level if win.level in LEVELS else UNRATED)
            book["unaided"] += not win.helped
        if entry != known and (is_new or win):
            self._write(rules, record | {"games": _latest(record["games"] | {attempt: entry})}, book)

    def note(self, rules: Rules, name: str, cause: Cause, today: date, counts: bool) -> None:
        """A game's first finding stands."""
        record = self._record(rules)
        if name not in record["findings"]:
            book = _with_one(_own_book(record, today), "causes", cause) if counts else {}
            self._write(rules, record | {"findings": _latest(record["findings"] | {name: cause})}, book)

    def tidy(self, rules: Rules) -> None:
        """Erases what a reset has put out of date."""
        if self._records.read(progress_key(rules), PROGRESS):
            record = self._record(rules)
            self._records.write(progress_key(rules), PROGRESS, record if _has_any(record) else {})

    def merge(self, rules: Rules, theirs: Data, their_era: int) -> None:
        """Takes in the record of a backup: of two copies of a book, the one with more changes."""
        ours, theirs = self._record(rules), _as_of(theirs, their_era)
        books = ours["books"] | {
            name: book
            for name, book in theirs["books"].items()
            if name not in ours["books"] or book["changes"] > ours["books"][name]["changes"]
        }
        games = {
            attempt: entry | {"won": entry["won"] or theirs["games"].get(attempt, entry)["won"]}
            for attempt, entry in ours["games"].items()
        }
        findings = _both(ours["findings"], theirs["findings"])
        if _has_any(theirs):
            merged = {"books": books, "games": _both(games, theirs["games"]), "findings": findings}
            self._write(rules, ours | merged, {})

    def _record(self, rules: Rules) -> Data:
        return _as_of(self._records.read(progress_key(rules), PROGRESS), self._era())

    def _write(self, rules: Rules, record: Data, book: Data) -> None:
        if book:
            own = record["own"] or new_id()[:12]
            books = record["books"] | {own: book | {"changes": book["changes"] + 1}}
            record = record | {"own": own, "books": books}
        self._records.write(progress_key(rules), PROGRESS, record)


def _as_of(record: Data, era: int) -> Data:
    """A reset in any release begins a new era, which ends the books. Past games keep their findings."""
    afresh = {"era": era, "own": "", "books": {}, "games": {}}
    return record | {"era": era} if record.get("era", 0) >= era else {"findings": {}} | record | afresh


def _has_any(record: Data) -> bool:
    return bool(record["books"] or record["findings"])


def _own_book(record: Data, today: date) -> Data:
    new: Data = {"since": today.isoformat(), "changes": 0, "unaided": 0}
    return dict(record["books"].get(record["own"]) or new | {name: {} for name in (*_COUNTS, *_PERIODS)})


def _with_one(book: Data, counts: str, name: str) -> Data:
    return book | {counts: book[counts] | {name: book[counts].get(name, 0) + 1}}


def _with_period(book: Data, begun: date, played: int, won: int) -> Data:
    for (name, most), first_day in zip(_PERIODS.items(), (begun, begun.replace(day=1)), strict=True):
        so_far = book[name].get(first_day.isoformat(), [0, 0])
        periods = book[name] | {first_day.isoformat(): [so_far[0] + played, so_far[1] + won]}
        book = book | {name: dict(sorted(periods.items())[-most:])}
    return book


def _periods(books: Iterable[Data]) -> list[Period]:
    played, won = Counter[str](), Counter[str]()
    for periods in books:
        for first_day, (games, wins) in periods.items():
            played[first_day] += games
            won[first_day] += wins
    # Two devices may each have won one game.
    return [
        Period(date.fromisoformat(each), played[each], min(won[each], played[each]))
        for each in sorted(+played)
    ]


def _latest(entries: Data) -> Data:
    return dict(list(entries.items())[-_REMEMBERED:])


def _both(ours: Data, theirs: Data) -> Data:
    """Ours come last, to be forgotten last."""
    return _latest({name: entry for name, entry in theirs.items() if name not in ours} | ours)
