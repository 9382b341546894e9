"""The stack of scenes, and the one `frame()` that serves every platform and the tests."""

from time import perf_counter
from typing import Any

import pygame

from game.engine.errors import BadInput
from game.engine.links import Link, parse_link
from game.host.base import BACK, FILE_CHOSEN, OPEN_LINK, REPAINT, SHARED, STORAGE_CHANGED, Host
from game.player.player import Player
from game.player.saves import Game
from game.player.settings import Settings
from game.resources import asset
from game.ui import keeping, opening
from game.ui.art.shapes import use_format
from game.ui.controls import Controls
from game.ui.courier import Courier
from game.ui.geometry import Point, View
from game.ui.look import Look
from game.ui.notices import Notices
from game.ui.overlay import Overlay
from game.ui.scene import FOREVER, Scene
from game.ui.scenes import backup
from game.ui.scenes.menu import Menu
from game.ui.scenes.table import Table
from game.ui.scenes.tables import table_for
from game.ui.scenes.trouble import Trouble
from game.ui.stage import Stage
from game.ui.timestep import Timestep

_SLICE, _LEAST_SLICE = 0.005, 0.001  # searches get what a frame leaves of the first, and at least the second
_RETRY_SECONDS = 5.0  # between tries to store what storage refused
_SHARING = {"copied": "Link copied", "failed": "The link could not be shared or copied"}


