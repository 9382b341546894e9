"""A game on the table. The games share all of this; `variants.py` has what is each one's own."""

import re

import pygame

from game.engine.cards import Card
from game.engine.events import Event, Won
from game.engine.games import families
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.phrases import say
from game.host.base import Host
from game.player.player import Player
from game.ui.board.board import Board
from game.ui.board.layout import Spot
from game.ui.board.narration import narrate, pass_begun
from game.ui.board.picker import Picker
from game.ui.board.scene import BoardScene
from game.ui.parts.buttons import full_screen_button, large_print_button
from game.ui.render.geometry import Box
from game.ui.render.renderer import Item
from game.ui.scenes.table import viewers
from game.ui.scenes.table.actions import Actions
from game.ui.scenes.table.advice import Advice, Stuck
from game.ui.scenes.table.commands import Commands
from game.ui.scenes.table.first_time_tips import Tip, crowded_tip, help_tip, stock_tips, tap_tip, tap_tips
from game.ui.scenes.table.key_list import KeyList
from game.ui.scenes.table.layout import lay_out_table
from game.ui.scenes.table.notice_place import NoticePlace
from game.ui.scenes.table.reading import CAN_FINISH, Reader
from game.ui.scenes.table.shortcuts import TARGET_KEYS, button_for, label_of
from game.ui.scenes.table.view import TableView
from game.ui.scenes.table.welcome import Welcome
from game.ui.services.game_starter import GameStarter
from game.ui.services.manual import goal, goal_name
from game.ui.services.play import Play
from game.ui.services.screens import Screens
from game.ui.services.sounds import Sounds
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.timestep import FOREVER, STEP
from game.ui.toolkit.widgets import Button

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.7}
_DEAD_END_PAUSE = 1.0  # seconds


