"""A seeded monkey. `python -m tests.support.monkey [EVENTS] [SEED]` runs a long one.

It has the real server, in this process, and a phone with no screen that plays and syncs now and then.
A seed gives the same run each time: see `Monkey.sealed`.
"""

import hashlib
import os
import pkgutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, date, datetime, timedelta
from importlib import import_module
from itertools import count, cycle
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game import ui
from game.engine.games import GAMES
from game.engine.moves import format_moves
from game.host import base
from game.player.packed_actions import leads_to
from game.player.player import Player
from game.player.saves import Slot
from game.player.sync.client import SyncFailed
from game.player.sync.protocol import Invitation
from game.resources import asset
from game.server.database import open_database
from game.solver.jobs import Job, complete
from game.solver.klondike.hints.search import remembered_lines
from game.solver.solve import solve
from game.solver.spider.hints import remembered_plans
from game.ui.board.layout import lay_out
from game.ui.services.deal_rater import known_ratings
from game.ui.services.late_imports import import_all
from game.ui.toolkit.scene import Scene
from tests.support.device import Device
from tests.support.driver import Driver
from tests.support.games import all_cards
from tests.support.storage import win_known_deal
from tests.support.sync import SERVER, Line, Service, client_of
from tests.support.verdicts import reference_win

FIRST_DAY = date(2026, 3, 30)
TICK = 0.0004  # seconds from one look at the processor's clock to the next
SIZES = [(320, 480), (360, 640), (740, 300), (740, 360), (480, 320), (820, 1180), (150, 100)]
KEYS = [
    *"dduhrnmf0123456789x",
    "tab",
    "tab",
    "return",
    "space",
    "escape",
    "left",
    "right",
    "up",
    "down",
    "backspace",
    "end",
    "f1",
]
# Ways from the menu to places that chance seldom finds. A word begins a button's id, or !names a trick.
ERRANDS = [
    "settings sync show-code !rest !pair",
    "settings sync enter-code !pair",
    "settings sync recovery",
    "settings sync",
    "settings language",
    "settings own-back",
    "settings save-backup ok restore-backup",
    "statistics games",
    "statistics milestones",
    "options number",
    "history attempt",
    "daily daily- !near_win finish !leave daily !see_times",
    "!next_game rescue !wait_for_search watch",
    "large-print",
    "how-to-play guide !follow_guide",
    "puzzle",
    "all-games",
    "!near_win finish !rest skip review",
]


def scene_names():
    """Of every scene that can be on screen: the rest are only there to be built on."""
    for module in pkgutil.walk_packages(ui.__path__, "game.ui."):
        import_module(module.name)

    def family(scene):
        return {scene}.union(*map(family, scene.__subclasses__()))

    bases = {"Scene", "Page", "Sheet", "BoardScene", "Victory", "AskingSheet", "_LinkSheet"}
    return {scene.__name__ for scene in family(Scene) if scene.__module__.startswith("game.")} - bases


class _Server(Service):
    def answer(self, url, body):
        response = self.http.get(url) if body is None else self.http.post(url, content=body)
        return response.status_code, response.text


