"""The sheet after a win. For a daily deal it shows other players' times."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.links import Link
from game.engine.score import time_bonus
from game.ui import opening, words
from game.ui.flow import Flow
from game.ui.scene import Sheet
from game.ui.scenes.daily_times import DailyTimes
from game.ui.scenes.game_menu import share_button
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.scenes.table import Table


def win_sheet(table: "Table") -> Sheet:
    game = table.game
    sheet = DailyTimes(table.app, game.slot, game) if game.day else Win(table)
    sheet.dimming = 40  # the celebration stays in view
    return sheet


class Win(Sheet):
    title = "You won"
    widest_on_its_side = 520

    def __init__(self, table: "Table") -> None:
        super().__init__(table.app)
        self._game = table.game

    def fill(self, flow: Flow) -> None:
        app, session, rules = self.app, self._game.session, self._game.session.rules
        score = [("Score", f"{session.score:,}")] if rules.scored and app.settings.show_score else []
        flow.figures(("Time", words.clock(session.seconds)), ("Moves", str(session.move_count)), *score)
        bonus = time_bonus(session.seconds) if score else 0
        about = f"{rules.title}, deal #{session.deal}." + (f" Time bonus: {bonus:,}." if bonus else "")
        flow.text(f"{about} {self._standing()}", 14, muted=True)
        others = [Button("Main menu", app.home, "house")]
        if app.host.can_share:
            others.append(share_button(app, "Share deal", "share-2", Link(rules, session.deal)))
        again = Button("New game", partial(opening.new_game, app, rules), primary=True)
        if flow.width > 450:
            flow.buttons(again, *others)
        else:
            flow.buttons(again)
            flow.buttons(*others)

    def _standing(self) -> str:
        game = self._game
        if game.uncounted:
            return "It began from a shared position, so your statistics leave it out."
        tally = self.app.player.statistics.tally(game.session.rules)
        best = (
            "Your best time yet! "
            if tally.won > 1 and int(game.session.seconds) == tally.best_seconds
            else ""
        )
        return best + (f"{tally.streak} wins in a row." if tally.streak > 1 else "")
