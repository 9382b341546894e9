"""What the solver has to say at the table: hints when asked, and a dead end unasked."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from game.engine.phrases import say
from game.engine.session import Session
from game.solver.dead_ends import is_dead_end
from game.solver.hints import Hint, hints
from game.ui.board.narration import move_label
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.searches import Search, Searches


class Stuck(Enum):
    DEAD_END = "No moves left that make progress"
    NO_HINT = "Hint sees no useful move"


class Advice:
    def __init__(
        self, session: Session, shell: Shell, searches: Searches, changed: Callable[[], None]
    ) -> None:
        self._session, self._shell, self._searches, self._changed = session, shell, searches, changed
        self._hints: tuple[Hint, ...] | None = None  # the first is the one on show
        self._hinting: Search[Any] | None = None
        self._judging: Search[Any] | None = None
        self._is_dead_end = False
        self.stuck: Stuck | None = None  # shown with the ways out, until it is dismissed or no longer holds

    @property
    def hint(self) -> Hint | None:
        return self._hints[0] if self._hints else None

    def position_changed(self) -> None:
        for search in filter(None, (self._hinting, self._judging)):
            search.cancel()
        self._hints = self._hinting = None
        if self.stuck is Stuck.NO_HINT:
            self.dismiss()
        session = self._session
        self._judging = self._searches.start(is_dead_end(session.rules, session.position), self._judged)

    def ask(self) -> None:
        """Again, it shows the next best."""
        session = self._session
        if self._hints is not None:
            self._show(self._hints[1:] + self._hints[:1])
        elif not self._hinting and not session.won:
            self._hinting = self._searches.start(
                hints(session.rules, session.position, session.losing), self._show
            )

    def dismiss(self) -> None:
        self._warn(None)

    def _show(self, found: tuple[Hint, ...]) -> None:
        self._hints = () if self._is_dead_end else found
        if hint := self.hint:
            move = move_label(self._session.rules, hint.move)
            self._shell.notices.drop_remark()
            self._shell.announce(say("Hint: {move}. {reason}", move=move, reason=hint.reason))
            self._changed()
        else:
            self._warn(Stuck.DEAD_END if self._is_dead_end else Stuck.NO_HINT)

    def _judged(self, is_dead_end: bool) -> None:
        if is_dead_end != self._is_dead_end:
            self._is_dead_end = is_dead_end
            self._warn(Stuck.DEAD_END if is_dead_end else None)

    def _warn(self, stuck: Stuck | None) -> None:
        self.stuck = stuck
        self._changed()
        if stuck:
            self._shell.announce(stuck.value)
