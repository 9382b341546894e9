"""What the table has to say: hints when asked, and unasked a dead end or a first game's goal."""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Any

from game.engine.phrases import say
from game.engine.points import last_points
from game.engine.session import Session
from game.solver.jobs import Steps
from game.ui.board.narration import move_label
from game.ui.scenes.table.welcome import Welcome
from game.ui.services.late_imports import import_solver
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.searches import Search, Searches

# The solver is slow to import, so that waits until the table has been drawn.
if TYPE_CHECKING:
    from game.solver.hints import Hint


class Stuck(Enum):
    DEAD_END = say("No moves left that make progress")
    ONLY_POINTS = say("No way to win, but points remain")
    NO_HINT = say("Hint sees no useful move")


class Advice:
    def __init__(
        self, session: Session, shell: Shell, searches: Searches, changed: Callable[[], None]
    ) -> None:
        self._session, self._shell, self._searches, self._changed = session, shell, searches, changed
        self._hints: tuple[Hint, ...] | None = None  # the first is the one on show
        self._hinting: Search[Any] | None = None
        self._judging: Search[Any] | None = None
        self._dead_end: Stuck | None = None
        self.stuck: Stuck | None = None  # shown with the ways out, until it is dismissed or no longer holds
        self.welcome: Welcome | None = None  # until the first move

    @property
    def hint(self) -> "Hint | None":
        return self._hints[0] if self._hints else None

    def position_changed(self) -> None:
        for search in filter(None, (self._hinting, self._judging)):
            search.cancel()
        self._hints = self._hinting = self._judging = self.welcome = None
        if self.stuck:  # it may be untrue now, so this cannot wait
            self._judge()
        else:
            self._shell.chores.add("dead end", self._judge)
        if self.stuck is Stuck.NO_HINT:
            self.dismiss()

    def ask(self) -> None:
        """Again, it shows the next best."""
        if self._hints is not None:
            self._show(self._hints[1:] + self._hints[:1])
        elif not self._hinting and not self._session.won:
            self._hinting = self._searches.start(self._find_hints(), self._show)

    def dismiss(self) -> None:
        self.welcome = None
        self._warn(None)

    def _judge(self) -> None:
        self._judging = self._searches.start(self._test_for_dead_end(), self._judged)

    def _test_for_dead_end(self) -> Steps[Stuck | None]:
        yield from import_solver()
        from game.solver.dead_ends import is_dead_end

        rules, position = self._session.rules, self._session.position
        if not (yield from is_dead_end(rules, position)):
            return None
        return Stuck.ONLY_POINTS if last_points(rules, position) else Stuck.DEAD_END

    def _find_hints(self) -> "Steps[tuple[Hint, ...]]":
        self._dead_end = yield from self._test_for_dead_end()
        from game.solver.hints import Hint, hints

        session = self._session
        if self._dead_end:
            return tuple(Hint(*each) for each in last_points(session.rules, session.position))
        return (yield from hints(session.rules, session.position, session.losing))

    def _show(self, found: "tuple[Hint, ...]") -> None:
        self._hints = found
        if hint := self.hint:
            move = move_label(self._session.rules, hint.move)
            self.stuck = self.welcome = None
            self._shell.notices.drop_remark()
            self._shell.announce(say("Hint: {move}. {reason}", move=move, reason=hint.reason))
            self._changed()
        else:
            self._warn(self._dead_end or Stuck.NO_HINT)

    def _judged(self, dead_end: Stuck | None) -> None:
        if dead_end is not self._dead_end:
            self._dead_end = dead_end
            self._warn(dead_end)

    def _warn(self, stuck: Stuck | None) -> None:
        self.stuck = stuck
        self._changed()
        if stuck:
            self._shell.announce(stuck.value)
