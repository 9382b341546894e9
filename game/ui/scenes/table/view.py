"""Composes a table around its board. This follows every move, so the parts that seldom change are kept."""

from collections.abc import Callable

from game.engine.phrases import say
from game.player.saves import Game
from game.player.settings import Settings
from game.ui.board.board import Board
from game.ui.render.renderer import Item
from game.ui.scenes.table import offers, status
from game.ui.scenes.table.advice import Advice
from game.ui.scenes.table.commands import Commands
from game.ui.scenes.table.layout import TableLayout
from game.ui.scenes.table.toolbar import paint_toolbar
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import Canvas, KeptCanvas
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.widgets import Button


class TableView:
    """For one layout and one set of settings."""

    def __init__(
        self,
        game: Game,
        board: Board,
        advice: Advice,
        commands: Commands,
        layout: TableLayout,
        settings: Settings,
    ) -> None:
        self._game, self._board, self._advice, self._commands = game, board, advice, commands
        self._layout, self._settings = layout, settings
        self._status, self._toolbar = KeptCanvas(), KeptCanvas()
        self._items_under_cards = 0
        self.floor = layout.floor  # what the offers leave of it

    def compose(
        self, canvas: Canvas, focus: Focus, total: int | None, compose_own: Callable[[Canvas], None]
    ) -> None:
        game, session, board, hint = self._game, self._game.session, self._board, self._advice.hint
        names, figures = status.names_of(game), self._figures(total)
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
            won=session.won,
            can_undo=session.can_undo,
            can_redo=bool(session.undone),
            left_handed=self._settings.left_handed,
        )
        canvas.include(toolbar)
        self._items_under_cards = len(canvas.items)
        canvas.include(over_cards)

    def items(self, canvas: Canvas, ahead: float) -> list[Item]:
        items, split, board = canvas.items, self._items_under_cards, self._board
        return items[:split] + board.on_the_ground(ahead) + items[split:] + board.in_the_air(ahead)

    def _figures(self, total: int | None) -> status.Figures:
        session, settings = self._game.session, self._settings
        clock = formats.clock(session.seconds) if settings.show_clock else ""
        if not (session.rules.scored and settings.show_score):
            return status.Figures("", "", clock)
        return status.Figures(
            "" if total is None else say("Total {total}", total=formats.points(total)),
            say("{score} pts", score=formats.points(self._board.animator.points)),
            clock,
        )

    def _compose_floor(self, canvas: Canvas) -> Button | None:
        """Gives a button for the toolbar, if there was no room for it here."""
        session, board, commands = self._game.session, self._board, self._commands
        floor, button = self._layout.floor, None
        if session.can_finish:
            button = Button("finish", "Finish", commands.finish, "fast-forward", primary=True)
        elif session.won and not board.busy:
            button = Button("result", "Result", commands.result, "trophy", primary=True)
        elif self._advice.stuck:
            floor = offers.offer_ways_out(canvas, floor, self._advice.stuck, commands, session.can_undo)
        if button and (left := offers.offer_button(canvas, floor, button, board.card_boxes())):
            floor, button = left, None
        if hint := self._advice.hint:
            floor = offers.paint_reason(canvas, floor, hint.reason, board.lit_boxes())
        self.floor = floor
        return button
