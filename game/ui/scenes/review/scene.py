"""Looks back over a game: where it was lost and why, or how close a win was."""

from dataclasses import replace

import pygame

from game.engine.phrases import say
from game.player.player import Player
from game.player.saves import Game
from game.solver.review.finding import Finding
from game.ui.board.narration import narrate
from game.ui.render.geometry import Box
from game.ui.render.renderer import Item
from game.ui.scenes.review import timeline, words
from game.ui.scenes.review.choices import Choice, choices_of
from game.ui.scenes.review.layout import lay_out_review
from game.ui.scenes.review.panel import Panel, ReviewCommands
from game.ui.scenes.review.playback import Playback
from game.ui.scenes.review.study import Study
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit import joined
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.gestures import Gesture
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.timestep import STEP
from game.ui.toolkit.widgets import Button

_SLICE_AT_REST = 0.04  # for the search, while no card moves
_KEY_BUTTONS = {pygame.K_LEFT: "back", pygame.K_RIGHT: "on"}
_KEY_STEPS = {pygame.K_PAGEUP: -10, pygame.K_PAGEDOWN: 10}


class Review(Scene):
    title = say("Review")

    def __init__(self, shell: Shell, game: Game, player: Player, holder: TableHolder) -> None:
        super().__init__(shell)
        self._game, self._player, self._holder = game, player, holder
        rules = game.session.rules
        self._look = shell.look
        self._layout = lay_out_review(shell.look.view, rules, player.settings.value)
        self.playback = Playback(game.session, shell.look, self._layout.places)
        self.finding = Finding(rules, self.playback.history, self.playback.played)
        self._study = Study(self.finding, self, self._search_ended)
        self._choices: dict[str, Choice] = {}
        self._chosen = ""
        self._is_scrubbing = self._has_stepped = False
        self._items_under_cards = 0
        self._commands = ReviewCommands(
            self._step, self._play_or_pause, self._choose, self._explain, self._try_again, self.close
        )

    # Input

    def gesture(self, gesture: Gesture) -> None:
        box = self._layout.timeline
        if gesture.kind == "press":
            self._is_scrubbing = box.holds(gesture.at)
        if self._is_scrubbing and gesture.kind != "cancel":
            index = timeline.index_at(box, gesture.at[0], self.playback.last)
            if index != self.playback.index or gesture.kind != "drag":
                self._go_to(index, aloud=gesture.kind in ("tap", "drop"))
        self._is_scrubbing &= gesture.kind in ("press", "drag")

    def shortcut(self, event: pygame.event.Event) -> str:
        is_play = event.key == pygame.K_SPACE and not self.shell.focus.id
        return "play" if is_play else _KEY_BUTTONS.get(event.key, "")

    def key(self, event: pygame.event.Event) -> bool:
        if event.key in _KEY_STEPS:
            self._step(_KEY_STEPS[event.key])
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self._go_to(0 if event.key == pygame.K_HOME else self.playback.last)
        else:
            return False
        return True

    def _step(self, by: int) -> None:
        self._go_to(self.playback.index + by)

    def _go_to(self, index: int, aloud: bool = True) -> None:
        self._has_stepped, self._chosen, self.playback.is_playing = True, "", False
        events = self.playback.go_to(index)
        if aloud and events:
            self.shell.announce(narrate(self.finding.rules, events))
        if aloud:
            self.shell.announce(self._standing())
        self.refresh()

    def _play_or_pause(self) -> None:
        self._has_stepped = True
        self._chosen = self._chosen if self.playback.side_line else ""
        self.playback.play_or_pause()
        if not self.playback.is_playing:
            self.shell.announce(self._standing())

    def _choose(self, key: str) -> None:
        self._chosen, choice = key, self._choices[key]
        side_line = self.finding.win if key == "other" else ()
        self.playback.show(choice.start, choice.move, self.finding.why.cards, side_line)
        self.shell.announce(choice.caption)

    def _try_again(self) -> None:
        self._holder.pause_clock()
        bounds = self.finding.bounds
        start = min(self.playback.index, bounds.won)
        self._holder.open(self._player.library.try_again(self._game, start, bounds.win))

    # The search

    def _search_ended(self) -> None:
        finding = self.finding
        self._choices = choices_of(finding, self._study.is_done)
        if finding.cause:
            self._player.library.note_finding(self._game, finding.cause, finding.why.habit)
        if finding.cause == "mistake":
            before = [
                move for each in self._game.session.actions[: finding.bounds.won + 1] for move in each.moves
            ]
            self._player.puzzles.note_mistake(self._game.id, [*before, finding.played[finding.bounds.won]])
        if finding.outcome == "lost from the start" and finding.why.cards and not self._has_stepped:
            self.playback.go_to(0)
            self.playback.board.named = finding.why.cards
        if self._choices and not self._has_stepped:
            self._choose("played")
        self.refresh()
        if self.canvas.find("button:why") and not self._has_stepped:
            self._explain()
        else:
            told = self._words()
            self.shell.announce(joined.with_stops(told.title, told.text))

    def _explain(self) -> None:
        see = Button("see", say("See the cards"), self.nav.pop, primary=True)
        told = self._words()
        self.nav.push(Dialog(self.shell, told.title, told.text, see))

    # Time

    def work(self, seconds: float) -> None:
        super().work(seconds if self.playback.is_moving or self._is_scrubbing else _SLICE_AT_REST)

    def step(self) -> None:
        if self.playback.step(STEP):
            self.refresh()

    def update(self) -> float:
        if self._study.has_advanced():
            self.refresh()
        ghost_rests = self.playback.board.update_ghost(self.shell.now)
        return 0 if self.playback.is_moving else ghost_rests

    def covered(self) -> None:
        self._is_scrubbing = self.playback.is_playing = False
        self.playback.board.animator.settle()
        self.playback.board.drop_ghost()
        self.step()

    # The screen

    def items(self, ahead: float) -> list[Item]:
        items, split, board = self.canvas.items, self._items_under_cards, self.playback.board
        return items[:split] + board.on_the_ground(ahead) + board.in_the_air(ahead) + items[split:]

    def notice_area(self, canvas: Canvas) -> Box:
        return self._layout.floor

    def compose(self, canvas: Canvas) -> None:
        self._fit()
        board, cards = self.playback.board, Canvas(canvas.look)
        board.paint_places(canvas)
        self._items_under_cards = len(canvas.items)
        Panel(self._layout, self._study, self.playback, self._commands).compose(
            canvas, self._choices, self._chosen
        )
        board.describe(cards, by_keyboard=False)
        canvas.elements += [replace(each, role="image", action=None) for each in cards.elements]

    def _fit(self) -> None:
        board, look = self.playback.board, self.shell.look
        board.animator.animations_off = self.shell.animations_off
        if look is not self._look:
            self._look = look
            self._layout = lay_out_review(look.view, self.finding.rules, self._player.settings.value)
            board.refit(look, self._layout.places)

    def _words(self) -> words.Explanation:
        return words.words_for(self.finding, self.playback.counts, self._study.is_done)

    def _standing(self) -> str:
        return words.where_it_stands(self.finding, self.playback.counts, self.playback.index)
