"""A seeded model: three devices, each with two windows, and two copies of the server, as all goes wrong."""

from contextlib import suppress
from random import Random

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from game.player import history, sync_state
from game.player.packed_actions import leads_to
from game.player.puzzles import PUZZLES, PUZZLES_KEY
from game.player.storage import StorageError
from game.player.sync import changes, client
from game.server.sync import exchange
from tests.support.device import DAY, Device
from tests.support.storage import Killed, MemoryStorage
from tests.support.sync import Service, client_of
from tests.support.windows import DAYS, GOING_BACK, OPENING, PLAYING, Window

ACTIONS = PLAYING | OPENING | GOING_BACK


class Network:
    def __init__(self, chance, database):
        self.chance, self.copies = chance, [Service(database), Service(database)]
        self.delayed, self._statements_to_live = [], -1
        event.listen(database.engine, "before_cursor_execute", self._live)

    def answer(self, url, body):
        roll, server = self.chance.random(), self.chance.choice(self.copies)
        if roll < 0.15:  # it arrives much later: for the first time, or again
            self.delayed.append((url, body))
        if roll < 0.08:
            return 0, ""
        self._statements_to_live = self.chance.randrange(9) if roll > 0.92 else -1
        answer = server.answer(url, body)
        self._statements_to_live = -1
        return (0, "") if 0.15 < roll < 0.25 else answer

    def deliver_a_late_request(self):
        if self.delayed:
            self.copies[0].answer(*self.delayed.pop(self.chance.randrange(len(self.delayed))))

    def _live(self, *_):
        self._statements_to_live -= 1
        if self._statements_to_live == -1:
            raise OperationalError("", None, Exception("the server was killed"))


class Machine:
    def __init__(self, chance, network, given_up, texts=None):
        self.chance, self.network, self.given_up = chance, network, given_up
        self.storage, self.day = MemoryStorage(texts), DAY
        self.start()

    def start(self):
        self.storage.writes_to_live = None
        self.windows, self.talks = [Window(self), Window(self)], {}
        for window in self.windows:
            window.resume()

    def play(self, window):
        self.chance.choices(list(ACTIONS), list(ACTIONS.values()))[0](window)

    def answer_a_puzzle(self, window):
        window.player.puzzles.note_answer(self.chance.choice(DAYS).isoformat(), self.chance.random() < 0.5)

    def reset(self, window):
        window.player.reset_statistics()

    def set_the_clock(self, _):
        self.day = self.chance.choice(DAYS)
        for window in self.windows:
            window.player.day = self.day

    def sync_a_little(self, window):
        """It stops anywhere, and play goes on meanwhile."""
        talk = self.talks.setdefault(window, client_of(window.player).run())
        try:
            for _ in range(self.chance.randint(1, 14)):
                if call := next(talk):
                    call.answer = self.network.answer(call.url, call.body)
        except (StopIteration, client.SyncFailed, StorageError):
            del self.talks[window]
        if self.chance.random() < 0.7:
            window.hear_of_changes()

    def leave(self, window):
        if call := client_of(window.player).parting_call():
            self.network.answer(call.url, call.body)
        self.start()

    def be_killed(self, window):
        self.storage.writes_to_live = self.chance.randint(0, 10)
        with suppress(Killed):
            self.chance.choice([self.play, self.sync_a_little, self.sync_a_little])(window)
        self.start()

    def have_no_room(self, window):
        """Either none at all, or so little that only some writes are refused."""
        self.storage.failing = self.chance.random() < 0.5
        self.storage.quota = self.storage.size + self.chance.randrange(300)
        for _ in range(self.chance.randint(1, 5)):
            self.chance.choice([self.move_on, self.sync_a_little])(window)
        self.storage.failing, self.storage.quota = False, None
        window.player.records.queue.flush()

    def move_on(self, window):
        self.chance.choice([Window.move, Window.new_game, Window.win])(window)


STEPS = {Machine.play: 100, Machine.sync_a_little: 60, Machine.be_killed: 14, Machine.have_no_room: 6}
STEPS |= {Machine.leave: 6, Machine.set_the_clock: 4, Machine.answer_a_puzzle: 4, Machine.reset: 1}


def holdings(machine):
    device = Device(machine.storage.texts)
    rows = list(device.attempts())
    lines = {(row.id, way.actions) for row in rows for way in device.tables.ways(row)}
    return rows, lines


def run_model(seed, database, monkeypatch):
    for module in (client, changes, exchange):
        monkeypatch.setattr(module, "PAGE_ITEMS", 6)
    for module in (client, changes):
        monkeypatch.setattr(module, "ITEMS_AT_A_TIME", 2)
    monkeypatch.setattr(sync_state, "_MOST_NAMES", 8)
    monkeypatch.setattr(history, "UNCACHED", 2)
    # Moves that make way in full storage are gone by design, which would hide any that sync had lost.
    monkeypatch.setattr("game.player.replays.Archive._give_way", lambda *_: False)
    monkeypatch.setattr(
        "game.player.replays.Archive.add_one", lambda self, id_, way: self.add(id_.month, {id_: [way]})
    )
    chance, given_up = Random(seed), set()
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    network = Network(chance, database)
    server = network.copies[0]
    server.restore({})
    machines, dumps = [Machine(chance, network, given_up) for _ in range(3)], [{}]
    for machine in machines * 15:
        machine.play(machine.windows[0])
    server.pair(*(machine.windows[0].player for machine in machines))
    played, won, lines = set(), set(), set()

    def note_what_is_stored(machine):
        rows, ways = holdings(machine)
        played.update(row.id for row in rows)
        won.update(row.id for row in rows if row.won)
        lines.update(ways)

    for _ in range(300):
        machine, roll = chance.choice(machines), chance.random()
        if roll < 0.03:
            dumps.append(server.dump())
        elif roll < 0.045:
            server.restore(chance.choice(dumps))
        elif roll < 0.09:
            network.deliver_a_late_request()
        else:
            before = {row.id for row in holdings(machine)[0]}
            chance.choices(list(STEPS), list(STEPS.values()))[0](machine, chance.choice(machine.windows))
            assert before <= {row.id for row in holdings(machine)[0]}
            note_what_is_stored(machine)

    machines.append(wiped := Machine(chance, network, given_up))
    devices = [Device(storage=machine.storage) for machine in machines]
    server.sync(*devices[:3], *devices[:3])
    server.pair(devices[0], Device(storage=wiped.storage))
    server.traffic.clear()
    server.sync(*devices)
    assert all('"items":{}' in asked and '"items":{}' in answer for asked, answer in server.traffic)
    assert len(played) > 5 and won
    for machine, device in zip(machines, devices, strict=True):
        rows, kept = holdings(machine)
        assert sorted(row.id for row in rows) == sorted(played)
        assert {row.id for row in rows if row.won} == won
        assert (rows, device.figures()) == (holdings(machines[0])[0], devices[0].figures())
        assert device.records.read(PUZZLES_KEY, PUZZLES) == devices[0].records.read(PUZZLES_KEY, PUZZLES)
        for name, actions in lines:
            is_kept = any(name == other and leads_to(actions, more) for other, more in kept | given_up)
            assert is_kept or name in won, f"a way of playing {name} was lost"
        assert not any("aside" in key for key in machine.storage.texts)


@pytest.mark.parametrize("seed", range(3))
def test_the_devices_always_end_equal_with_every_game_once(seed, database, monkeypatch):
    run_model(seed if database.files else 100 + seed, database, monkeypatch)
