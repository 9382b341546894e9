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
from game.player.past_games import PastGames
from game.player.records import Records, parse_json, to_json
from game.player.saves import GAME, SHELF, Slot, fingerprint, forked, leads_to, name_of, was_helped

SHELF_LENGTH = 10
DAILY_SAVE_DAYS = 30  # for which a daily game is kept after it was last played


class Displaced(NamedTuple):
    """A game that was under way has left its place, which the player must be told."""

    slot: Slot
    deal: int
    fate: Literal["shelved", "forked", "dropped"]  # "forked": shelved, as another window had played it
    stored: bool  # if not, it has happened only in memory so far


class Slots:
    def __init__(self, records: Records, past_games: PastGames) -> None:
        self._records, self._queue, self._past_games = records, records.queue, past_games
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

    def had_help(self, slot: Slot, save: Data) -> bool:
        """Whether it or any stored copy did: another window's, a fork, or another try at a daily."""
        return was_helped(_with_help(slot, save, [self.current(slot), *self.shelf(slot)]))

    # The rest are changes, for the write queue.

    def put(self, slot: Slot, save: Data, past: Container[int] = ()) -> None:
        """What was in the slot is shelved, unless it is won or is this game's own past."""
        before = self.current(slot)
        if save["won"]:
            self._past_games.add(_carried_over(slot, save, before))
        if before and _is_past(before, save, past):
            self._records.write(slot.key, GAME, before | _carried_over(slot, save, before))
            return
        if before and not _is_same_game(slot, save, before) and (before["won"] or not slot.day):
            self._leave(before)
        room = max(SHELF_LENGTH, len(_started(self.shelf(slot))))
        self.displaced += self._replace(slot, save, past)
        # Games without a move of the player's make way, so that a run of links pushes no real game off.
        shelf = [each for each in self.shelf(slot) if each["clock_started"] or each["id"] == before.get("id")]
        oldest = _started(shelf)[-1] if len(_started(shelf)) > room else None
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
        current, shelf = self.current(slot), self.shelf(slot)
        if theirs and not _holds([current, *shelf], theirs) and _gives_way(current, theirs):
            self._replace(slot, theirs)
        elif current and not current["won"]:
            self._records.write(slot.key, GAME, _carried_over(slot, current, theirs))
        current, shelf = self.current(slot), self.shelf(slot)
        for save in filter(None, [theirs, *their_shelf]):
            if not save["won"] and not _holds([current, *shelf], save):
                shelf = [each for each in shelf if not _is_past(each, save)]
                ours = list(filter(None, [current, *shelf]))
                new = forked(save, ours) if any(each["id"] == save["id"] for each in ours) else save
                shelf.insert(0 if save is theirs else len(shelf), new)
        copies = [current, theirs, *shelf, *their_shelf]
        if current and not current["won"] and (helped := _with_help(slot, current, copies)) != current:
            self._records.write(slot.key, GAME, helped)
        self._write_shelf(slot, (_with_help(slot, save, copies) for save in shelf))

    def remove(self, slot: Slot) -> None:
        """Of a daily game."""
        tries = (save for save in (self.current(slot), *self.shelf(slot)) if save and save["actions"][1:])
        if last := next(tries, None):
            self._leave(last)
        self._write_shelf(slot, [])
        self._records.write(slot.key, GAME, {})
        self._queue.write(slot.clock_key, None)

    def prune(self, today: date, spared: str) -> None:
        """Drops the daily games that have not been played for long, but for the one with the spared key."""
        cutoff = today - timedelta(DAILY_SAVE_DAYS)
        keys = {key[key.find("daily-") :] for key in self._queue.list_keys() if "daily-" in key} - {spared}
        undated = {}
        for slot in map(Slot.from_key, sorted(keys)):
            if slot and slot.day and slot.day < cutoff and not self._records.is_newer(slot.key, GAME):
                save = self._records.read(slot.key, GAME)
                if save and "played_on" not in save and not save["on_time"]:
                    undated[slot.key] = save
                elif "played_on" not in save or date.fromisoformat(save["played_on"]) < cutoff:
                    self.remove(slot)
        # The first release dates no save, and one begun from the calendar may have been played yesterday.
        for key, save in undated.items():
            self._records.write(key, GAME, save | {"played_on": today.isoformat()})

    def _leave(self, save: Data) -> None:
        """Enters it in Past games, unless its win did. An earlier release's save has no `helped`."""
        if not save["won"] and not save.get("day"):
            self._past_games.add(save)
        elif not save["won"] or "helped" not in save:
            self._past_games.add(save, save.get("played_on", ""))

    def _replace(self, slot: Slot, save: Data, past: Container[int] = ()) -> list[Displaced]:
        """Gives the save the slot, and shelves every game that would be lost by that."""
        before, stored = self.current(slot), self._queue.writes_last
        is_leaving = before and not before["won"] and not _is_past(before, save, past)
        games = [before, *self.shelf(slot)] if is_leaving else self.shelf(slot)
        save = _with_help(slot, save, [before, *games])
        shelf, news = [], []
        for each in games:
            is_fork = each["id"] == save["id"] and not _is_past(each, save, past)
            shelf.append(forked(each, games) if is_fork else each)
            if is_fork or (each is before and each["clock_started"]):
                news.append(Displaced(slot, each["deal"], "forked" if is_fork else "shelved", stored))
        self._write_shelf(slot, shelf)
        self._records.write(slot.key, GAME, _carried_over(slot, save, before))
        return news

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


def _carried_over(slot: Slot, save: Data, other: Data) -> Data:
    save = _with_help(slot, save, [other])
    return same_attempt(save, other) if slot.day else save


def _with_help(slot: Slot, save: Data, others: Iterable[Data]) -> Data:
    """Marked as helped, if any of the others is the same game and was."""
    helped = (other for other in others if other and was_helped(other) and _is_same_game(slot, save, other))
    return save | {"helped": True} if not was_helped(save) and any(helped) else save


def _is_same_game(slot: Slot, save: Data, other: Data) -> bool:
    return name_of(save["id"], slot, save["borrowed"]) == name_of(other["id"], slot, other["borrowed"])


def _is_past(other: Data, save: Data, past: Container[int] = ()) -> bool:
    """Whether the other is only an earlier state of the save."""
    return other["id"] == save["id"] and (fingerprint(other) in past or leads_to(other, save))


def _started(saves: list[Data]) -> list[Data]:
    return [save for save in saves if save["clock_started"]]


def _holds(ours: list[Data], save: Data) -> bool:
    return any(each and leads_to(save, each) for each in ours)


def _gives_way(current: Data, theirs: Data) -> bool:
    """Whether a backup's game may have the slot."""
    if not current:
        return True
    if current["id"] == theirs["id"]:
        return leads_to(current, theirs)
    return _is_under_way(theirs) and not _is_under_way(current)


def _is_under_way(save: Data) -> bool:
    return bool(save["clock_started"] and not save["won"])
