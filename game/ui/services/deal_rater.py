"""Finds the level of a game that has none, in frames when nothing moves."""

from contextlib import suppress

from game.engine.rules import Rules
from game.player.records import Records
from game.player.saves import GAME, Game
from game.player.storage import StorageError
from game.solver.jobs import Steps
from game.ui.services.late_imports import import_all
from game.ui.services.play import Play
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.scene import Scene

# A deal comes back with each restart of a link or a daily game, and its rating never changes.
known_ratings: dict[tuple[Rules, int], str] = {}


class DealRater:
    def __init__(self, records: Records, holder: TableHolder, stack: SceneStack) -> None:
        self._records, self._holder, self._stack = records, holder, stack

    def rate_when_calm(self, play: Play) -> None:
        """For a game that has just been laid on the table."""
        if not play.game.level:
            table = self._stack.top
            table.shell.chores.prepare("level", self._rate(play, table))

    def _rate(self, play: Play, table: Scene) -> Steps[None]:
        for _ in _find_level(play.game):
            if self._holder.play is not play:
                return
            yield
        self._store(play.game)
        table.refresh()

    def _store(self, game: Game) -> None:
        """Only the level, since another window may have played on. Failing that, the next move saves it."""
        records, key = self._records, game.slot.key

        def add_level() -> None:
            stored = records.read(key, GAME)
            if stored.get("id") == game.id:
                records.write(key, GAME, stored | {"level": game.level})

        if records.queue.all_saved:
            with suppress(StorageError):
                records.queue.attempt(add_level)


def _find_level(game: Game) -> Steps[None]:
    yield from import_all()  # the latest preparation goes first, and these matter more than a level
    from game.solver.levels import rate

    deal = game.session.rules, game.session.deal
    if deal not in known_ratings:
        known_ratings[deal] = yield from rate(*deal)
    game.level = known_ratings[deal]
