"""The running total of a game whose scores add up.

A device enters each game that it begins in a book of its own, and a backup brings the books of others. A
book lists its latest games one by one, so that a game played on, in any window or on any device, changes its
entry and adds none. Older games are only a sum.
"""

from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.fields import Data, count, field, integer
from game.player.records import Kind, Records
from game.player.saves import Game, Slot, attempt_of, new_id
from game.player.slots import Slots

LISTED = 100
_NEW_BOOK: Data = {"played": 0, "older": 0, "latest": {}}


class _Entry(NamedTuple):
    changes: int  # of two copies, the one with more is the later
    points: int


def _check(record: Data) -> None:
    field(record, "own", str)
    for book in field(record, "books", dict).values():
        count(book, "played")
        integer(book, "older")
        for attempt in field(book, "latest", dict):
            entry = field(book["latest"], attempt, list)
            if len(entry) != len(_Entry._fields):
                raise BadInput("an entry is not a pair")
            for number in entry:
                integer({"number": number}, "number")


TOTAL = Kind(say("Your running total"), _check)


def total_key(rules: Rules) -> str:
    return f"total-{rules.name}"


class Totals:
    def __init__(self, records: Records, slots: Slots) -> None:
        self._records, self._slots = records, slots

    def points(self, rules: Rules, playing: Game | None = None) -> int:
        books = self._books(rules)
        scores = {attempt: entry.points for attempt, entry in _entries(books).items()}
        if playing and _counts(playing) and (_attempt(playing) in scores or not playing.total_book):
            scores[_attempt(playing)] = playing.session.score
        return sum([*scores.values(), *(book["older"] for book in books.values())])

    def count(self, game: Game) -> None:
        """Enters the game's score as it stands."""
        if not _counts(game):
            return
        slot, attempt, points, name = game.slot, _attempt(game), game.session.score, new_id()[:12]
        entered_in = game.total_book

        def change(stored: Data) -> Data:
            own, books = stored.get("own") or name, stored.get("books", {})
            if holder := _holder(books, attempt):
                book = books[holder]
                entry = _Entry(*book["latest"][attempt])
                if entry.points == points:
                    return stored
                book = book | {"latest": book["latest"] | {attempt: [entry.changes + 1, points]}}
                return stored | {"books": books | {holder: book}}
            if books.get(entered_in, _NEW_BOOK)["played"] > LISTED:
                return stored  # it is in the sum of the older games, and stays as it was counted
            book = _with_game(books.get(own, _NEW_BOOK), attempt, points, self._kept(slot))
            return stored | {"own": own, "books": books | {own: book}}

        stored = self._records.read(total_key(slot.rules), TOTAL)
        if change(stored) != stored:
            self._records.update(total_key(slot.rules), TOTAL, change)
        game.total_book = _holder(self._books(slot.rules), attempt) or entered_in

    def reset(self, rules: Rules) -> None:
        self._records.update(total_key(rules), TOTAL, lambda _: {})

    def merge(self, rules: Rules, theirs: Data) -> None:
        """A change for the write queue: takes in the record of a backup."""
        if theirs:
            stored = self._records.read(total_key(rules), TOTAL)
            books = _merged(stored.get("books", {}), theirs["books"])
            self._records.write(total_key(rules), TOTAL, {"own": ""} | stored | {"books": books})

    def _books(self, rules: Rules) -> Data:
        books: Data = self._records.read(total_key(rules), TOTAL).get("books", {})
        return books

    def _kept(self, slot: Slot) -> set[str]:
        """The games that the player can still go on with."""
        saves = self._slots.current(slot), *self._slots.shelf(slot)
        return {attempt_of(save["id"], slot) for save in saves if save}


def _counts(game: Game) -> bool:
    """From the player's first move, even if that is undone."""
    return game.session.rules.keeps_total and game.session.clock_started and not game.uncounted


def _attempt(game: Game) -> str:
    return attempt_of(game.id, game.slot)


def _holder(books: Data, attempt: str) -> str:
    return next((name for name, book in books.items() if attempt in book["latest"]), "")


def _entries(books: Data) -> dict[str, _Entry]:
    return {attempt: _Entry(*entry) for book in books.values() for attempt, entry in book["latest"].items()}


def _with_game(book: Data, attempt: str, points: int, spared: set[str]) -> Data:
    latest = book["latest"] | {attempt: [0, points]}
    old = [each for each in list(latest)[:-LISTED] if each not in spared]
    older = book["older"] + sum(_Entry(*latest.pop(each)).points for each in old)
    return book | {"played": book["played"] + 1, "older": older, "latest": latest}


def _merged(ours: Data, theirs: Data) -> Data:
    """The later copy of each book, and of each entry. A game that two books list stays in the first."""
    entries = _entries(ours)
    entries |= {each: max(entry, entries.get(each, entry)) for each, entry in _entries(theirs).items()}
    books = {}
    for name in sorted(ours.keys() | theirs.keys()):
        book = max((each[name] for each in (ours, theirs) if name in each), key=lambda copy: copy["played"])
        latest = {each: list(entries.pop(each)) for each in book["latest"] if each in entries}
        books[name] = book | {"latest": latest}
    return books
