"""The one `frame()` that serves every platform and the tests."""

from time import perf_counter

import pygame

from game.engine.links import Link
from game.host.base import (
    ACTIVATE,
    BACK,
    FILE_CHOSEN,
    LEAVING,
    OPEN_LINK,
    REPAINT,
    RETURNED,
    SHARED,
    STORAGE_CHANGED,
    Host,
)
from game.player.own_back import SIDES
from game.player.player import Player
from game.ui.render.art.own_picture import OwnPicture
from game.ui.render.art.palettes import themes_for
from game.ui.render.art.shapes import use_format
from game.ui.render.geometry import View
from game.ui.render.look import Look
from game.ui.scenes.error import ErrorDialog
from game.ui.services.language_choice import LanguageChoice
from game.ui.services.late_imports import import_all
from game.ui.services.play import NO_GAME, SAVE, Play
from game.ui.toolkit.chores import Chores
from game.ui.toolkit.controls import Controls
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.gestures import MOTION_EVENTS
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.overlay import Overlay
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.stage import Stage
from game.ui.toolkit.timestep import Timestep
from game.ui.toolkit.wakefulness import Wakefulness
from game.ui.wiring import Wiring

_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN, ACTIVATE)
_SLICE, _LEAST_SLICE = 0.005, 0.001  # searches get what a frame leaves of the first, and at least the second
_DEALING_SLICE = 0.045  # in place of the first, while the player has nothing to do but wait for a deal