class Monkey:
    def __init__(self, folder, seed, **host):
        self.chance, self.events, self.scenes = Random(seed), 0, Counter()
        self.games, self._tour = Counter(), cycle(GAMES)  # how often each was found with a move made
        self.seen = hashlib.sha256()  # of all that was on screen or spoken, to compare two runs
        self._downloads, self._entropy, self._ticks = folder / "Downloads", Random(f"game {seed}"), count()
        for rules in GAMES.values():  # this, and what a process remembers, change how long a search takes
            complete(import_all(rules))
        known_ratings.clear()
        remembered_lines.clear()
        remembered_plans.clear()
        self._errands, self._day, self.syncs = cycle(ERRANDS), FIRST_DAY, Counter()
        with self.sealed():
            self.server = _Server(open_database(str(folder / "server" / "sync.sqlite3")))
            self.line, self.phone = Line(self.server), Device(day=FIRST_DAY)
            self.phone.now = self.now
            host |= {"server": SERVER, "request": self.line.request, "date": FIRST_DAY}
            self.game = Driver(folder, can_share=True, can_vibrate=True, **host)
        post, frame = self.game.post, self.game.frame

        def counted(kind, **fields):
            self.events += 1
            return post(kind, **fields)

        def watched(*seconds):
            self.server.now = datetime.fromtimestamp(self.now(), UTC)
            frame(*seconds)
            self.scenes[type(self.game.app.scene).__name__] += 1
            return self.game

        self.game.post, self.game.frame = counted, watched

    def close(self):
        self.line.deliver()
        self.game.close()
        self.server.database.engine.dispose()

    def now(self):
        """The time of day, on both devices and on the server."""
        noon = datetime(*self._day.timetuple()[:3], 12, tzinfo=UTC)
        return noon.timestamp() + self.events / 100

    def missed(self):
        return sorted(scene_names() - set(self.scenes))

    @contextmanager
    def sealed(self):
        """The game gets its chance from the seed, a clock that counts, and a Downloads folder in scratch."""

        def clock():
            return next(self._ticks) * TICK

        with ExitStack() as stack:
            for each in (
                patch("os.urandom", self._entropy.randbytes),
                patch("random._urandom", self._entropy.randbytes),  # SystemRandom's
                patch("game.host.desktop.downloads._downloads_folder", lambda: self._downloads),
                patch("pygame.scrap.put_text"),
                patch("os.fsync", lambda _: None),  # a tenth of the time, and no monkey cuts the power
                patch.object(Job.run, "__defaults__", (clock,)),
                patch.object(Player.__init__, "__defaults__", (date.today, self.now)),
            ):
                stack.enter_context(each)
            for name, module in list(sys.modules.items()):
                if name.startswith("game.") and getattr(module, "perf_counter", None) is time.perf_counter:
                    stack.enter_context(patch.object(module, "perf_counter", clock))
            yield

    def run(self, events, roams=False):
        """One that `roams` also runs errands and syncs, which takes twice as long."""
        tricks = {
            self.tap: 40,
            self.drag: 14,
            self.stray: 14,
            self.key: 16,
            self.good_move: 10,
            self.interrupt: 3,
        }
        tricks |= {self.resize: 0.6, self.restart: 0.3, self.near_win: 0.4, self.pause: 2, self.next_game: 1}
        if roams:
            tricks |= {self.errand: 1, self.fault: 0.05, self.drop_file: 0.1, self.look_away: 0.6}
            tricks |= {self.use_phone: 0.5, self.pair: 0.2, self.change_line: 0.4, self.next_game: 2}
        with self.sealed():
            while self.events < events:
                self.chance.choices(list(tricks), list(tricks.values()))[0]()
                host = self.game.frame(self.chance.choice((0, 0.016, 0.05, 0.3))).host
                self.seen.update(repr((host.title, host.nodes, host.spoken[-1:])).encode())
                self.check()
                self._date_downloads()
        return self.scenes

    def _date_downloads(self):
        """They are listed by age, and a disk's clock may or may not tell two apart."""
        for path in self._downloads.glob("*"):
            if path.stat().st_mtime > self.events:
                os.utime(path, (self.events, self.events))

    def check(self):
        if table := self.game.table:
            self.games[table.session.rules.name] += table.session.can_undo
            assert (
                sorted(all_cards(table.session.position))
                == sorted(table.board.sprites.spots)
                == sorted(table.session.rules.mechanics.pack)
            )
            if not table.board.animator.busy:
                assert table.board.animator.position == table.session.position
                assert table.board.sprites.spots == lay_out(table.board.places, table.session.position)

    def point(self):
        nodes = [node for node in self.game.host.nodes if node.role not in ("text", "heading")]
        if nodes and self.chance.random() < 0.9:
            x, y, w, h = self.chance.choice(nodes).box
            return x + self.chance.random() * w, y + self.chance.random() * h
        return tuple(self.chance.uniform(-20, side + 20) for side in self.game.host.window.size)

    def tap(self):
        point = self.point()
        self.game.down(point).up(point)

    def drag(self):
        self.game.down(self.point()).move(self.point()).frame().up(self.point())

    def stray(self):
        """Half a gesture, from a second finger or the mouse as like as not."""
        game = self.game
        game.finger = self.chance.random() < 0.8
        self.chance.choice((game.down, game.move, game.up, game.up, game.up))(
            self.point(), self.chance.randint(1, 2)
        )
        game.finger = True

    def key(self):
        self.game.key(self.chance.choice(KEYS))
        if self.chance.random() < 0.2:
            self.game.key(self.chance.choice("zy"), pygame.KMOD_CTRL)

    def good_move(self):
        if (table := self.game.table) and (legal := table.session.rules.legal_moves(table.session.position)):
            move = self.chance.choice(legal)
            self.game.post(base.ACTIVATE, node=f"card:{move.card}" if move.card else "pile:stock")

    def interrupt(self):
        self.game.post(base.POINTER_CANCEL, finger_id=None).post(
            pygame.MOUSEWHEEL, precise_y=self.chance.uniform(-9, 3)
        )
        self.game.post(self.chance.choice((base.BACK, base.STORAGE_CHANGED, pygame.WINDOWEXPOSED)))

    def resize(self):
        self.game.resize(self.chance.choice(SIZES))

    def pause(self):
        self.game.frame(self.chance.choice((2, 6)))

    def restart(self):
        game = self.game
        before = game.table and (game.session.deal, game.session.position)
        left = game.table and game.table.game
        if not before:
            game.host.date = self.phone.day = self._day = self._day + timedelta(self.chance.randint(0, 1))
        self.line.deliver()  # a closing window waits in real time
        was_cut, self.line.is_cut = self.line.is_cut, True  # a sync may rightly change the table
        game.restart(killed=self.chance.random() < 0.5)
        if before and (game.session.deal, game.session.position) != before:
            self.check_made_way_for_the_phone(left)
        self.line.is_cut = was_cut
        game.post(pygame.WINDOWFOCUSGAINED)

    def check_made_way_for_the_phone(self, left):
        """A sync leaves the cards on screen alone, but a new start opens what it brought. Nothing is lost."""
        tables, now = self.game.app.player.tables, self.game.table.game
        phones = self.phone.tables.find(now.id)
        assert phones and any(
            leads_to(now.saved_as[0], way.actions) for way in self.phone.tables.ways(phones)
        )
        if (row := tables.find(left.id)) and row.order and not row.won:
            assert any(leads_to(left.saved_as[0], way.actions) for way in tables.ways(row))
        else:
            assert (row and row.won) or len(left.session.actions) == 1

    def next_game(self):
        link = f"game={next(self._tour)}&deal={self.chance.randint(1, 1000)}"
        self.game.post(base.OPEN_LINK, fragment=link, fresh=False).frame()
        self.good_move()

    def near_win(self):
        """No monkey wins by itself, so this plays out a daily game, or follows a link to the end of one."""
        game, table = self.game, self.game.frame().table
        rules = self.chance.choice(list(GAMES.values()))
        if table is game.app.scene and table.game.day:
            game.set(auto_move=False)
            for move in complete(solve(table.session.rules, table.session.position, 2000)).moves:
                game.post(base.FOCUS, node=f"card:{move.card}").key(move.target[-1] if move.card else "d")
        else:
            deal, line = reference_win(rules)
            moves = format_moves(line[: -self.chance.randint(1, 6)], ",")
            game.post(base.OPEN_LINK, fragment=f"game={rules.name}&deal={deal}&moves={moves}", fresh=False)

    def press(self, word):
        """If there is such a button."""
        nodes = self.game.frame(0.7).host.nodes
        if ids := [node.id for node in nodes if node.id.removeprefix("button:").startswith(word)]:
            self.game.post(base.ACTIVATE, node=self.chance.choice(ids)).frame()

    def leave(self):
        for _ in self.game.app.stack.scenes[1:]:
            self.game.post(base.BACK).frame()

    def wait_for_search(self):
        for _ in range(100):
            if self.game.app.scene.searches:
                self.game.frame(0)

    def see_times(self):
        slots = (Slot(rules, self._day) for rules in GAMES.values())
        if won := next(filter(self.game.app.player.dailies.result, slots), None):
            self.press(won.key)

    def errand(self):
        self.leave()
        for word in next(self._errands).split():
            if word.startswith("!"):
                getattr(self, word[1:])()
            else:
                self.press(word)

    def follow_guide(self):
        game = self.game.frame()
        while type(game.app.scene).__name__ == "Guide" and self.chance.random() < 0.95:
            for move in game.app.scene.board.lit:
                self.press(f"card:{move.card}" if move.card else "pile:stock")
            game.frame(1)

    def fault(self):
        """The only error that is allowed is this one."""
        game = self.game.frame()
        if type(game.app.scene).__name__ != "ErrorDialog":
            game.expects_errors, game.app.scene.update = True, lambda: 1 / 0
            [error] = game.frame().host.errors
            assert "ZeroDivisionError" in error and "in <lambda>" in error, error
            game.expects_errors, game.host.errors = False, []

    def drop_file(self):
        data = self.chance.choice((self.phone.file, asset("icons/app-180.png").read_bytes))()
        self.game.post(base.FILE_CHOSEN, name="dropped", data=data)

    def look_away(self):
        self.game.post(self.chance.choice((pygame.WINDOWFOCUSLOST, base.LEAVING))).frame()
        if self.chance.random() < 0.5:
            self.use_phone()
        self.game.post(pygame.WINDOWFOCUSGAINED)
        self.rest()

    def rest(self):
        """A sync goes on only while nothing moves."""
        self.game.post(base.POINTER_CANCEL, finger_id=None)
        for _ in range(self.chance.randint(0, 12)):
            self.game.frame(0.2)

    def change_line(self):
        self.line.deliver()
        self.line.held.clear()
        self.line.is_cut, self.line.is_slow = self.chance.random() < 0.2, self.chance.random() < 0.2

    def on_phone(self, talk):
        """None if it was refused, as it may be: the window can delete the server's copy."""
        try:
            answer = self.server.complete(talk)
        except SyncFailed as error:
            self.syncs[str(error)] += 1
            return None
        self.syncs["worked"] += client_of(self.phone).state is not None
        return answer

    def use_phone(self):
        """As a rule it plays on with the game that the window has open."""
        phone, table, chance = self.phone, self.game.table, self.chance
        self.on_phone(client_of(phone).run())
        slot = table.game.slot if table else Slot(chance.choice(list(GAMES.values())))
        if chance.random() < 0.1:
            win_known_deal(phone, slot.rules)
        game = phone.library.load(slot)
        if not game or game.session.won or chance.random() < 0.2:
            game = phone.library.start(slot.rules, chance.randint(1, 1000))
        for _ in range(chance.randint(1, 4)):
            if legal := slot.rules.legal_moves(game.session.position):
                game.session.play(chance.choice(legal))
                phone.library.save(game)
        self.on_phone(client_of(phone).run())

    def pair(self):
        """The phone takes the code on the screen; or the window gets a link or a code, good or bad."""
        game, client = self.game, client_of(self.phone)
        if codes := [node.name for node in game.host.nodes if node.id.endswith(":code")]:
            self.on_phone(client.join(Invitation("join", codes[0])))
            return
        code = self.on_phone(client.invite()) or "B" * 12
        if type(game.app.scene).__name__ == "CodePad":
            game.type(code).key("return")
        else:
            secret = client.state.secret if client.state else "0" * 32
            links = [f"join={code}", f"recover={secret}"] * 3 + [f"join={'B' * 12}", f"recover={secret[:9]}"]
            game.post(base.OPEN_LINK, fragment=self.chance.choice(links), fresh=False)
            if self.chance.random() < 0.8:
                self.press("join")
        self.rest()

    def check_agreement(self):
        """Once both have synced, the window's data and the phone's give the same games and figures."""
        with self.sealed():
            self.game.app.pause_clock()
            window = Player(self.game.host.storage, self.game.host.today)
            client_of(self.phone).leave()
            client_of(window).leave()
            self.server.now += timedelta(1)  # past any limit on tries
            self.server.pair(window, self.phone)
            assert list(window.attempts()) == list(self.phone.attempts())
            assert window.figures() == self.phone.figures()


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Monkey(Path(folder), int(sys.argv[2]) if sys.argv[2:] else 0)) as monkey,
    ):
        total = int(sys.argv[1]) if sys.argv[1:] else 200_000
        for events in [*range(5000, total, 5000), total]:
            visits = monkey.run(events, roams=True)
            print(f"{monkey.events} events in {time.process_time():.0f} s of processor time", flush=True)
        monkey.check_agreement()
        print(f"No error and no card lost. Scenes: {dict(visits.most_common())}")
        print(f"Never reached: {', '.join(monkey.missed()) or 'none'}")
        print(f"Games: {dict(monkey.games.most_common())}")
        print(f"The window made {monkey.line.calls} requests. The phone's: {dict(monkey.syncs)}")
        print(f"All that it saw, hashed: {monkey.seen.hexdigest()}")