class Table(BoardScene):
    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        host: Host,
        player: Player,
        sounds: Sounds,
        starter: GameStarter,
        play: Play,
    ) -> None:
        super().__init__(shell)
        self.game, self.session, self.title = play.game, play.session, play.session.rules.title
        self._screens, self._host, self._sounds, self._play = screens, host, sounds, play
        self._starter = starter
        self._settings, self._is_first_time = player.settings, player.first_time
        rules, events = self.session.rules, self.session.events
        self._look = shell.look
        self.layout = lay_out_table(shell.look.view, rules, player.settings.value)
        first = events[0].position if events else self.session.position
        self.board = Board(rules, first, shell.look, self.layout.places, listener=self)
        self.board.animator.rest_at(events[0].points if events else self.session.score)
        self._total = self._total_now()
        self.advice = Advice(play, shell, self.searches, changed=self._advised, no_hint=self._open_rescue)
        self._actions = Actions(play, shell, sounds, acted=self._acted, shake=self.board.shake)
        self._commands = Commands(
            undo=self._actions.undo,
            redo=self._actions.redo,
            hint=self._ask_hint,
            rescue=self._ask_rescue,
            finish=self._actions.finish,
            menu=lambda: self.nav.push(screens.game_menu(self.game)),
            result=self._show_result,
        )
        self._picker = Picker(self.board, self._actions.refuse_tap, shell)
        self._reader = Reader(self.board, self.session, shell)
        self._view = self._new_view()
        self._notice_place = NoticePlace(shell.notices, self.board)
        self._composed_for: object = None
        self._acted_at = shell.now
        self._begun = self._has_had_keyboard = self._could_finish = False

    # What a game's own table may add

    def own_tips(self) -> list[Tip]:
        return []

    def compose_own(self, canvas: Canvas) -> None:
        return None

    # What the board reports

    def card_tapped(self, card: Card) -> None:
        lit = hint.move if (hint := self.advice.hint) else None
        rules, position = self.session.rules, self.session.position
        is_blocked = rules.lift_refusal(position, rules.grip(position, card))
        if is_blocked and not self.board.picked and self.board.is_crowded(pile := position.pile_of(card)):
            self.nav.push(viewers.of_column(self.shell, rules, position, pile))
        elif not self._settings.value.select_then_place:
            self._actions.tap(card, lit)
        elif not self.session.won:
            self._picker.tap(card, lit)
            self.refresh()

    def card_right_clicked(self, card: Card) -> None:
        if self.session.rules.refusal(self.session.position, move := Move(card, FOUNDATION)):
            self.card_tapped(card)
        else:
            self._actions.move(move)

    def felt_right_clicked(self) -> None:
        self._actions.finish()

    def card_put_back(self, card: Card) -> None:
        self._picker.tell_put_back(card)
        self.refresh()

    def move_tried(self, move: Move) -> None:
        if move == DRAW and self.board.picked:
            self.board.put_back()
        else:
            self._actions.move(move)

    def lift_refused(self, card: Card, rule: str | None) -> None:
        self._actions.refuse(card, rule)

    def event_shown(self, event: Event) -> None:
        self._sounds.event(event)
        if isinstance(event, Won):
            self._show_result(self.board.sprites.spots)

    # Input

    def press(self, element: Element | None) -> None:
        if element and element.is_control and not (element.card or self.board.has(element)):
            self.board.put_back()
        super().press(element)

    def shortcut(self, event: pygame.event.Event) -> str:
        if button := button_for(event):
            self._reader.awaits_column = False
        return "finish" if button == "rescue" and self.session.can_finish else button

    def key(self, event: pygame.event.Event) -> bool:
        label = label_of(event)
        focused = self.canvas.find(self.shell.focus.id)
        card = self.board.picked or (focused.card if focused else "")
        if self._reader.key(event):
            return True
        if card and label in TARGET_KEYS:
            self._actions.move(Move(self.session.rules.grip(self.session.position, card), TARGET_KEYS[label]))
        elif label == "d" or (event.key == pygame.K_SPACE and not focused):
            self._actions.move(DRAW)
        elif label == "n" or event.key == pygame.K_F2:
            self._starter.new_game(self.session.rules)
        elif label == "?" or event.key == pygame.K_F1:
            self.nav.push(KeyList(self.shell, self.session.rules))
        elif event.key == pygame.K_ESCAPE and self.board.picked:
            self.board.put_back()
        else:
            return False
        return True

    def close(self) -> None:
        self.nav.home()

    # Time

    def entered(self) -> None:
        super().entered()
        self._fit()
        if not self._begun:
            self._begun = True
            self._follow(is_opening=True)

    def covered(self) -> None:
        self.board.picked = ""
        self.board.animator.settle()
        self.board.drop_ghost()
        self.refresh()

    def step(self) -> None:
        if self.board.busy:
            self.board.animator.step(STEP)

    def update(self) -> float:
        self._fit()
        self._view.update_board()
        if self.shell.focus.by_keyboard and not self._has_had_keyboard:
            self._has_had_keyboard = True
            if self._is_first_time("keys"):
                self.shell.announce(say("F1 lists the keys, some of which read out the table"))
        board_rests = self.board.update(self.shell.now)
        busy = self.board.busy
        second = self._settings.value.show_clock and int(self.session.seconds)
        state = second, busy, busy and self.board.animator.points, self.board.places
        if state != self._composed_for:
            self._composed_for = state
            self.refresh()
        return 0 if busy else min(board_rests, self._tell_of_dead_end())

    # The screen

    def compose(self, canvas: Canvas) -> None:
        self._fit()
        if not self.board.busy:
            self.board.animator.rest_at(self.session.score)
            self._total = self._total_now()
        clock = formats.clock(self.session.seconds)
        if self.is_still and self.session.clock_runs:
            clock = re.sub(r"\d", "-", clock)
        self._view.compose(canvas, self.shell.focus, self._total, clock, self.compose_own)

    def items(self, ahead: float) -> list[Item]:
        canvas = self.canvas  # first, since composing makes a new view for a new screen
        if self.game.day and not self.session.won and not (self.is_on_top or self.nav.top.shows_cards):
            return self._view.items_face_down(canvas)
        return self._view.items(canvas, ahead)

    def notice_area(self, canvas: Canvas) -> Box:
        if not self.is_on_top:  # as in the early picture, which has a notice of its own
            return self._view.floor
        return self._notice_place.area(canvas.look, self.layout.felt, self._view.floor, self._view.taken)

    def _total_now(self) -> int | None:
        """None where this game adds to no total."""
        return (
            self._play.running_total()
            if self.session.rules.scoring.keeps_total and not self.game.id.uncounted
            else None
        )

    def _new_view(self) -> TableView:
        settings = self._settings.value
        full_screen = full_screen_button(self._host)
        return TableView(
            self._play, self.board, self.advice, self._commands, self.layout, settings, full_screen
        )

    def _fit(self) -> None:
        """To the settings and the screen, which may have changed."""
        look, settings, animator = self.shell.look, self._settings.value, self.board.animator
        self.session.auto_move = settings.auto_move
        if self.advice.finishes_early != (is_early := settings.finish_early and not self.game.day):
            self.advice.finishes_early = is_early
            self.session.offer_finish(())
            if self._begun:
                self.advice.judge_again()
        if not settings.select_then_place:  # another window may have turned it off
            self.board.picked = ""
        animator.speed = _SPEEDS.get(settings.speed, 1.0)
        animator.animations_off = self.shell.animations_off
        if look is not self._look:
            self._look = look
            self.layout = lay_out_table(look.view, self.session.rules, settings)
            self._view = self._new_view()
            self.board.refit(look, self.layout.places)
            self.shell.chores.add("faces", self._paint_ahead)

    def _welcome(self) -> None:
        rules, nav, screens = self.session.rules, self.nav, self._screens

        def dismiss() -> None:
            self.advice.dismiss()
            self._give_tip(tap_tip(self._settings.value.select_then_place))

        if rules in families()[0]:
            more = Button("guide", say("Show me"), lambda: nav.push(screens.guide(self.advice.dismiss)))
        else:
            more = Button("rules", say("The rules"), lambda: nav.push(screens.how_to_play(rules)))
        self.advice.welcome = Welcome(goal(rules), more, dismiss, large_print_button(nav, screens))
        self.shell.announce(goal(rules))

    def _acted(self) -> None:
        self._follow()
        self.has_begun_motion = self.board.busy

    def _follow(self, is_opening: bool = False) -> None:
        """Shows the session's new events."""
        session, events = self.session, list(self.session.events)
        session.events.clear()
        self.advice.position_changed()
        self._acted_at = self.shell.now
        if events:
            self.shell.announce(narrate(session.rules, events))
        self.board.follow(events)
        self.shell.chores.add("faces", self._paint_ahead)
        self._advised()
        selects = self._settings.value.select_then_place
        tips = (
            *tap_tips(session, events, selects),
            *stock_tips(session, events),
            *self.own_tips(),
            crowded_tip(
                session.rules.mechanics.deals_rows and any(map(self.board.is_crowded, session.rules.columns))
            ),
            help_tip(session),
        )
        if is_opening and not session.can_undo and self._is_first_time(goal_name(session.rules)):
            self._welcome()
        elif words := pass_begun(session.rules, events):
            self.shell.notices.remark(words)
        else:
            self._give_tip(*tips)

    def _advised(self) -> None:
        if self.session.can_finish and not self._could_finish:
            self.shell.announce(CAN_FINISH)
        self._could_finish = self.session.can_finish
        self.refresh()

    def _tell_of_dead_end(self) -> float:
        """Says how long until it will. A sheet must not rise under a finger that is still playing."""
        if not self.advice.is_news or self.board.is_in_hand:
            return FOREVER
        if (wait := self._acted_at + _DEAD_END_PAUSE - self.shell.now) <= 0:
            self._open_rescue()
        return wait

    def _give_tip(self, *tips: Tip) -> None:
        if tip := next((tip for tip in tips if tip.is_due and self._is_first_time(tip.name)), None):
            self.shell.notices.remark(tip.words)

    def _paint_ahead(self) -> None:
        if steps := self.board.next_faces():
            self.shell.chores.prepare("faces", steps)

    def _show_result(self, cards: dict[Card, Spot] | None = None) -> None:
        celebration = self._screens.daily_win if self.game.day else self._screens.win
        self.nav.push(celebration(self.game, cards))

    def _ask_hint(self) -> None:
        if not self.session.won:
            self.board.animator.catch_up()
            self.board.drop_ghost()
            self._actions.note_help()
        self.advice.ask()

    def _ask_rescue(self) -> None:
        if self.session.can_finish:  # no ad for what is free
            self._actions.finish()
        elif not self.session.won:
            self._open_rescue()

    def _open_rescue(self, stuck: Stuck | None = None) -> None:
        """The one panel for being stuck, however the player came to be."""
        self.advice.note_told()
        self.nav.push(self._screens.rescue(self.game, self._actions, stuck or self.advice.dead_end))