class App:
    def __init__(self, host: Host, link: Link | None = None) -> None:
        self.running = True
        self.stage = Stage(host)
        self._host, self._link = host, link
        self._today, self._timestep = host.today(), Timestep()
        self._has_opened = False  # the first screen has been chosen
        self._is_ready = False  # and drawn
        self._drew_last_frame = False
        self.is_resting = True  # nothing moved in the last frame, and nothing was searched for
        self._language, self._wakefulness = LanguageChoice(host), Wakefulness(host)
        self._assemble()

    @property
    def scene(self) -> Scene:
        return self.stack.top

    def frame(self) -> float:
        """Takes the input, moves time on, and draws what changed. Says how long the game may then rest."""
        try:
            return self._frame()
        except Exception:
            if isinstance(self.scene, ErrorDialog):
                raise
            self._start_over()
            return 0

    def pause_clock(self) -> None:
        """Before the app closes."""
        self.wiring.holder.pause_clock()
        self.wiring.sync.leave_view()

    def _assemble(self) -> None:
        """All that holds a player's data or a scene, from storage."""
        host = self._host
        self.player, self.stack = (
            Player(host.storage, host.today, **host.site.settings),
            SceneStack(self.stage),
        )
        focus, chores = Focus(), Chores()
        self._overlay = Overlay(host, focus, chores, lambda: self.shell.look)
        notices = Notices(host.now, self._overlay.announce)
        self.shell = Shell(
            self.stack,
            notices,
            focus,
            chores,
            self._overlay.announce,
            host.site,
            self._new_look(),
            host.now(),
        )
        self._controls = Controls(self.shell, self.stack)
        self.stack.before_change.append(notices.drop_remark)
        self.wiring = Wiring(host, self.player, self.shell, self.stack, self._language)
        chores.prepare("imports", import_all(host.site.games[0]))
        chores.prepare("sounds", self.wiring.sounds.load())
        self.wiring.holder.on_open.append(self._tell_host_page)
        self.stack.scenes = [self.wiring.screens.menu()]

    def _frame(self) -> float:
        began, events = perf_counter(), self._host.events()
        elapsed, self.shell.now = self._host.now() - self.shell.now, self._host.now()
        self.wiring.sounds.new_frame()
        self._follow_settings_and_screen()
        has_input = any(event.type not in MOTION_EVENTS for event in events)  # a resting palm is never still
        if self.is_resting and (has_input or not events):
            self._follow_date()
        if play := self.wiring.holder.play:
            play.clock.count(elapsed)
        # Nothing moved during a rest, so there is nothing to catch up on.
        for _ in range(self._timestep.advance(0 if self.is_resting else elapsed)):
            self.stage.step()
            self.scene.step()
        if not self._has_opened:
            self._has_opened = True
            self.wiring.links.first_screen(self._link)
        for event in events:
            self._handle(event)
        rest = self._update_and_draw()
        if self.scene.searches:
            whole = _DEALING_SLICE if self.wiring.starter.is_dealing else _SLICE
            self.scene.work(max(whole - (perf_counter() - began), _LEAST_SLICE))
        is_calm, self.is_resting = rest > 0 and self.is_resting and not has_input, rest > 0
        if self.shell.chores and self._do_chores(is_calm):
            rest = 0
        rest = min(rest, self._wakefulness.update(self.wiring.holder.play is not None, events))
        return min(rest, self.wiring.early_picture.work(events, is_at_rest=rest > 0))

    def _do_chores(self, is_calm: bool) -> bool:
        """Says whether another frame is due: for more of them, or for what one has set going."""
        chores, is_pressed = self.shell.chores, self._controls.is_pressed
        chores.work(is_calm and not is_pressed, self.shell.now)
        return bool((chores and not is_pressed) or self.scene.searches or self.player.records.notices)

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == LEAVING:
            self.wiring.holder.save_now()
            self.wiring.sync.leave_view()
        elif event.type == RETURNED:
            self.wiring.sync.come_into_view()
        elif event.type == REPAINT:
            self.stage.repaint()
        elif event.type == OPEN_LINK:
            self.wiring.links.open(event.fragment, event.fresh, is_loading=not self._is_ready)
        elif event.type == STORAGE_CHANGED:
            self.wiring.holder.follow_storage()
        elif event.type == FILE_CHOSEN:
            if not self.scene.take_file(event.data):
                self.wiring.backups.restore(event.data)
        elif event.type == SHARED:
            self.wiring.sharing.tell(event.outcome)
        else:
            self._follow_player(event)

    def _follow_player(self, event: pygame.event.Event) -> None:
        """News goes with a screen that the player leaves. The game's own changes must not cut it short."""
        scene, play = self.scene, self.wiring.holder.play
        if event.type == BACK:
            self.stack.back()
        else:
            self._controls.handle(event)
        if play and event.type in _PRESSES:
            play.is_in_hand = True
        if self.scene is not scene:
            self.shell.notices.drop_news()

    def _update_and_draw(self) -> float:
        self._follow_settings_and_screen()
        if not self._is_ready and (self.wiring.starter.is_dealing or self._language.is_fetching):
            return 0  # the first frame is to show the game that was asked for, in the player's language
        rest = self._update()
        self._draw()
        if not self._is_ready:
            self._is_ready, play = True, self.wiring.holder.play
            self._host.emit("ready", play.detail() if play else NO_GAME)
        return rest

    def _update(self) -> float:
        scene, wiring = self.scene, self.wiring
        is_table_covered = len(self.stack.scenes) > 2  # it lies on the menu
        self.shell.notices.out_of_sight = wiring.holder.play if is_table_covered else None
        parts = (wiring.sender, scene, wiring.holder, wiring.storage_watch, self.shell.notices)
        rest = min([part.update() for part in parts])
        is_calm = self._is_ready and rest > 0 and self.stage.arrived and not self._controls.is_pressed
        rest = min(rest, wiring.sync.update(is_calm))
        busy = self.scene is not scene or scene.searches or not self.stage.arrived or not self.running
        return 0 if busy else max(rest, 0)

    def _draw(self) -> None:
        scene, scenes, look = self.scene, self.stack.scenes, self.shell.look
        # The frame that starts a move has work enough, and would show its cards where they already are.
        self._drew_last_frame = not (scene.has_begun_motion and self._drew_last_frame)
        scene.has_begun_motion, canvas = False, scene.canvas
        if not self._drew_last_frame:
            return
        marks = self._controls.marks()
        notices = self.shell.notices.canvas(look, scene.notice_area(canvas))
        self.stage.draw(scenes, look, self._timestep.ahead, marks, notices.items)
        self._overlay.follow(scene, notices, len(scenes) > 1)

    def _follow_settings_and_screen(self) -> None:
        settings = self.player.settings.value
        self.shell.animations_off = self._host.reduced_motion or settings.speed == "off"
        self.shell.taps_twice = settings.select_then_place
        self.stage.slides = self._is_ready and not self.shell.animations_off
        self._language.follow(settings.language, self.shell.notices)
        if self._look_is_for != self._looks_causes():
            self._controls.let_go()
            self.shell.look = self._new_look()

    def _looks_causes(self) -> object:
        host, settings = self._host, self.player.settings.value
        return host.viewport, host.asked_felt, host.fills_screen, settings, self._language.translator

    def _new_look(self) -> Look:
        """Every scene is composed again for a new look."""
        host, settings = self._host, self.player.settings.value
        self._look_is_for = self._looks_causes()
        use_format(host.screen)
        self.stage.repaint()
        view, size = View.of(host.viewport, settings.text_size), host.screen.get_size()
        themes = themes_for(host.asked_felt or host.site.felt, host.site.accent)
        table = settings.table or ("" if host.asked_felt else host.site.table)
        pixels = self.player.own_back.named(settings.back)
        art = (
            table,
            OwnPicture(pixels, SIDES) if pixels else settings.back,
            settings.four_colour,
            settings.faces,
        )
        return Look(view, size, *art, self._language.translator, themes)

    def _follow_date(self) -> None:
        if self._today != (today := self._host.today()):
            self._today = today
            self.scene.refresh()

    def _tell_host_page(self, play: Play) -> None:
        if self._is_ready:
            play.tell_host_page()

    def _start_over(self) -> None:
        """After an error nothing in memory is trusted, or saved: the game goes on from storage."""
        import traceback  # slow to import, and seldom needed

        self._host.report(traceback.format_exc())
        all_saved = self.player.records.queue.all_saved and not self.shell.chores.is_waiting(SAVE)
        if play := self.wiring.holder.play:
            play.clock.abandon()
        self._assemble()
        self.player.profile.change(at_table=False)
        self.stack.scenes.append(ErrorDialog(self.shell, all_saved))
