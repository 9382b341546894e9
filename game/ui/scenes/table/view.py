"""Composes a table around its board. This follows every move, so the parts that seldom change are kept."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.cards import KING
from game.engine.phrases import say
from game.engine.position import Position
from game.player.settings import Settings
from game.ui.board.board import Board
from game.ui.render.geometry import Box
from game.ui.render.renderer import Item
from game.ui.scenes.table import offers, status
from game.ui.scenes.table.advice import Advice
from game.ui.scenes.table.commands import Commands
from game.ui.scenes.table.layout import TableLayout
from game.ui.scenes.table.toolbar import paint_toolbar
from game.ui.services.play import Play
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import Canvas, KeptCanvas
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.solver.hints import Hint


class TableView:
    """For one layout and one set of settings."""

    def __init__(
        self,
        play: Play,
        board: Board,
        advice: Advice,
        commands: Commands,
        layout: TableLayout,
        settings: Settings,
        full_screen: Button | None,
    ) -> None:
        self._game = play.game
        self._board = board
        self._advice = advice
        self._commands = commands
        self._to_beat = formats.clock(play.to_beat) if play.to_beat else None
        self._layout, self._settings, self._full_screen = layout, settings, full_screen
        self._status = KeptCanvas()
        self._toolbar = KeptCanvas()
        self._reason = KeptCanvas()
        self._moves = play.session.move_count
        self._items_under_cards = 0
        self._welcome_box: Box | None = None
        self.floor = layout.floor  # what the offers leave of it
        self.taken: list[Box] = []  # by the offers, and by Hint

    def update_board(self) -> None:
        """To the advice. It may set cards moving, so it comes before the frame's rest is worked out."""
        hint = self._advice.hint
        self._board.lit = (hint.move,) if hint else ()
        panel = self._advice.welcome and self._welcome_box
        self._board.make_room(panel.grown(0, 6) if panel else None)

    def compose(
        self,
        canvas: Canvas,
        focus: Focus,
        total: int | None,
        clock: str,
        compose_own: Callable[[Canvas], None],
    ) -> None:
        game = self._game
        session = self._game.session
        board = self._board
        hint = self._advice.hint
        names = status.names_of(game)
        figures = self._figures(total, clock)
        canvas.include(
            self._status.get(canvas.look, status.paint_status, self._layout.status, names, figures)
        )
        board.lit = (hint.move,) if hint else ()
        board.paint_places(canvas)
        board.describe(canvas, focus.by_keyboard)
        compose_own(canvas)
        over_cards = Canvas(canvas.look)
        toolbar = self._toolbar.get(
            canvas.look,
            paint_toolbar,
            self._layout.toolbar,
            self._commands,
            self._compose_floor(over_cards),
            self._full_screen,
            won=session.won,
            can_undo=session.can_undo,
            can_redo=bool(session.undone),
            left_handed=self._settings.left_handed,
        )
        canvas.include(toolbar)
        self._items_under_cards = len(canvas.items)
        canvas.include(over_cards)

    def items(self, canvas: Canvas, ahead: float) -> list[Item]:
        return self._board.among(canvas.items, self._items_under_cards, ahead)

    def items_face_down(self, canvas: Canvas) -> list[Item]:
        return canvas.items[: self._items_under_cards] + self._board.face_down()

    def _figures(self, total: int | None, clock: str) -> status.StatusNumbers:
        session, settings = self._game.session, self._settings
        if not self._board.busy:  # a frame that moves cards has no time to set new text
            self._moves = session.move_count
        is_scored = session.rules.scored and settings.show_score
        return status.StatusNumbers(
            total if is_scored else None,
            self._board.animator.points if is_scored else None,
            self._moves if settings.show_moves else None,
            clock if settings.show_clock else None,
            self._to_beat,
            min(game.longest_run(session.position), KING)
            if (game := session.rules.mechanics).cells
            else None,
        )

    def _compose_floor(self, canvas: Canvas) -> Button | None:
        """Gives a button for the toolbar, if there was no room for it here."""
        session, board, commands = self._game.session, self._board, self._commands
        floor, button = self._layout.floor, None
        if session.can_finish:
            button = Button("finish", say("Finish"), commands.finish, "fast-forward", primary=True)
        elif session.won and not board.busy:
            button = Button("result", say("Result"), commands.result, "trophy", primary=True)
        elif welcome := self._advice.welcome:
            self._welcome_box = box = welcome.box(canvas, floor)
            welcome.paint(canvas, box)
            floor = floor._replace(h=floor.h - box.h - 8)
        if button and (left := offers.offer_button(canvas, floor, button, board.card_boxes())):
            floor, button = left, None
        self.floor = floor
        self.taken = [each.box for each in canvas.elements]
        if self._layout.viewer:
            self.taken.append(self._layout.viewer)
        if board.picked:
            self.taken += board.lit_boxes()
        if hint := self._advice.hint:
            reason = self._reason.get(
                canvas.look, self._paint_reason, hint, board.position, tuple(self.taken)
            )
            canvas.include(reason)
            self.taken += [reason.elements[0].box, *board.lit_boxes()]
        return button

    def _paint_reason(self, canvas: Canvas, hint: "Hint", _: Position, taken: tuple[Box, ...]) -> None:
        """Its place depends on the position."""
        offers.paint_reason(canvas, self._layout, self._board, hint.reason, list(taken))
