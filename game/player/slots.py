"""The stored saves: one in each slot, its clock beside it, and behind it a shelf of those that it replaced.

A game is copied to its new place before it leaves the old one, so a kill leaves a copy, never a gap.
"""

from collections import deque
from collections.abc import Container, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from game.engine.errors import BadInput
from game.player.fields import Data, amount, field
from game.player.records import Records, parse_json, to_json
from game.player.saves import GAME, SHELF, Slot, fingerprint, forked, leads_to

SHELF_LENGTH = 10
DAILY_SAVE_DAYS = 30  # for which a daily game is kept after it was last played


class Displaced(NamedTuple):
    """A game that was under way has left its place, which the player must be told."""

    slot: Slot
    deal: int
    fate: Literal["shelved", "forked", "dropped"]  # "forked": shelved, as another window had played it
    stored: bool  # if not, it has happened only in memory so far


class Slots:
    def __init__(self, records: Records) -> None:
        self._records, self._queue = records, records.queue
        self.displaced: deque[Displaced] = deque()

    def current(self, slot: Slot) -> Data:
        """The slot's save, with the latest reading of its clock; empty if there is none."""
        save = self._records.read(slot.key, GAME)
        if save and save["clock_started"] and not save["won"]:
            with suppress(BadInput):
                clock = parse_json(self._queue.read(slot.clock_key) or "")
                if field(clock, "id", str) == save["id"]:
                    return save | {"seconds": max(save["seconds"], amount(clock, "seconds"))}
        return save

    def shelf(self, slot: Slot) -> list[Data]:
        """The latest first."""
        current = self._records.read(slot.key, GAME).get("id")
        return [
            save
            for save in self._records.read(slot.shelf_key, SHELF).get("games", [])
            if save["id"] != current
        ]

    # The rest are changes, for the write queue.

    def put(self, slot: Slot, save: Data, past: Container[int] = ()) -> None:
        """What was in the slot is shelved, unless it is won or is this game's own past."""

        def is_outdated(other: Data) -> bool:
            return other["id"] == save["id"] and (fingerprint(other) in past or leads_to(other, save))

        before = self.current(slot)
        if slot.day:
            save = same_attempt(save, before)
        if before and is_outdated(before):
            self._records.write(slot.key, GAME, before | save)
            return
        leaving = [before] if before and not before["won"] else []
        shelf, news = [], []
        for each in leaving + self.shelf(slot):
            is_fork = each["id"] == save["id"] and not is_outdated(each)
            shelf.append(forked(each) if is_fork else each)
            if is_fork or (each is before and each["clock_started"]):
                news.append(Displaced(slot, each["deal"], "forked" if is_fork else "shelved", True))
        self._write_shelf(slot, shelf)
        self._records.write(slot.key, GAME, save)
        self.displaced += (each._replace(stored=self._queue.writes_last) for each in news)
        # Games without a move of the player's make way, so that a run of links pushes no real game off.
        shelf = [each for each in self.shelf(slot) if each["clock_started"] or each["id"] == before.get("id")]
        started = [each for each in shelf if each["clock_started"]]
        oldest = started[-1] if news and len(started) > SHELF_LENGTH else None
        self._write_shelf(slot, (each for each in shelf if each is not oldest))
        if oldest:
            self.displaced.append(Displaced(slot, oldest["deal"], "dropped", self._queue.writes_last))

    def put_clock(self, slot: Slot, save: Data) -> None:
        """Takes the save's clock alone, and only forwards. A page writes this record as it is hidden."""
        current = self.current(slot)
        is_same = current.get("id") == save["id"] or (slot.day and _is_same_attempt(save, current))
        if is_same and not current["won"] and save["seconds"] > current["seconds"]:
            self._queue.write(slot.clock_key, to_json({"id": current["id"], "seconds": save["seconds"]}))

    def merge(self, slot: Slot, theirs: Data, their_shelf: list[Data]) -> None:
        """Takes in games from a backup. None makes way for them, so the shelf may be over its length."""
        current = self.current(slot)
        if theirs and not any(leads_to(theirs, each) for each in self.shelf(slot)):
            is_further = current and leads_to(current, theirs) and not leads_to(theirs, current)
            if not current or (is_further and current["id"] == theirs["id"]):
                self._records.write(slot.key, GAME, same_attempt(theirs, current) if slot.day else theirs)
            elif theirs["clock_started"] and not leads_to(theirs, current) and _is_free(current, theirs):
                self._write_shelf(slot, [*self.shelf(slot), *([] if current["won"] else [current])])
                self._records.write(slot.key, GAME, theirs)
        current, shelf = self.current(slot), self.shelf(slot)
        if slot.day and current and not current["won"]:
            self._records.write(slot.key, GAME, same_attempt(current, theirs))
        for save in filter(None, [theirs, *their_shelf]):
            ours = list(filter(None, [current, *shelf]))
            if not save["won"] and not any(leads_to(save, each) for each in ours):
                new = forked(save) if any(each["id"] == save["id"] for each in ours) else save
                shelf.insert(0 if save is theirs else len(shelf), new)
        self._write_shelf(slot, shelf)

    def remove(self, slot: Slot) -> None:
        self._write_shelf(slot, [])
        self._records.write(slot.key, GAME, {})
        self._queue.write(slot.clock_key, None)

    def prune(self, today: date, spared: str) -> None:
        """Drops the daily games that have not been played for long, but for the one with the spared key."""
        cutoff = today - timedelta(DAILY_SAVE_DAYS)
        keys = {key[key.find("daily-") :] for key in self._queue.list_keys() if "daily-" in key} - {spared}
        for slot in map(Slot.from_key, sorted(keys)):
            if slot and slot.day and slot.day < cutoff and not self._records.is_newer(slot.key, GAME):
                played_on = self._records.read(slot.key, GAME).get("played_on")
                if not played_on or date.fromisoformat(played_on) < cutoff:
                    self.remove(slot)

    def _write_shelf(self, slot: Slot, saves: Iterable[Data]) -> None:
        games = list({save["id"]: save for save in saves}.values())
        stored = self._records.read(slot.shelf_key, SHELF)
        self._records.write(slot.shelf_key, SHELF, stored | {"games": games} if games else {})


def same_attempt(save: Data, other: Data) -> Data:
    """No other try at a daily deal, here or in another window, resets anything that ranks it."""
    if not _is_same_attempt(save, other):
        return save
    return save | {
        "seconds": max(save["seconds"], other["seconds"]),
        **{name: save[name] or other[name] for name in ("rescued", "on_time")},
    }


def _is_same_attempt(save: Data, other: Data) -> bool:
    return bool(other) and not other["won"] and other["borrowed"] == save["borrowed"]


def _is_free(current: Data, theirs: Data) -> bool:
    """Whether the slot holds no game under way, so that theirs may have it."""
    is_under_way = current["clock_started"] and not current["won"]
    return not is_under_way and not theirs["won"] and current["id"] != theirs["id"]
