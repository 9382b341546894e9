"""A game on the table. The games share all of this; `tables.py` has what is each one's own."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from game.engine.cards import Card, card_name
from game.engine.errors import IllegalMove
from game.engine.events import Dealt, Drawn, Event, Flipped, Moved, Played, Recycled, Undone, Won
from game.engine.moves import DRAW, FOUNDATION, STOCK, Move
from game.engine.taps import tap_refusal
from game.player.saves import Game
from game.ui.canvas import Canvas, Element
from game.ui.geometry import Box, Point
from game.ui.gestures import Gesture
from game.ui.renderer import Item
from game.ui.scene import FOREVER, Scene
from game.ui.scenes.game_menu import GameMenu
from game.ui.scenes.new_game import NewGame
from game.ui.scenes.rescue import Rescue
from game.ui.scenes.win import win_sheet
from game.ui.table import offers
from game.ui.table.advice import Advice
from game.ui.table.animator import Animator
from game.ui.table.celebration import Celebration
from game.ui.table.clock import Clock
from game.ui.table.display import Display
from game.ui.table.hand import Hand
from game.ui.table.narration import narrate
from game.ui.table.plans import Furniture, plan_table
from game.ui.table.pointers import point_out
from game.ui.table.shortcuts import use_key
from game.ui.table.sprites import Sprites
from game.ui.timestep import STEP

if TYPE_CHECKING:
    from game.ui.app import App

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.7}
_SOUNDS = {Dealt: "deal", Drawn: "draw", Recycled: "recycle", Flipped: "flip", Undone: "undo", Moved: "place"}


class Table(Scene):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game, self.session = game, game.session
        self.title = self.session.rules.title
        self.clock = Clock(app.host, app.player.library, game)
        self.hand = Hand(self)
        self.advice = Advice(self)
        self._look = app.look
        self.plan = plan_table(app.look.view, self.furniture, app.settings)
        events = self.session.events
        self.animator = Animator(
            app.look, self.plan, (events[0] if events else self.session).position, self._shown
        )
        self._celebration: Celebration | None = None
        self._display = Display(self, app.look)
        self._composed_for: object = None
        self._begun = False

    @property
    @abstractmethod
    def furniture(self) -> Furniture: ...

    def compose_own(self, canvas: Canvas) -> None:
        """What only this game has on its table."""
        return None

    @property
    def sprites(self) -> Sprites:
        return self.animator.sprites

    @property
    def is_in_view(self) -> bool:
        """A sheet pauses a game, but not a ranked one, whose cards could be studied behind it."""
        over = self.app.scenes[self.app.scenes.index(self) + 1 :]
        return all(scene.is_sheet if self.game.day else scene.shows_cards for scene in over)

    def detail(self) -> dict[str, object]:
        """The game, as a page that embeds it is told."""
        session = self.session
        return {
            "game": session.rules.name,
            "deal": None if self.game.day and not session.won else session.deal,
            "moves": list(map(str, session.moves)),
            "seconds": int(session.seconds),
        }

    # What the player does

    def play(self, move: Move) -> None:
        if self.session.won:
            return
        try:
            self.session.play(move)
        except IllegalMove as refusal:
            self.refuse(move.card, str(refusal))
        else:
            self._acted()

    def tap(self, card: Card) -> None:
        session, rules, hint = self.session, self.session.rules, self.advice.hint
        if session.won:
            return
        leader = rules.grip(session.position, card)
        if session.tap(card, hint.move if hint else None):
            self._acted()
        elif rules.targets(session.position, leader):
            self.app.notices.remark(f"Moving a whole {rules.column_word} to an empty one gains nothing")
        else:
            rule = tap_refusal(rules, session.position, leader)
            self.refuse(leader, rule)
            if not rule:
                self.app.host.announce(f"The {card_name(leader)} has nowhere to go")

    def refuse(self, card: Card, rule: str | None) -> None:
        if card and not self.app.still:
            self.sprites.shake(self.session.position.run(card))
        if rule:
            self.app.notices.remark(rule)
        self.app.sound("refuse", buzz=25)

    def undo(self) -> None:
        self.session.undo()
        self._acted()

    def take_way_back(self, count: int, lesson: str) -> None:
        self.session.rescued = True
        self.session.undo(count)
        self._acted()
        if lesson:
            self.app.notices.remark(lesson)

    def redo(self) -> None:
        self.session.redo()
        self._acted()

    def finish(self) -> None:
        if self.session.can_finish:
            self.session.finish()
            self._acted()

    def rescue(self, moves: Sequence[Move], rest: tuple[Move, ...]) -> None:
        self.game.plan = rest
        self.session.rescue(moves)
        self._acted()

    def ask_rescue(self) -> None:
        if self.session.can_finish:  # no ad for what is free
            self.finish()
        elif not self.session.won:
            self.app.push(Rescue(self))

    def open_menu(self) -> None:
        self.app.push(GameMenu(self))

    def choose_new_game(self) -> None:
        self.app.push(NewGame(self.app, self.session.rules))

    def show_win(self) -> None:
        self.app.push(win_sheet(self))

    def _acted(self) -> None:
        if not self.session.events:
            return
        app = self.app
        app.notices.drop_remark()
        app.player.keep(self.game)
        if app.host.embedded:
            app.host.emit("move", self.detail())
            if self.session.won:
                app.host.emit("won", self.detail())
        if self.session.won and self.game.day:
            app.courier.hurry()
        self._follow()

    def _follow(self) -> None:
        events = list(self.session.events)
        self.session.events.clear()
        self.hand.let_go()
        self._celebration = None
        self.advice.position_changed()
        if events:
            self.app.host.announce(narrate(self.session.rules, events))
            self.animator.follow(events)
        self.refresh()
        point_out(self, events)

    def _shown(self, event: Event) -> None:
        if isinstance(event, Won):
            self.app.sound("win", buzz=60)
            if self.app.still:
                self.show_win()
            else:
                self._celebrate()
        elif isinstance(event, Moved) and event.target == FOUNDATION:
            self.app.sound("home", buzz=8)
        else:
            self.app.sound(_SOUNDS[type(event)], buzz=8 if isinstance(event, Played) else 0)

    def _celebrate(self) -> None:
        self.app.notices.drop_remark()
        self._celebration = Celebration(self._look, super().background(), self.sprites.spots)
        self.refresh()

    # The scene

    def entered(self) -> None:
        super().entered()
        self._celebration = None
        self._fit()
        if not self._begun:
            self._begun = True
            self._follow()

    def covered(self) -> None:
        if self._celebration:  # it stays behind the sheet
            self._celebration.complete()
        self.animator.settle()
        self.refresh()

    def removed(self) -> None:
        self.clock.watch(in_view=False)
        if not self.app.table or self.app.table.game.slot != self.game.slot:
            self.app.player.library.leave(self.game.slot)

    def close(self) -> None:
        if self._celebration:
            self.show_win()
        else:
            self.app.home()

    def gesture(self, gesture: Gesture) -> None:
        if not self._celebration:
            self.hand.gesture(gesture)
        elif gesture.kind in ("tap", "drop"):
            self.show_win()

    def slid_off(self, element: Element, to: Point) -> None:
        if element.pile == STOCK and self.plan.is_towards_waste(to):
            self.play(DRAW)

    def key(self, event: pygame.event.Event) -> bool:
        if self._celebration and event.key in (pygame.K_RETURN, pygame.K_SPACE):
            self.show_win()
            return True
        return use_key(self, event)

    def step(self) -> None:
        if self._celebration:
            self._celebration.step(STEP)
            if self._celebration.over:
                self.show_win()
        elif self.animator.busy:
            self.animator.step(STEP)

    def update(self) -> float:
        self._fit()
        state = (self.app.settings.show_clock and int(self.session.seconds), self.animator.busy)
        if state != self._composed_for:
            self._composed_for = state
            self.refresh()
        return 0 if self.animator.busy or self._celebration else FOREVER

    def _fit(self) -> None:
        app = self.app
        self.session.auto_move = app.settings.auto_move
        self.animator.speed, self.animator.still = SPEEDS.get(app.settings.speed, 1.0), app.still
        if app.look is not self._look:
            self._look, self.plan = app.look, plan_table(app.look.view, self.furniture, app.settings)
            self.animator.refit(app.look, self.plan)
            self._display = Display(self, app.look)
            if self._celebration:
                self._celebrate()
                if app.scene is not self:
                    self.covered()

    def compose(self, canvas: Canvas) -> None:
        self._fit()
        if not self._celebration:
            self._display.compose(canvas)
        elif self.app.scene is self:
            offers.cheer(canvas, self._celebration.middle, self.show_win)

    def background(self) -> pygame.Surface:
        return self._celebration.background if self._celebration else super().background()

    def items(self, ahead: float) -> list[Item]:
        canvas = self.canvas
        if self._celebration:
            return self._celebration.items(ahead) + canvas.items
        return self._display.items(canvas, ahead * self.animator.speed)

    def notice_area(self, canvas: Canvas) -> Box:
        return self._display.floor
