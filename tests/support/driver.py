"""Plays the whole app through real pygame events, on the desktop host with a clock of the test's own."""

import os
import re
import time
from datetime import date

import pygame

from game.engine.links import parse_link
from game.engine.moves import DRAW, parse_moves
from game.host.base import Pending, Viewport
from game.host.desktop import DesktopHost
from game.solver.jobs import complete
from game.solver.solve import solve
from game.ui.app import App
from game.ui.scenes.table.scene import Table

FRAME = 1 / 60


class WatchedHost(DesktopHost):
    """The real host, but for time; and it keeps what a page would be told."""

    def __init__(self, size, data_dir, server):
        self.time, self.date = 0.0, date.today()
        self.ratio, self.insets, self._own_screen = 1, (0, 0, 0, 0), None
        self.nodes, self.title, self.spoken, self.sounds, self.buzzes, self.emitted = [], "", [], [], [], []
        self.presented, self.errors, self.ads, self.ad_request = [], [], None, Pending(True)
        super().__init__(size, data_dir, server)
        self.system_languages, self.time_locale = (), ""

    def now(self):
        return self.time

    def today(self):
        return self.date

    def _measure(self):
        super()._measure()
        width, height = self.window.size
        self.viewport = Viewport(width, height, self.ratio, self.insets)
        if self.ratio != 1:
            size = (round(width * self.ratio), round(height * self.ratio))
            if not self._own_screen or self._own_screen.get_size() != size:
                self._own_screen = pygame.Surface(size, 0, self.screen)
            self.screen = self._own_screen

    def present(self, areas):
        self.presented += areas

    def publish(self, title, nodes, can_go_back):
        self.title, self.nodes = title, list(nodes)

    def announce(self, text):
        self.spoken.append(text)

    def emit(self, name, detail):
        self.emitted.append((name, detail))

    def play_sound(self, path):
        assert path.exists()
        self.sounds.append(path.stem)

    def vibrate(self, milliseconds):
        self.buzzes.append(milliseconds)

    def seconds_to_midnight(self):
        return 5 * 3600 + 12 * 60 - self.time

    def request_ad(self):
        return None if self.ads is None else self.ad_request

    def show_ad(self):
        self.ads.append(Pending())
        return self.ads[-1]

    def report(self, trace):
        self.errors.append(trace)


