"""Leads through the guided game. Nothing of it is stored or counted."""

from collections.abc import Callable

from game.engine.cards import Card
from game.engine.events import Cause, Event, Undone, Won, events_of
from game.engine.moves import Move
from game.engine.phrases import say
from game.player.settings import FieldRecord, Settings
from game.ui.board.board import Board
from game.ui.board.narration import move_label, narrate
from game.ui.board.scene import BoardScene
from game.ui.parts.victory.inscription import Inscription
from game.ui.parts.victory.scene import Throw, Victory
from game.ui.render.geometry import Box
from game.ui.render.renderer import Item
from game.ui.scenes.guide.panel import lay_out_guide, paint_panel
from game.ui.scenes.guide.steps import RULES, steps
from game.ui.services.sounds import Sounds
from game.ui.toolkit import joined
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_PAUSE = 0.7  # to see the last move of the opening, before the cards are swept up


class Guide(BoardScene):
    title = say("Guided game")

    def __init__(
        self, shell: Shell, settings: FieldRecord[Settings], sounds: Sounds, then: Callable[[], None]
    ) -> None:
        """`then` follows when it has been won or skipped, and has left the screen."""
        super().__init__(shell)
        self._settings, self._sounds, self._then = settings.value, sounds, then
        self._look = shell.look
        self._layout = lay_out_guide(shell.look.view, settings.value)
        self.board = Board(RULES, steps()[0].position, shell.look, self._layout.places, listener=self)
        self._number, self._jump_at = 0, 0.0
        self._items_under_cards = 0
        self._begin_step()

    # What the board reports

    def card_tapped(self, card: Card) -> None:
        for move in self.board.lit:
            if card in self.board.position.run(move.card):
                self._play(move)
            else:
                self._refuse(card, None)

    def move_tried(self, move: Move) -> None:
        if move in self.board.lit:
            self._play(move)
        elif self.board.lit:
            self._refuse(move.card, RULES.refusal(self.board.position, move))

    def lift_refused(self, card: Card, rule: str | None) -> None:
        self._refuse(card, rule)

    def event_shown(self, event: Event) -> None:
        self._sounds.event(event)
        if isinstance(event, Won):
            self.nav.replace(GuideWin(self.shell, Throw(self.board.sprites.spots, wins=0), self._leave))

    # Time

    def update(self) -> float:
        self._fit()
        if self._jump_at and self.shell.now >= self._jump_at:
            self._jump_at = 0
            self._number += 1
            self.board.follow([Undone(steps()[self._number].position)])
            self._begin_step()
        ghost_rests = self.board.update(self.shell.now)
        return 0 if self.board.busy or self._jump_at else ghost_rests

    # The screen

    def compose(self, canvas: Canvas) -> None:
        self._fit()
        self.board.paint_places(canvas)
        self._items_under_cards = len(canvas.items)
        paint_panel(canvas, self._layout.panel, self._number, Button("skip", say("Skip"), self._leave))
        self.board.describe(canvas, self.shell.focus.by_keyboard)

    def items(self, ahead: float) -> list[Item]:
        return self.board.among(self.canvas.items, self._items_under_cards, ahead)

    def notice_area(self, canvas: Canvas) -> Box:
        return self._layout.floor

    def _fit(self) -> None:
        self.board.animator.animations_off = self.shell.animations_off
        if self._look is not (look := self.shell.look):
            self._look = look
            self._layout = lay_out_guide(look.view, self._settings)
            self.board.refit(look, self._layout.places)

    def _begin_step(self) -> None:
        step = steps()[self._number]
        self.board.lit = (step.move,)
        self.shell.announce(
            joined.sentences(joined.with_stops(step.title, step.words), move_label(RULES, step.move))
        )
        self.refresh()

    def _play(self, move: Move) -> None:
        before = self.board.position
        self.board.lit = ()
        after = RULES.play(before, move)
        events = events_of(before, move, after, Cause.HAND)
        if RULES.is_won(after):
            events.append(Won(after))
        self.shell.notices.drop_remark()
        self.shell.announce(narrate(RULES, events))
        self.board.follow(events)
        self.refresh()
        if RULES.is_won(after):
            return
        if steps()[self._number + 1].position == after:
            self._number += 1
            self._begin_step()
        else:
            self._jump_at = self.shell.now + _PAUSE

    def _refuse(self, card: Card, rule: str | None) -> None:
        if card:
            self.board.shake(card)
        self.board.drop_ghost()
        self.shell.notices.remark(rule or say("For now, play the card that is lit"))

    def _leave(self) -> None:
        self.nav.pop()
        self._then()


class GuideWin(Victory):
    caption = say("That is Klondike")

    def __init__(self, shell: Shell, throw: Throw, leave: Callable[[], None]) -> None:
        super().__init__(shell, throw)
        self._leave = leave

    def inscription(self) -> Inscription:
        return Inscription()

    def fill(self, flow: Flow) -> None:
        flow.text(
            say(
                "In a real game, Aces and other spare cards go up by themselves. "
                "If you are stuck, Hint shows a move, and Undo is free."
            )
        )

    def ways(self) -> list[Button]:
        return [Button("go-on", say("Go on"), self._leave, primary=True)]
