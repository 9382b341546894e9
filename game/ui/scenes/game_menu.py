"""The sheet behind the table's Menu button, and those that it leads to."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.links import LONGEST_LINK, Link
from game.player.saves import Summary
from game.ui import opening, words
from game.ui.flow import Flow
from game.ui.scene import Sheet
from game.ui.scenes.how_to_play import HowToPlay
from game.ui.scenes.new_game import NewGame
from game.ui.scenes.settings import SettingsPage
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.table import Table


def share_button(app: "App", label: str, icon: str, link: Link) -> Button:
    fragment = str(link)
    if len(fragment) > LONGEST_LINK:
        return Button(
            label, partial(app.notices.remark, "This game has too many moves to fit in a link"), icon
        )
    return Button(label, partial(app.host.share, fragment), icon, share=fragment)


def _earlier(table: "Table") -> list[Summary]:
    """Another window may have put the game on this table among them."""
    return [each for each in table.app.player.library.earlier(table.game.slot) if each.id != table.game.id]


class GameMenu(Sheet):
    widest_on_its_side = 560

    def __init__(self, table: "Table") -> None:
        super().__init__(table.app)
        self._table = table
        self.title = f"{table.session.rules.title} · {words.deal_label(table.game)}"

    def fill(self, flow: Flow) -> None:
        app, game, session = self.app, self._table.game, self._table.session
        buttons = [
            Button("New game", lambda: app.replace(NewGame(app, session.rules)), "plus"),
            Button(
                "Restart",
                partial(opening.restart, app, game),
                "rotate-ccw",
                disabled=bool(game.day) and session.won,
            ),
        ]
        if _earlier(self._table):
            buttons.append(Button("Earlier games", lambda: app.replace(EarlierGames(self._table)), "history"))
        flow.grid(buttons, 3)
        if app.host.can_share and (session.won or not game.day):  # a link would give a daily's number away
            deal = Link(session.rules, session.deal)
            position = deal._replace(moves=tuple(session.moves))
            flow.grid(
                [
                    share_button(app, "Share deal", "share-2", deal),
                    share_button(app, "Share position", "link", position),
                ],
                2,
            )
        ways = [
            Button("How to play", lambda: app.replace(HowToPlay(app, session.rules)), "book-open"),
            Button("Settings", lambda: app.replace(SettingsPage(app)), "settings"),
            Button("Main menu", app.home, "house"),
        ]
        flow.grid(ways, 3)


class EarlierGames(Sheet):
    title = "Earlier games"

    def __init__(self, table: "Table") -> None:
        super().__init__(table.app)
        self._table, self._slot = table, table.game.slot

    def fill(self, flow: Flow) -> None:
        flow.text("Go back to one, and the game on the table takes its place here.", 14, muted=True)
        for number, game in enumerate(_earlier(self._table), 1):
            label = "Before Restart" if self._slot.day else f"Deal #{game.deal}"
            note = f"{words.counted(game.moves, 'move')} · {words.clock(game.seconds)}"
            flow.link(
                Button(label, partial(self._bring_back, game.id), name=f"{number}. {label}, {note}"), note
            )

    def _bring_back(self, game_id: str) -> None:
        self.app.put_away()
        if game := self.app.player.library.bring_back(self._slot, game_id):
            self.app.play(game)
