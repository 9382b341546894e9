"""The list. Only the rows near the screen are read and drawn, so thousands are as quick as ten."""

from functools import partial
from itertools import islice

from game.engine.games import GAMES
from game.engine.phrases import say, say_as
from game.engine.rules import Rules
from game.player.attempts import Attempt
from game.player.player import Player
from game.ui.parts.game_chooser import paint_chooser
from game.ui.render.geometry import Box
from game.ui.render.look import Look
from game.ui.scenes.history import rows
from game.ui.scenes.history.listing import Listing
from game.ui.scenes.history.sheet import AttemptSheet
from game.ui.services.screens import Screens
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH

_GAP = 8
_WATCHED = 20  # of the latest attempts, for what another window may have played
_OUTCOMES = {
    "all": say_as("outcomes", "All"),
    "won": say_as("outcomes", "Won"),
    "open": say_as("outcomes", "Unfinished"),
}


class HistoryPage(Page):
    title = say("History")
    widest = 1040

    def __init__(self, shell: Shell, player: Player, screens: Screens) -> None:
        super().__init__(shell)
        self._player, self._screens = player, screens
        self._game: Rules | None = None
        self._outcome = "all"
        self._latest: list[Attempt] = []
        self._wanted = 0  # rows, to reach past the foot of the screen
        self._listing = Listing(iter(()), self._suits)
        self._drawn: dict[tuple[Attempt, Box, Look], Canvas] = {}

    def update(self) -> float:
        if self._listing.is_whole or len(self._listing.rows) >= self._wanted:
            return super().update()
        self._listing.read_on()
        self.refresh()
        return 0

    def fill(self, flow: Flow) -> None:
        if not self.scroll.moving and self._latest != (
            latest := list(islice(self._player.attempts(), _WATCHED))
        ):
            self._latest = latest
            self._read_again(len(self._listing.rows))
        if not self._latest:
            _fill_empty(flow, say("No games yet"), say("Every game that you make a move in is listed here."))
            return
        flow.split(self._fill_games, self._fill_outcomes, least=600)
        if self._listing.is_whole and not self._listing.rows:
            _fill_empty(flow, say("No such games"), "")
        self._fill_rows(flow)

    def _fill_games(self, flow: Flow) -> None:
        games: list[Rules | None] = [None, *self.shell.site.games]
        paint_chooser(
            flow.canvas, flow.take(TOUCH), self.shell, games, self._game, self._player, self._choose
        )

    def _fill_outcomes(self, flow: Flow) -> None:
        flow.options("outcome", _OUTCOMES, self._outcome, self._choose_outcome)

    def _fill_rows(self, flow: Flow) -> None:
        canvas = flow.canvas
        listed = self._listing.rows
        pitch = rows.height(flow.canvas) + _GAP
        columns = max(min(int((flow.width + _GAP) / (rows.NARROWEST * canvas.text_scale + _GAP)), 3), 1)
        whole = flow.take(-(-len(listed) // columns) * pitch, 0)
        screen = canvas.view.whole.h
        first = max(int((self.scroll.offset - whole.y) / pitch) - 1, 0)
        lines = range(first, int((self.scroll.offset + screen - whole.y) / pitch) + 2)
        self._wanted = (lines.stop + len(lines)) * columns
        drawn, self._drawn = self._drawn, {}
        for line in lines:
            boxes = Box(whole.x, whole.y + line * pitch, whole.w, pitch - _GAP).across(columns, _GAP)
            for number, box in zip(range(line * columns, len(listed)), boxes, strict=False):
                if not self.scroll.moving:  # Review may have added to it
                    listed[number] = self._player.history.find(listed[number].id) or listed[number]
                key = listed[number], box, canvas.look
                self._drawn[key] = drawn.get(key) or self._row(*key)
                canvas.include(self._drawn[key])

    def _row(self, attempt: Attempt, box: Box, look: Look) -> Canvas:
        return rows.row_of(look, attempt, box, self._player.today(), partial(self._open, attempt))

    def _open(self, attempt: Attempt) -> None:
        self.nav.push(self._screens.make(AttemptSheet, attempt))

    def _suits(self, attempt: Attempt) -> bool:
        rules = GAMES.get(attempt.id.game)
        is_listed = rules == self._game if self._game else rules is not None and self.shell.site.offers(rules)
        return is_listed and self._outcome in ("all", "won" if attempt.won else "open")

    def _choose(self, game: Rules | None) -> None:
        self._game = game
        self._read_again()

    def _choose_outcome(self, outcome: str) -> None:
        self._outcome = outcome
        self._read_again()

    def _read_again(self, as_far_as: int = 0) -> None:
        listing = self._listing = Listing(self._player.attempts(), self._suits)
        listing.read_on()
        while len(listing.rows) < as_far_as and not listing.is_whole:
            listing.read_on()


def _fill_empty(flow: Flow, heading: str, words: str) -> None:
    canvas = flow.canvas
    flow.take(canvas.view.safe.h * 0.12)
    medal = flow.take(72, 16).narrowed(72)
    canvas.panel(medal, canvas.theme.panel, 36)
    canvas.icon("history", medal.cx, medal.cy, 34, canvas.theme.accent)
    column = flow.take(0, 0).narrowed(320)
    middle = Flow(canvas, column.x, column.w, flow.y)
    middle.text(heading, 19, align="centre")
    if words:
        middle.text(words, 14, muted=True, align="centre")
    flow.y = middle.y
