"""What the solver has to say at the table: hints when asked, and a dead end unasked."""

from typing import TYPE_CHECKING

from game.solver.dead_ends import is_dead_end
from game.solver.hints import Hint, hints
from game.ui.table.narration import move_label

if TYPE_CHECKING:
    from game.ui.scenes.table import Table

NO_MOVES = "No moves left that make progress"


class Advice:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._hints: tuple[Hint, ...] | None = None  # the first is the one on show
        self._dead_end = False
        self._dismissed = False

    @property
    def hint(self) -> Hint | None:
        return self._hints[0] if self._hints else None

    @property
    def warns(self) -> bool:
        return self._dead_end and not self._dismissed

    def position_changed(self) -> None:
        table = self._table
        self._hints = None
        table.searches.pop("hint", None)
        table.search("dead end", is_dead_end(table.session.rules, table.session.position), self._judged)

    def ask(self) -> None:
        table = self._table
        if self._hints is not None:
            self._show(self._hints[1:] + self._hints[:1])
        elif "hint" not in table.searches:
            table.animator.catch_up()
            table.search("hint", hints(table.session.rules, table.session.position), self._show)

    def dismiss(self) -> None:
        self._dismissed = True

    def _show(self, found: tuple[Hint, ...]) -> None:
        app, self._hints = self._table.app, () if self._dead_end else found
        if hint := self.hint:
            app.notices.remark(
                hint.reason, f"Hint: {move_label(self._table.session.rules, hint.move)}. {hint.reason}"
            )
        elif self._dead_end:
            self._dismissed = False
            self._table.refresh()
            app.host.announce(NO_MOVES)
        else:
            app.notices.remark("Hint sees no useful move. Rescue looks further")

    def _judged(self, dead_end: bool) -> None:
        if dead_end != self._dead_end:
            self._dead_end, self._dismissed = dead_end, False
            self._table.refresh()
            if dead_end:
                self._table.app.host.announce(NO_MOVES)
