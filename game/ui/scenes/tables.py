"""Each game's own table, and the registry of them."""

from typing import TYPE_CHECKING

from game.engine.klondike import Klondike
from game.engine.rules import Rules
from game.engine.westcliff import WestcliffStrict
from game.player.saves import Game
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.scenes.discards import Discards
from game.ui.scenes.table import Table
from game.ui.table.plans import Furniture
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class KlondikeTable(Table):
    @property
    def furniture(self) -> Furniture:
        return Furniture(columns=7, fan=self.session.rules.draw, foundations=True)


class WestcliffTable(Table):
    @property
    def furniture(self) -> Furniture:
        return Furniture(columns=10, fan=6, viewer=True)

    def compose_own(self, canvas: Canvas) -> None:
        waste = self.session.position.waste
        if box := self.plan.viewer:
            label = str(len(waste)) if box.w >= 54 else ""
            show = Button(label, self._show_discards, "eye", disabled=not waste, name="Show all discards")
            widgets.pill(canvas, box, show)

    def _show_discards(self) -> None:
        self.app.push(Discards(self.app, self.session.position.waste))


_TABLES: dict[type[Rules], type[Table]] = {Klondike: KlondikeTable, WestcliffStrict: WestcliffTable}


def table_for(app: "App", game: Game) -> Table:
    return _TABLES[type(game.session.rules)](app, game)
