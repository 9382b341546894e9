"""What is each family's own on its table. All else follows from the rules."""

from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.settings import Settings
from game.ui.scenes.table.discards import Discards
from game.ui.scenes.table.first_time_tips import Tip
from game.ui.scenes.table.scene import Table
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button


class KlondikeTable(Table):
    """With a score."""

    def own_figures(self, settings: Settings) -> list[str]:
        shows_score = self.session.rules.scored and settings.show_score
        return [say("{score:,} pts", score=self.board.animator.points)] if shows_score else []


class WestcliffTable(Table):
    """With a way to look through the discards."""

    def own_tips(self) -> list[Tip]:
        are_some_hidden = len(self.session.position.waste) > self.layout.places.fan
        return [Tip("viewer", are_some_hidden, "The eye shows all of the discards")]

    def compose_own(self, canvas: Canvas) -> None:
        waste = self.session.position.waste
        if box := self.layout.viewer:
            label = str(len(waste)) if box.w >= 54 else ""
            show = Button(
                "discards", label, self._show_discards, "eye", disabled=not waste, name="Show all discards"
            )
            widgets.pill(canvas, box, show)

    def _show_discards(self) -> None:
        self.nav.push(Discards(self.shell, self.session.position.waste))


def table_for(rules: Rules) -> type[Table]:
    return WestcliffTable if rules.open_waste else KlondikeTable
