"""What this device has to send, and taking in what the others have sent."""

from collections.abc import Container, Mapping
from dataclasses import replace

from game.player.attempts import merge
from game.player.history import BASELINE_KEY
from game.player.holdings import Holdings
from game.player.player import Player
from game.player.puzzles import PUZZLE_ITEM, PUZZLES, PUZZLES_KEY
from game.player.saves import Slot
from game.player.sync.items import item_text
from game.player.sync.protocol import PAGE_ITEMS
from game.player.sync_state import SYNC, SYNC_KEY, SyncState, is_month, note_unsent
from game.player.tables import Save, table_key
from game.solver.jobs import Steps

ITEMS_AT_A_TIME = 10  # between pauses


class Changes:
    def __init__(self, player: Player) -> None:
        self._player, self._records, self._tables = player, player.records, player.tables

    def from_the_start(self, secret: str, server: str) -> SyncState:
        """Of a device that has read nothing, and has all that it holds to send."""
        puzzles = (PUZZLE_ITEM + name for name in self._records.read(PUZZLES_KEY, PUZZLES))
        unsent = sorted([*self._player.history.months(), *puzzles, BASELINE_KEY])
        return SyncState(secret, server, cursor="", worked_at=0, unsent=unsent, tables={})

    def unsent(self, state: SyncState) -> set[str]:
        """A move writes only its table, so what has happened on the tables is found by looking."""
        names = set(state.unsent)
        for save in self._tables.every():
            has_moved = state.tables.get(save.key) != _stamp(save)
            if has_moved and save.is_under_way:
                names.add(save.key)
            if save.has_row and (has_moved or save.attempt != self._player.history.find(save.attempt.id)):
                names.add(str(save.attempt.id))
        return names

    def page(self, state: SyncState, count: int, room: int) -> Steps[dict[str, str]]:
        """The tables and then the latest games, in `room` characters. An empty text is nothing to send."""
        texts: dict[str, str] = {}
        unsent = {name for name in self.unsent(state) if not is_month(name)}
        played = [name for name in self._tables_as_played() if name in unsent]
        names = [*played, *sorted(unsent.difference(played), reverse=True)]
        for number, name in enumerate(names[:count], 1):
            if number % ITEMS_AT_A_TIME == 0:
                yield
            text = item_text(self._tables, name)
            if (room := room - len(name) - len(text)) < 0:
                break
            texts[name] = text
        return texts

    def _tables_as_played(self) -> list[str]:
        """The latest last, since the menu of the device that takes them in offers that one."""
        profile = self._player.profile.value
        names = [table_key(game, is_daily=False) for game in profile.recent_games.split()]
        if last := Slot.from_key(profile.last_game):
            names.insert(0, table_key(last.rules.name, last.day))
        return [*dict.fromkeys([*names, *(save.key for save in self._tables.every())])][::-1]

    # The rest are changes, for the write queue. Sync may have been turned off in another window.

    def gather(self) -> None:
        """Puts all that is unsent on the list, and names the games of enough months to fill a page."""
        if state := self._note_tables():
            names = {name for name in state.unsent if not is_month(name)}
            months = sorted(filter(is_month, state.unsent))
            while months and len(names) < PAGE_ITEMS:
                names.update(map(str, self._player.history.month(months.pop())))
            self._store(state._replace(unsent=sorted([*names, *months])))

    def strike_off(self, kept: Mapping[str, str]) -> None:
        """Those that the server now has, unless they have changed again since."""
        if state := self._note_tables():
            done = {name for name, text in kept.items() if text == item_text(self._tables, name)}
            self._store(state._replace(unsent=[name for name in state.unsent if name not in done]))

    def take_in(self, held: Holdings) -> None:
        """By the one merge. What it changes here is not sent back."""
        if not (state := self._note_tables()):
            return
        rows, unsent = {row.id: row for row in held.attempts}, set(state.unsent)
        further = [
            Save(rows[name], way)
            for name, way in held.replays
            if (ours := self._tables.holding(name)) and way.revision > ours.replay.revision
        ]
        for save in [*held.tables, *further]:
            if self._takes_table(save, unsent):
                self._tables.seat(save)
                if save in held.tables:
                    self._offer_on_menu(save)
                unsent.discard(save.key)
        self._player.take_in(
            replace(
                held,
                tables=[],
                attempts=[*held.attempts, *(save.attempt for save in held.tables)],
                replays=[*held.replays, *((save.attempt.id, save.replay) for save in held.tables)],
            )
        )
        self._store(state._replace(unsent=sorted(unsent), tables=self._stamps()))

    def _takes_table(self, theirs: Save, unsent: Container[str]) -> bool:
        """A table follows the device that last played on it. If both have played, the later game has it."""
        name = theirs.attempt.id
        row = merge(theirs.attempt, self._tables.find(name) or theirs.attempt)
        if not theirs._replace(attempt=row).is_under_way or theirs.replay.revision < row.revision:
            return False
        ours = self._tables.on(name.game, name.day)
        if not (ours and ours.is_under_way):
            return True
        is_played_here = ours.key in unsent
        if ours.attempt.id != name:
            return not is_played_here or row.order > ours.attempt.order
        if theirs.replay.revision == ours.replay.revision:
            return not is_played_here and theirs.replay.actions != ours.replay.actions
        return theirs.replay.revision > ours.replay.revision

    def _offer_on_menu(self, save: Save) -> None:
        """It comes first, or next after a table that is open."""
        self._player.profile.refresh()
        profile = self._player.profile.value
        open_slot = Slot.from_key(profile.last_game) if profile.at_table else None
        for slot in filter(None, (Slot.of(save.attempt.id), open_slot)):
            self._player.note_last_game(slot, profile.at_table)

    def _note_tables(self) -> SyncState | None:
        if not (state := self._records.read(SYNC_KEY, SYNC)):
            return None
        note_unsent(self._records, self.unsent(state))
        self._tables.file_all()
        state = (self._records.read(SYNC_KEY, SYNC) or state)._replace(tables=self._stamps())
        self._store(state)
        return state

    def _stamps(self) -> dict[str, str]:
        return {save.key: _stamp(save) for save in self._tables.every()}

    def _store(self, state: SyncState) -> None:
        self._records.write(SYNC_KEY, SYNC, state)


def _stamp(save: Save) -> str:
    return f"{save.attempt.id} {save.replay.revision} {save.replay.undone} {len(save.replay.actions)}"