class App:
    def __init__(self, host: Host, link: Link | None = None) -> None:
        self.host = host
        self.running = True
        self.now = host.now()
        self.today = host.today()
        self.player = Player(host.storage, host.today)
        self.player.tidy()
        self.notices = Notices(host)
        self.courier = Courier(host, self.player)
        self.controls = Controls(self)
        self.overlay = Overlay(host)
        self.stage = Stage(host)
        self.scenes: list[Scene] = [Menu(self)]
        self.look = Look(View.of(host.viewport), self.settings)
        self._link = link
        self._timestep = Timestep()
        self._dressed_for: object = None
        self._opened = self._started = False
        self._idle = True
        self._sounded = ("", 0.0)
        self._retry_at = 0.0
        self._host_link = ""  # the deal that the embedding page asked for
        self._has_much_to_lose = False
        self._checked_for: Scene | None = None

    @property
    def settings(self) -> Settings:
        return self.player.settings.value

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def table(self) -> Table | None:
        return next((scene for scene in self.scenes if isinstance(scene, Table)), None)

    @property
    def still(self) -> bool:
        """Whether things should get to their places without moving."""
        return self.host.reduced_motion or self.settings.speed == "off"

    def frame(self) -> float:
        """Takes the input, moves time on, and draws what changed. Says how long the game may then rest."""
        try:
            return self._frame()
        except Exception:
            if isinstance(self.scene, Trouble):
                raise
            self._start_over()
            return 0

    def push(self, scene: Scene) -> None:
        self._show([*self.scenes, scene], (0, 36) if scene.is_sheet else (28, 0))

    def replace(self, scene: Scene) -> None:
        self._show([*self.scenes[:-1], scene], (0, 36) if scene.is_sheet else (28, 0))

    def pop(self) -> None:
        self._show(self.scenes[:-1], (0, 0) if self.scene.is_sheet else (-28, 0))

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.scene.close()

    def home(self) -> None:
        self._show(self.scenes[:1], (-28, 0))

    def play(self, game: Game) -> Table:
        """Lays a game on the table, over the menu."""
        slide = (0, 0) if game.session.events else (28, 0)  # a deal is entrance enough
        left = self.table
        game.win_counted |= self.player.was_won_elsewhere(game)
        table = table_for(self, game)
        self._show([self.scenes[0], table], slide)
        if left and left.game.slot != game.slot and (words := keeping.left_words(left.game, self.player)):
            self.notices.news(words, about=table)
        if self._host_link:
            self.player.host_pages.remember(self._host_link, game)
        if self._started and self.host.embedded:
            self.host.emit("move", table.detail())
        return table

    def follow_storage(self) -> None:
        """Takes up what another window, or a backup, has changed."""
        player = self.player
        player.records.queue.retry()
        player.settings.refresh()
        if table := self.table:
            game = player.library.latest(table.game)
            if game is not table.game:
                table.clock.abandon()
                self.play(game)
            elif player.was_won_elsewhere(game):
                table.clock.abandon()
                self.home()
                self.notices.news("That game has been won in another window.")
        self.courier.hurry()
        self.scene.refresh()

    def change_settings(self, **changes: Any) -> None:
        self.player.settings.change(**changes)
        self.courier.hurry()

    def sound(self, name: str, buzz: int = 0) -> None:
        """Once a frame at most, however many cards move in it."""
        if self._sounded == (sounding := (name, self.now)):
            return
        self._sounded = sounding
        if self.settings.sound:
            self.host.play_sound(asset(f"sounds/{name}.mp3"))
        if buzz and self.settings.vibration:
            self.host.vibrate(buzz)

    def put_away(self) -> None:
        """Stops the clock and saves it: the table is going out of view."""
        if table := self.table:
            table.clock.watch(in_view=False)
        self.player.records.queue.retry()

    def _frame(self) -> float:
        began, events = perf_counter(), self.host.events()
        elapsed, self.now = self.host.now() - self.now, self.host.now()
        self._dress()
        if (events or self._idle) and self.today != (today := self.host.today()):
            self.today = today
            self.player.tidy()
            self.scene.refresh()
        if table := self.table:
            table.clock.count(elapsed)
        # Nothing moved during a rest, so there is nothing to catch up on.
        for _ in range(self._timestep.advance(0 if self._idle else elapsed)):
            self.stage.step()
            self.scene.step()
        if not self._opened:
            self._opened = True
            opening.first_screen(self, self._link)
        for event in events:
            self._handle(event)
        rest = self._update_and_draw()
        self.scene.work(max(_SLICE - (perf_counter() - began), _LEAST_SLICE))
        self._idle = rest > 0
        return rest

    def _update_and_draw(self) -> float:
        if not self._started and opening.DEALING in self.scene.searches:
            return 0  # the first frame is to show the game that was asked for
        rest = self._update()
        self._draw(in_motion=not rest)
        if not self._started:
            self._started = True
            self.host.emit("ready", self.table.detail() if self.table else _NO_GAME)
        return rest

    def _dress(self) -> None:
        """Makes a new look whenever the screen or the settings have changed."""
        wanted = (self.host.viewport, self.settings)
        if wanted != self._dressed_for:
            self._dressed_for = wanted
            self.controls.let_go()
            use_format(self.host.screen)
            self.look = Look(View.of(self.host.viewport), self.settings)
            self.stage.repaint()

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == BACK:
            self.back()
        elif event.type == REPAINT:
            self.stage.repaint()
        elif event.type == OPEN_LINK:
            self._open_link(event.fragment, event.fresh)
        elif event.type == STORAGE_CHANGED:
            self.follow_storage()
        elif event.type == FILE_CHOSEN:
            backup.restore_from(self, event.data)
        elif event.type == SHARED:
            if words := _SHARING.get(event.outcome):
                self.notices.remark(words)
        else:
            self.controls.handle(event)

    def _open_link(self, fragment: str, fresh: bool) -> None:
        try:
            link = parse_link(fragment)
            if self.host.embedded and not fresh:
                self._host_link = str(link) if link and link.deal and not link.moves else ""
            if self._started or not self._host_link or not opening.go_on_in_host_page(self, self._host_link):
                opening.follow(self, link, fresh)
        except BadInput as error:
            self.home()
            self.notices.news(f"That link cannot be opened. {error}.")

    def _update(self) -> float:
        self._dress()
        scene = self.scene
        rests = [self.courier.update(), scene.update()]
        if table := self.table:
            rests.append(table.clock.watch(self.host.in_view and (table.is_in_view)))
        rests += (self._look_after_storage(), self.notices.update())
        busy = self.scene is not scene or scene.searches or not self.stage.arrived or not self.running
        return 0 if busy else max(min(rests), 0)

    def _look_after_storage(self) -> float:
        player, table = self.player, self.table
        if not player.records.queue.all_saved and self.now >= self._retry_at:
            self._retry_at = self.now + _RETRY_SECONDS
            player.records.queue.retry()
        while player.records.notices:
            self.notices.news(player.records.notices.popleft())
        while player.library.slots.displaced:
            displaced = player.library.slots.displaced.popleft()
            is_here = table is not None and table.game.slot == displaced.slot
            self.notices.news(keeping.displaced_words(displaced, is_here), about=table if is_here else None)
        if self.scene is not self._checked_for:
            self._checked_for = self.scene
            self._protect_storage()
        return FOREVER if player.records.queue.all_saved else self._retry_at - self.now

    def _protect_storage(self) -> None:
        if not self._has_much_to_lose and keeping.has_much_to_lose(self.player):
            self._has_much_to_lose = True
            self.host.protect_storage()
        is_a_pause = isinstance(self.scene, Menu) or (
            isinstance(self.scene, Table) and not self.scene.session.clock_started
        )
        is_at_risk = self._has_much_to_lose and self.host.storage_expires and not self.host.embedded
        if is_at_risk and is_a_pause and self.player.first_time("safari"):
            self.push(backup.safari_warning(self))

    def _draw(self, in_motion: bool) -> None:
        self.controls.keep_focus()
        marks = self.controls.marks()
        notices = self.notices.canvas(self.look, self.scene.notice_area(self.scene.canvas))
        self.stage.draw(self.scenes, self.look, self._timestep.ahead, marks, notices.items)
        self.overlay.publish(self.scene, notices, len(self.scenes) > 1, in_motion)

    def _show(self, scenes: list[Scene], slide: Point) -> None:
        self.controls.let_go()
        self.controls.focus = ""
        self.notices.drop_remark()
        before, left, self.scenes = self.scenes, self.table, scenes
        before[-1].searches.pop(opening.DEALING, None)
        before[-1].covered()
        for scene in before:
            if scene not in scenes:
                scene.removed()
                self.notices.forget(scene)
        self.stage.slide_in((0, 0) if self.still or not self._started else slide)
        table = self.table
        if table and (not left or left.game.id != table.game.id):
            self.player.profile.change(at_table=True, last_game=table.game.slot.key)
        elif left and not table:
            self.player.profile.change(at_table=False)
        self.scene.entered()

    def _start_over(self) -> None:
        """After an error nothing in memory is trusted, or saved: the game goes on from storage."""
        import traceback  # slow to import, and seldom needed

        self.host.report(traceback.format_exc())
        saved = self.player.records.queue.all_saved
        if table := self.table:
            table.clock.abandon()
        self.player = Player(self.host.storage, self.host.today)
        self.player.profile.change(at_table=False)
        self.courier, self.controls = Courier(self.host, self.player), Controls(self)
        self.scenes = [Menu(self), Trouble(self, saved)]
        self.stage.repaint()


_NO_GAME: dict[str, object] = {"game": None, "deal": None, "moves": [], "seconds": 0}
