"""The last games that were won or given up, the latest first, in one record.

It is the one record that the player can do without: no change waits for it, and it gives way to the others
when storage is full.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.games import DAILY_GAMES, GAMES
from game.engine.phrases import say
from game.player.fields import Data, amount, count, day, field
from game.player.packed_actions import pack, unpack
from game.player.records import Kind, Records, to_json
from game.player.saves import Game, Slot, decode, name_of, was_helped
from game.player.storage import StorageError

PAST_KEY = "past-games"
MOST_GAMES = 100
MOST_CHARACTERS = 100_000  # of moves, in all the games together
_SLACK = 1_000  # characters freed beyond the need, so that the next moves fit too

# An entry has these fields of a save, but leaves out each that has the value given here.
_USUAL: Data = {
    "day": None,
    "level": "",
    "won": False,
    "undone": 0,
    "losing": [],
    "rescued": False,
    "helped": False,
    "on_time": False,
    "borrowed": False,
    "total_book": "",
}
_ALWAYS = ("id", "game", "deal", "seconds", "move_count", "counted_in")
_MOVES = ("line", "losing", "undone")


class PastGame(NamedTuple):
    """What a list shows of it, read without replaying it."""

    name: str  # by `name_of`
    id: str
    slot: Slot
    deal: int | None  # a daily deal's is hidden until it is won
    ended: date | None  # an earlier release dated no game
    won: bool
    level: str
    seconds: float
    moves: int
    unaided: bool  # played from the deal, for the statistics, with no Hint, Undo or Rescue
    rescued: bool
    has_moves: bool  # and so can be reviewed
    cause: str = ""  # that Review found for its loss


def _slot(entry: Data) -> Slot | None:
    """None for a game that this release lacks."""
    is_daily = "day" in entry
    rules = (DAILY_GAMES if is_daily else GAMES).get(field(entry, "game", str))
    return Slot(rules, day(entry, "day") if is_daily else None) if rules else None


def _check(record: Data) -> None:
    for entry in field(record, "games", list):
        field(entry, "id", str), count(entry, "counted_in"), amount(entry, "seconds")
        count(entry, "deal"), count(entry, "move_count"), _slot(entry)
        if field(entry, "ended", str):
            day(entry, "ended")
        for name in entry.keys() & {*_USUAL, "line"} - {"day"}:
            field(entry, name, type(_USUAL.get(name, "")))


PAST = Kind(say("Your list of past games"), _check)


class PastGames:
    def __init__(self, records: Records, today: Callable[[], date]) -> None:
        self._records, self._today = records, today
        self._has_told = self._gave_way_in_vain = False
        records.queue.make_room = self._give_way

    def listed(self) -> list[PastGame]:
        return [_summary(entry, slot) for entry in self._entries() if (slot := _slot(entry))]

    def load(self, past: PastGame) -> Game | None:
        """None if it has since left the list, or does not replay. The player is told."""
        for entry in self._entries():
            if _name(entry) == past.name and "line" in entry:
                save = _USUAL | entry | {"held": [], "plan": "", "clock_started": True}
                with suppress(BadInput):
                    return decode(save | {"actions": unpack(entry["line"]), "win_counted": save["won"]})
        self._records.notices.append(say("That game's moves could not be opened."))
        return None

    # The rest are changes, for the write queue.

    def add(self, save: Data, ended: str | None = None) -> None:
        """A game has one entry: its first win, or else as it was last left. `ended` is today unless given."""
        has_move = save["clock_started"] and len(save["actions"]) > 1
        if not has_move or (save["win_counted"] and not save["won"]):
            return
        today = self._today().isoformat()
        with suppress(StorageError, BadInput):
            new, entries = _entry(save, today if ended is None else ended), self._entries()
            _check({"games": [new]})
            old = next((each for each in entries if each["game"] == new["game"] and _same(each, new)), {})
            if old.get("won"):  # a deal may be rated only after it is won
                rated = old | {"level": new["level"]} if "level" in new else old
                games = [rated if each is old else each for each in entries]
            else:
                games = [each for each in entries if each is not old]
                later = 0 if new["ended"] == today else sum(each["ended"] > new["ended"] for each in games)
                games.insert(later, new)
            self._write_what_fits(_within_limits(games), entries)

    def merge(self, theirs: Data, counted_in: Callable[[int], int]) -> None:
        """Takes in the record of a backup. `counted_in` turns its eras of the statistics into ours."""
        games = {_name(entry): entry for entry in self._entries()}
        for entry in theirs.get("games", []):
            ours = games.get(_name(entry))
            if not ours or (not ours.get("won") and _progress(entry) > _progress(ours)):
                games[_name(entry)] = entry | {"counted_in": counted_in(entry["counted_in"])}
        if list(games.values()) != self._entries():
            self._write(_within_limits(sorted(games.values(), key=lambda each: each["ended"], reverse=True)))

    def _entries(self) -> list[Data]:
        entries: list[Data] = self._records.read(PAST_KEY, PAST).get("games", [])
        return entries

    def _write(self, games: list[Data]) -> None:
        stored = self._records.read(PAST_KEY, PAST)
        if stored or games:
            self._records.write(PAST_KEY, PAST, stored | {"games": games})

    def _write_what_fits(self, games: list[Data], before: list[Data]) -> None:
        try:
            self._write(games)
        except StorageError:
            if not (fewer := _without_oldest(games, len(to_json(games)) - len(to_json(before)))):
                raise
            self._write(fewer)
            if fewer != games:
                self._tell()

    def _give_way(self, key: str, characters: int, write: Callable[[], None]) -> bool:
        """Whether dropping the oldest games let a refused write through. If not, they are put back."""
        if key.startswith(PAST_KEY) or self._gave_way_in_vain or characters <= 0:
            return False
        games = self._entries()
        if len(to_json(games)) - len("[]") < characters:
            return False
        self._write(_without_oldest(games, characters + _SLACK))
        try:
            write()
        except StorageError:
            self._gave_way_in_vain = True
            self._write(games)
            return False
        self._tell()
        return True

    def _tell(self) -> None:
        if not self._has_told:
            self._has_told = True
            self._records.notices.append(say("Storage is full, so the oldest of your Past games made way."))


def _entry(save: Data, ended: str) -> Data:
    save = save | {"helped": was_helped(save), "seconds": int(save["seconds"])}
    unusual = {name: save[name] for name, usual in _USUAL.items() if save.get(name, usual) != usual}
    always = {name: save.get(name) for name in _ALWAYS}
    return always | unusual | {"ended": ended, "line": pack(save["actions"])}


def _name(entry: Data) -> str:
    slot = _slot(entry)
    return name_of(entry["id"], slot, entry.get("borrowed", False)) if slot else entry["id"]


def _same(entry: Data, other: Data) -> bool:
    return entry["deal"] == other["deal"] and _name(entry) == _name(other)


def _summary(entry: Data, slot: Slot) -> PastGame:
    save = _USUAL | entry
    return PastGame(
        _name(entry),
        save["id"],
        slot,
        None if slot.day and not save["won"] else save["deal"],
        day(save, "ended") if save["ended"] else None,
        save["won"],
        save["level"],
        save["seconds"],
        save["move_count"],
        not (save["helped"] or save["borrowed"]),
        save["rescued"],
        "line" in save,
    )


def _progress(entry: Data) -> tuple[bool, str, float]:
    return entry.get("won", False), entry["ended"], entry["seconds"]


def _within_limits(games: list[Data]) -> list[Data]:
    """The longest games lose their moves, so that one of thousands pushes no other off the list."""
    games = games[:MOST_GAMES]
    sizes = [len(each.get("line", "")) + len(str(each.get("losing", ""))) for each in games]
    while sum(sizes) > MOST_CHARACTERS:
        longest = max(range(len(sizes)), key=lambda index: (sizes[index], index))
        games[longest] = {name: value for name, value in games[longest].items() if name not in _MOVES}
        sizes[longest] = 0
    return games


def _without_oldest(games: list[Data], characters: int) -> list[Data]:
    """Shorter by at least that many, or empty."""
    kept = list(games)
    while kept and characters > 0:
        characters -= len(to_json(kept.pop()))
    return kept