class Driver:
    def __init__(self, data_dir, link="", size=(360, 640), server="", finger=True, **host):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        self.data_dir, self.finger, self.expects_errors = data_dir, finger, False
        self._host_options, self.frame_by_frame = host, False
        self._start(link, size, server)

    def _start(self, link, size, server):
        self.host = WatchedHost(size, self.data_dir, server)
        vars(self.host).update(self._host_options)
        pygame.event.clear()
        self.app = App(self.host, parse_link(link))
        self.frame()

    def close(self):
        self.host.close()

    def restart(self, link="", killed=False):
        """Closes the app and opens it again. A killed one gets no chance to save."""
        if not killed:
            self.app.pause_clock()
        size, server = self.host.window.size, self.host.server
        self._host_options["date"] = self.host.date
        self.close()
        self._start(link, size, server)
        return self.settle()

    # Time

    def frame(self, seconds=FRAME):
        self.host.time += seconds if self.host.in_view else 0
        self.host.presented = []
        self.rest = self.app.frame()
        if not self.rest:  # a scene that this frame opened is drawn in the next
            self.rest = self.app.frame()
        if not self.frame_by_frame:  # so that a test can look at any moment
            self.app.shell.chores.finish_all()
            self.rest = 0 if self.app.scene.searches else self.rest
        assert self.expects_errors or not self.host.errors, self.host.errors[0]
        return self

    def wait(self, seconds):
        end = self.host.time + seconds
        while self.host.time < end - 1e-9:
            self.frame(min(max(self.rest, FRAME), end - self.host.time))
        return self

    def settle(self):
        """Until nothing moves. Time stands still for a search, so a slow machine gets the same answer."""
        for _ in range(20_000):
            if self.rest > 0:
                return self
            self.frame(0 if self.app.scene.searches or self.app.is_resting else 3 * FRAME)
        raise AssertionError("the game never came to rest")

    def until(self, words, seconds=30):
        """Waits, in real time, for something that comes from the network."""
        deadline = time.monotonic() + seconds
        while not self.shows(words):
            assert time.monotonic() < deadline, f"no {words!r} in {self.names()}"
            time.sleep(0.005)
            self.frame()
        return self

    # Looking

    @property
    def table(self):
        return next((scene for scene in self.app.stack.scenes if isinstance(scene, Table)), None)

    @property
    def session(self):
        return self.table.session

    def names(self):
        return [node.name for node in self.host.nodes]

    def shows(self, words):
        return any(words in name for name in self.names())

    def node(self, name):
        """By its name, the start of its name, its card or its pile."""
        nodes = sorted(self.host.nodes, key=lambda node: node.role in ("heading", "text"))
        if re.fullmatch(r"\w[CDHS](\d|@\d+)", name):  # where faces repeat
            return next(
                node for node in nodes if node.id == f"card:{self.app.scene.board.position.card_named(name)}"
            )
        found = [node for node in nodes if name in (node.name, node.card) or (node.pile and name == node.id)]
        found = found or [node for node in nodes if re.match(re.escape(name) + r"\b", node.name)]
        assert found, f"no {name!r} in {self.names()}"
        return found[0]

    def at(self, name):
        if not isinstance(name, str):
            return name
        x, y, w, h = self.node(name).box
        return x + w / 2, y + h / 2

    def screenshot(self, path):
        pygame.image.save(self.host.screen, path)

    # Touching

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        return self

    def _pointer(self, kinds, where, finger_id):
        (x, y), (width, height) = self.at(where), self.host.window.size
        if self.finger:
            return self.post(kinds[0], finger_id=finger_id, touch_id=1, x=x / width, y=y / height)
        return self.post(kinds[1], pos=(x, y), button=1, touch=False)

    def down(self, where, finger_id=1):
        return self._pointer((pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN), where, finger_id)

    def move(self, where, finger_id=1):
        return self._pointer((pygame.FINGERMOTION, pygame.MOUSEMOTION), where, finger_id)

    def up(self, where, finger_id=1):
        return self._pointer((pygame.FINGERUP, pygame.MOUSEBUTTONUP), where, finger_id)

    def touch(self, where):
        """A tap, with no wait after it."""
        point = self.at(where)
        return self.down(point).frame().up(point).frame()

    def tap(self, *places):
        for where in places:
            if isinstance(where, str):
                self.reveal(where)
            self.touch(where).settle().wait(0.61 if self.app.shell.taps_twice else 0.26)
        return self

    def slide(self, where, dx, dy):
        """A touch that lifts some way from where it landed, with no wait after it."""
        x, y = self.at(where)
        return self.down((x, y)).frame().move((x + dx, y + dy)).frame().up((x + dx, y + dy)).frame()

    def right_click(self, where):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=self.at(where), button=pygame.BUTTON_RIGHT, touch=False)
        return self.frame()

    def reveal(self, name):
        window, y = self.app.scene.scroll.window, self.at(name)[1] / self.app.shell.look.view.zoom
        if self.node(name).scrolls and not window.y + 2 < y < window.bottom - 20:
            self.post(pygame.MOUSEWHEEL, precise_y=(window.cy - y) / 40).frame()

    def scroll_to_top(self):
        return self.post(pygame.MOUSEWHEEL, precise_y=999).frame()

    def drag(self, card, pile):
        """Carries a card by its top until that lies on the pile, and lets go."""
        x, y, w, h = self.node(card).box
        start = (x + w / 2, y + min(h / 2, 8))
        x, y, w, h = self.cell(pile) if pile.startswith("C") else self.node(f"pile:{pile}").box
        end = (x + w / 2, y + min(h / 2, 30))
        self.down(start).frame().move((start[0], start[1] + 15)).move(end).frame()
        return self.up(end).frame().settle()

    def cell(self, target):
        """The box of "C3", or of the leftmost that is free."""
        board, zoom = self.app.scene.board, self.app.shell.look.view.zoom
        return [side * zoom for side in board.places.cells[board.position.cell_for(target)]]

    def key(self, name, mod=0):
        code = pygame.key.key_code(name) if len(name) > 1 else ord(name.lower())
        letter = name if len(name) == 1 else " " if name == "space" else ""
        return self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=letter).frame()

    def type(self, text):
        for letter in text:
            self.key(letter)
        return self

    def resize(self, size):
        self.host.window.minimum_size = (1, 1)
        self.host.window.size = size
        return self.frame()

    # Playing

    def set(self, **settings):
        self.app.wiring.change_settings(**settings)
        return self.frame()

    def play(self, moves):
        for move in parse_moves(moves) if isinstance(moves, str) else moves:
            if move == DRAW:
                self.touch("pile:stock").settle().wait(0.26 if self.session.rules.mechanics.deals_rows else 0)
            else:
                self.drag(move.card, move.target)
        return self

    def begin(self, count=1):
        """Makes so many moves: draws, or in a game with no stock the first that are legal."""
        for _ in range(count):
            self.play(self.session.rules.legal_moves(self.session.position)[:1])
        return self

    def winning_line(self):
        solution = complete(solve(self.session.rules, self.session.position))
        assert solution.verdict == "winnable"
        return solution.moves

    def play_to_finish(self):
        """With auto-move off, since the solver's line makes every move itself."""
        self.set(auto_move=False).settle()
        for move in self.winning_line():
            if self.session.can_finish:
                break
            self.play([move])
        return self

    def win(self):
        self.play_to_finish()
        if not self.session.won:
            self.touch("Finish")
        return self.settle()
