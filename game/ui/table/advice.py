"""What the solver has to say at the table: hints when asked, and a dead end unasked."""

from typing import TYPE_CHECKING

from game.solver.dead_ends import is_dead_end
from game.solver.hints import Hint, hints
from game.ui.table.narration import move_label

if TYPE_CHECKING:
    from game.ui.scenes.table import Table

DEAD_END = "No moves left that make progress"
NO_HINT = "Hint sees no useful move"


class Advice:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._hints: tuple[Hint, ...] | None = None  # the first is the one on show
        self._dead_end = False
        self.warning = ""  # shown with the ways out, until it is dismissed or no longer holds

    @property
    def hint(self) -> Hint | None:
        return self._hints[0] if self._hints else None

    def position_changed(self) -> None:
        table = self._table
        self._hints = None
        if self.warning == NO_HINT:
            self.dismiss()
        table.searches.pop("hint", None)
        table.search("dead end", is_dead_end(table.session.rules, table.session.position), self._judged)

    def ask(self) -> None:
        table = self._table
        if self._hints is not None:
            self._show(self._hints[1:] + self._hints[:1])
        elif "hint" not in table.searches and not table.session.won:
            table.animator.catch_up()
            session = table.session
            table.search("hint", hints(session.rules, session.position, session.losing), self._show)

    def dismiss(self) -> None:
        self._warn("")

    def _show(self, found: tuple[Hint, ...]) -> None:
        self._hints = () if self._dead_end else found
        if hint := self.hint:
            table = self._table
            table.app.notices.drop_remark()
            table.app.host.announce(f"Hint: {move_label(table.session.rules, hint.move)}. {hint.reason}")
            table.refresh()
        else:
            self._warn(DEAD_END if self._dead_end else NO_HINT)

    def _judged(self, dead_end: bool) -> None:
        if dead_end != self._dead_end:
            self._dead_end = dead_end
            self._warn(DEAD_END if dead_end else "")

    def _warn(self, warning: str) -> None:
        self.warning = warning
        self._table.refresh()
        if warning:
            self._table.app.host.announce(warning)
