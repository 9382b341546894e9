"""A seeded model: three devices, each with two windows, against a plain record of what was really played."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import pytest

from game.player import history
from game.player.attempts import Help
from game.player.packed_actions import leads_to
from game.player.storage import StorageError
from tests.support.device import DAY, Device
from tests.support.samples import sample
from tests.support.storage import Killed, MemoryStorage
from tests.support.windows import DAYS, DEALS, GOING_BACK, OPENING, PLAYING, Window


@dataclass(frozen=True)
class Played:
    """What really happened in one game, as far as one device has heard."""

    scores: frozenset  # where it was left: one, unless two devices took it two ways
    won: bool = False
    is_helped: bool = False
    win_times: frozenset = frozenset()
    resets: int = 0  # how often it has been reset, or played on after a reset

    def and_also(self, other):
        if self.won != other.won:
            return self if self.won else other
        is_helped = self.is_helped and other.is_helped if self.won else self.is_helped or other.is_helped
        times, resets = self.win_times | other.win_times, max(self.resets, other.resets)
        return Played(self.scores | other.scores, self.won, is_helped, times, resets)


def disagreement(device, truth):
    """ "" if History and every figure are those of the games really played."""
    rows, figures = list(device.attempts())[::-1], device.figures()
    if {row.id: row.won for row in rows} != {name: game.won for name, game in truth.items()}:
        return "the games"
    for row in rows:
        game = truth[row.id]
        if row.score not in game.scores or (game.won and int(row.seconds) not in game.win_times):
            return f"the score or time of {row}"
        if game.is_helped and row.help == Help.NONE:
            return f"the help of {row}"
    for rules in DEALS:
        counted = [
            r for r in rows if r.id.game == rules.name and not (r.id.uncounted or truth[r.id].resets % 2)
        ]
        wins, ours = [row for row in counted if row.won], figures[rules.name]
        expected = (len(counted), len(wins), sum(int(row.seconds) for row in wins), run_of_wins(counted))
        if (ours.played, ours.won, ours.total_seconds, ours.streak) != expected:
            return f"the tally of {rules.name}"
        if ours.total != sum(row.score for row in counted) * rules.scoring.keeps_total:
            return f"the total of {rules.name}"
        if ours.unaided != sum(row.help == Help.NONE for row in wins):
            return f"the unaided wins of {rules.name}"
    return ""


def run_of_wins(games):
    """Since the last game that was left unwon for another. A daily deal is never left for another."""
    ordinary = [number for number, game in enumerate(games) if not game.id.day]
    given_up = [number for number in ordinary[:-1] if not games[number].won]
    return sum(game.won for game in games[max(given_up, default=0) :])


class TruthfulWindow(Window):
    def expect(self, game, is_news=False):
        """What is true once this is stored."""
        session, truth = game.session, self.machine.truths[-1]
        known = truth.get(game.id)
        if (known and known.won) or not (known or is_news):
            return
        scores, resets = frozenset([session.score * session.rules.scored]), known.resets if known else 0
        is_helped = session.helped or bool(known and known.is_helped)
        times = frozenset([int(session.seconds)] * session.won)
        now = Played(scores, session.won, is_helped, times, resets + resets % 2)
        if not is_news and self.player.tables.find(game.id).resets % 2:  # merely opened
            now = replace(now, resets=resets)
        self.machine.truths.append(truth | {game.id: now})


class Machine:
    def __init__(self, chance, texts=None, truth=None):
        self.chance, self.storage, self.day = chance, MemoryStorage(texts), DAY
        self.truths = [truth or {}]  # what is stored, and then what each action since would make of it
        self.given_up, self.clocks = set(), {}
        self.windows = [TruthfulWindow(self), TruthfulWindow(self)]

    def lines(self):
        device = Device(self.storage.texts)
        return {(row.id, way.actions) for row in device.attempts() for way in device.tables.ways(row)}

    def play(self, window, actions):
        self.chance.choices(list(actions), list(actions.values()))[0](window)

    def play_in_peace(self):
        self.play(self.chance.choice(self.windows), PLAYING | OPENING | GOING_BACK)
        self.truths = self.truths[-1:]

    def play_and_be_killed(self):
        self.storage.writes_to_live = self.chance.randint(0, 4)
        with suppress(Killed):
            self.play(self.chance.choice(self.windows), PLAYING | OPENING)
        self.start_again()

    def play_while_writes_are_refused(self):
        window = self.chance.choice(self.windows)
        self.storage.failing = True
        for _ in range(self.chance.randint(1, 6)):
            self.play(window, PLAYING | OPENING)
            assert not disagreement(window.player, self.truths[-1])
        self.storage.failing = False
        self.storage.writes_to_live = self.chance.choice([None, None, 0, 1, 2, 3, 5])
        try:
            window.player.records.queue.flush()
            self.truths, self.storage.writes_to_live = self.truths[-1:], None
        except Killed:
            self.start_again()

    def start_again(self):
        """Each action is either stored or not, and they are stored in order."""
        self.storage.writes_to_live, device = None, Device(self.storage.texts)
        possible = [truth for truth in self.truths if not disagreement(device, truth)]
        assert possible, disagreement(device, self.truths[-1])
        self.truths, self.windows = possible[:1], [TruthfulWindow(self), TruthfulWindow(self)]

    def until_done(self, action):
        """It may first be killed, or refused."""
        self.storage.writes_to_live = self.chance.choice([None, 0, 1, 2, 4, 8])
        self.storage.failing = self.chance.random() < 0.1
        with suppress(Killed, StorageError):
            action(Device(storage=self.storage, day=self.day))
        self.storage.writes_to_live, self.storage.failing = None, False
        action(self.windows[0].player)

    def reset(self):
        self.until_done(Device.reset_statistics)
        self.truths = [{name: replace(game, resets=game.resets | 1) for name, game in self.truths[0].items()}]

    def restore(self, file, theirs):
        self.until_done(lambda device: device.take(file))
        ours = self.truths[0]
        self.truths = [ours | {name: ours.get(name, game).and_also(game) for name, game in theirs.items()}]
        for window in self.windows:
            window.hear_of_changes()

    def set_the_clock(self):
        self.day = self.chance.choice(DAYS)
        for window in self.windows:
            window.player.day = self.day

    def check(self, lines_before, orders_before):
        truth, device = self.truths[0], Device(self.storage.texts)
        assert not disagreement(self.chance.choice(self.windows).player, truth)
        uncached = Device(self.storage.texts | {"cache": ""}).figures()
        for name, figures in self.windows[0].player.figures().items():
            assert figures == uncached[name]
        rows, lines = list(device.attempts()), self.lines() | self.given_up
        for name, actions in lines_before:
            is_kept = any(name == other and leads_to(actions, more) for other, more in lines)
            assert is_kept or truth[name].won, f"a way of playing {name} was lost"
        for row in rows:
            assert row.won or row.seconds >= self.clocks.get(row.id, 0), "a clock went back"
            assert (
                orders_before is None
                or row.id in orders_before
                or row.order > max([0, *orders_before.values()])
            )
        self.clocks = {row.id: row.seconds for row in rows}
        assert not any("aside" in key for key in self.storage.texts)


@pytest.mark.parametrize("seed", range(sample(2, 40)))
def test_the_figures_are_always_those_of_the_games_really_played(seed, monkeypatch):
    monkeypatch.setattr(history, "UNCACHED", 2)
    chance = Random(seed)
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    machines, backups = [Machine(chance) for _ in range(3)], []
    for _ in range(250):
        number, roll = chance.randrange(3), chance.random()
        machine = machines[number]
        lines, orders = (
            machine.lines(),
            {row.id: row.order for row in Device(machine.storage.texts).attempts()},
        )
        if roll < 0.01:
            other = chance.choice(machines)
            machines[number] = Machine(chance, other.storage.texts, other.truths[0])
            continue
        if roll < 0.025:
            machine.reset()
        elif roll < 0.05:
            machine.set_the_clock()
        elif roll < 0.1:
            backups.append((chance.choice(machine.windows).player.file(), machine.truths[0]))
        elif roll < 0.16 and backups:
            machine.restore(*chance.choice(backups))
            orders = None
        elif roll < 0.23:
            machine.play_and_be_killed()
        elif roll < 0.28:
            machine.play_while_writes_are_refused()
        else:
            machine.play_in_peace()
        machine.check(lines, orders)
    backups += [(machine.windows[0].player.file(), machine.truths[0]) for machine in machines]
    for machine in machines:
        for backup in chance.sample(backups, len(backups)):
            machine.restore(*backup)
        machine.check(set(), None)
    first, *others = (Device(machine.storage.texts) for machine in machines)
    assert sum(each.won for each in first.attempts()) > 2
    for device in others:
        assert (list(device.attempts()), device.figures()) == (list(first.attempts()), first.figures())
