"""Everything that is kept for one player, behind one object."""

import os
import time
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.player.attempts import Attempt, AttemptId
from game.player.baseline import cleared
from game.player.dailies import Dailies
from game.player.figures import Figures
from game.player.holdings import Holdings
from game.player.host_pages import HostPages
from game.player.library import Library
from game.player.own_back import OwnBack
from game.player.puzzles import Puzzles
from game.player.saves import Slot
from game.player.settings import PROFILE, SETTINGS, FieldRecord, Profile, Settings
from game.player.storage import Storage
from game.player.storage.records import Records
from game.player.tables import Tables

# How the keys of the earlier releases' records begin.
_OLD = ("game-", "dail", "earlier-", "past-", "results-", "progress-", "total-", "statistics", "host-")


class Player:
    def __init__(
        self,
        storage: Storage,
        today: Callable[[], date] = date.today,
        now: Callable[[], float] = time.time,
        **defaults: Any,
    ) -> None:
        """`defaults` are settings, for as long as the player has not chosen their own."""
        self.today, self.now = today, now
        self.records = records = Records(storage)
        self.settings = FieldRecord(records, "settings", SETTINGS, Settings(**defaults))
        self.profile = FieldRecord(records, "profile", PROFILE, Profile())
        self.tables = tables = Tables(records, now)
        self.history, self.dailies = tables.history, Dailies(tables, today)
        self.library = Library(tables, self.settings, today)
        self.host_pages = HostPages(records)
        self.puzzles = Puzzles(records, today)
        self.own_back = OwnBack(records)
        self.import_old_records()

    def attempts(self) -> Iterator[Attempt]:
        """The latest first."""
        self.tables.file_all()
        return self.history.latest_first()

    def figures(self) -> dict[str, Figures]:
        """By the game's name. One that was never played has its zeros."""
        self.tables.file_all()
        return self.history.figures()

    def total_apart_from(self, attempt_id: AttemptId) -> tuple[int, bool]:
        """The running total of the other games of its kind, and whether this one is left out of it."""
        total, row = self.figures()[attempt_id.game].total, self.history.find(attempt_id)
        is_left_out = attempt_id.uncounted or bool(row and row.total_resets % 2)
        return total - (row.score if row and not is_left_out else 0), is_left_out

    def reset_statistics(self, only_total_of: Rules | None = None) -> None:
        """Marks the games so far, so that no backup brings their figures back. History stays."""

        def marked(row: Attempt) -> Attempt:
            has_total = row.id.game in GAMES and GAMES[row.id.game].scoring.keeps_total
            if only_total_of:
                return row._replace(total_resets=row.total_resets | (row.id.game == only_total_of.name))
            return row._replace(resets=row.resets | 1, total_resets=row.total_resets | has_total)

        rows, parts = list(map(marked, self.attempts())), self.history.baseline()
        if only_total_of:
            parts = tuple(p for p in parts if p.game == only_total_of.name and p.name.startswith("total"))
        held = Holdings(attempts=rows, baseline=list(map(cleared, parts)))
        self.records.queue.commit(lambda: self.take_in(held))

    def take_in(self, held: Holdings) -> None:
        """A change for the write queue: the one merge."""
        held.merge_rows(self.tables)
        held.merge_replays(self.tables)

    def import_old_records(self) -> None:
        """Whenever there are any, since a tab of an earlier release may still be open."""
        queue = self.records.queue
        if any(key.startswith(_OLD) and "-aside-" not in key for key in queue.list_keys()):
            from game.player.importers.stored import import_stored  # most starts can do without it

            parts = self.records, self.take_in, self.host_pages, self.identity, int(self.now())
            queue.commit(lambda: import_stored(*parts), "import", makes_room=False)

    def identity(self) -> str:
        """The random id by which the daily server knows this player."""
        self.profile.refresh()
        if not self.profile.value.player:
            self.profile.change(player=os.urandom(16).hex())
        return self.profile.value.player

    def note_last_game(self, slot: Slot, at_table: bool) -> None:
        """For the menu to offer first."""
        recent = self.profile.value.recent_games.split()
        names = recent if slot.day else dict.fromkeys([slot.rules.name, *recent])
        self.profile.change(at_table=at_table, last_game=slot.key, recent_games=" ".join(names))

    def first_time(self, tip: str) -> bool:
        """True once only for each name."""
        self.profile.refresh()
        if is_first := tip not in (seen := self.profile.value.pointers_seen.split()):
            self.profile.change(pointers_seen=" ".join([*seen, tip]))
        return is_first
