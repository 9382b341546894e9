"""A seeded model: two windows on one storage, with kills, failing writes and a quota."""

import json
from contextlib import suppress
from datetime import date
from functools import lru_cache
from random import Random

import pytest

from game.engine.links import Link
from game.engine.moves import DRAW
from game.player.backup import make_backup, restore
from game.player.player import Player
from game.player.saves import Slot, attempt_of, name_of
from game.player.storage import StorageError
from tests.support.games import KLONDIKE1, VEGAS1, WESTCLIFF
from tests.support.storage import Killed, MemoryStorage, draw, win, winning_line
from tests.support.verdicts import reference_win

DAY = date(2026, 12, 25)
SLOTS = [Slot(KLONDIKE1), Slot(WESTCLIFF), Slot(WESTCLIFF, DAY), Slot(VEGAS1)]
DEALS = (5, 17, 42)
VEGAS_DEAL, VEGAS_WIN = reference_win(VEGAS1)

parsed = lru_cache(maxsize=64)(json.loads)


@lru_cache(maxsize=64)
def lines_in(slot_key, text):
    """Of a save, or a shelf of them."""
    record = parsed(text)
    saves = (save for save in record.get("games", [record]) if save.get("clock_started"))
    return {((slot_key, save["deal"], save["id"][:32]), tuple(save["actions"])) for save in saves}


class Window:
    """Does with a `Player` what the app does."""

    def __init__(self, model):
        self.model, self.chance = model, model.chance
        self.player, self.game = Player(model.storage, lambda: DAY), None
        self.library = self.player.library

    def show(self, game):
        left, self.game = self.game, game
        if left and not (game and game.slot == left.slot):
            self.library.leave(left.slot)
        if game:
            game.win_counted |= self.player.was_won_elsewhere(game)

    def pause(self):
        if self.game and self.game.session.clock_runs:
            before, was_saved = self.model.stored_games(), self.player.records.queue.all_saved
            self.library.save_clock(self.game)
            assert not was_saved or self.model.stored_games() == before, "a pause changed a game"

    def go_to_menu(self):
        self.pause()
        self.show(None)

    def resume(self):
        self.pause()
        slot = self.chance.choice(SLOTS)
        game = self.library.load(slot)
        if slot.day and (not game or game.session.won):
            game = self.library.start_daily(slot.rules, DAY, again=bool(self.player.dailies.result(slot)))
        self.show(game)

    def new_game(self):
        self.pause()
        rules = self.chance.choice(SLOTS).rules
        deal = VEGAS_DEAL if rules == VEGAS1 else self.chance.choice(DEALS)
        link = Link(rules, deal, (DRAW,) * self.chance.randint(0, 1))
        self.show(
            self.library.start(rules, deal)
            if self.chance.random() < 0.7
            else self.library.open_link(link, deal)
        )

    def restart(self):
        if self.game and self.game.day and not self.game.session.won:
            self.pause()
            self.show(self.library.restart_daily(self.game))

    def bring_back(self):
        if self.game and (earlier := self.library.earlier(self.game.slot)):
            self.pause()
            self.show(self.library.bring_back(self.game.slot, self.chance.choice(earlier).id))

    def move(self):
        if self.game and (legal := self.game.session.rules.legal_moves(self.game.session.position)):
            self.act(lambda session: session.play(self.chance.choice(legal)))

    def undo(self):
        if self.game and self.game.session.can_undo:
            self.act(lambda session: session.undo(self.chance.randint(1, 3)))

    def rescue(self):
        if self.game and not self.game.session.won:
            self.act(lambda session: setattr(session, "rescued", True))

    def hint(self):
        if self.game and not self.game.session.won:
            self.act(lambda session: setattr(session, "helped", True))

    def try_again(self):
        if past := self.player.past_games():
            self.pause()
            game = self.library.past_games.load(self.chance.choice(past))
            self.player.note_finding(game, self.chance.choice(["luck", "mistake"]))
            at = self.chance.randrange(len(game.session.history))
            score = self.library.rewound(game, at).session.score
            self.model.scores.setdefault(attempt_of(game.id, game.slot), set()).add(score)
            self.show(self.player.try_again(game, at))

    def win(self):
        def from_the_deal(session):
            had_help = session.helped
            session.undo(len(session.actions))
            session.auto_move, session.helped = False, had_help
            for move in (
                VEGAS_WIN if session.rules == VEGAS1 else winning_line(session.rules, session.position)
            ):
                session.play(move)

        if self.game:
            self.act(from_the_deal)

    def win_in_both_windows(self):
        """While writes fail, so that neither can know of the other's win."""
        if self.game and self.player.records.queue.all_saved:
            storage, other = self.model.storage, next(each for each in self.model.windows if each is not self)
            was_failing, storage.failing, storage.writes_to_live = storage.failing, True, None
            other.show(other.library.load(self.game.slot))
            other.win()
            self.win()
            storage.failing = was_failing

    def act(self, action):
        """A move made after Undo gives up the undone ones, which is the player's own doing."""
        session = self.game.session
        before = self.model.line_of(self.game)
        action(session)
        if self.model.line_of(self.game)[1][: len(before[1])] != before[1] or session.won:
            self.model.given_up.add(before)
        if session.won:
            self.model.given_up.add(self.model.line_of(self.game))
        if session.can_undo and not self.game.uncounted:
            self.model.played.add(attempt_of(self.game.id, self.game.slot))
            if session.won:
                self.model.won.add(attempt_of(self.game.id, self.game.slot))
        is_first_daily_win = self.game.day and session.won and not self.player.dailies.result(self.game.slot)
        attempt, was_saved = attempt_of(self.game.id, self.game.slot), self.player.records.queue.all_saved
        if is_in_total := session.rules.keeps_total and session.clock_started and not self.game.uncounted:
            self.model.scores.setdefault(attempt, set()).add(session.score)
        was_helped = any(save.get("helped") for save in self.model.saves_of(self.game))
        self.player.keep(self.game)
        if was_saved and self.player.records.queue.all_saved:
            stored = self.model.record(self.game.slot.key)
            assert (stored["helped"] or stored["rescued"]) >= was_helped, "help was forgotten"
            assert not session.won or session.helped >= was_helped, "the win hides its help"
        if is_in_total and was_saved and self.player.records.queue.all_saved:
            entered = self.model.entered()
            assert entered[attempt] == session.score, "the total does not follow the game"
            assert self.player.statistics.running_total(VEGAS1) == sum(entered.values())
        if session.clock_started and self.player.records.queue.all_saved:
            assert self.model.line_of(self.game) in self.model.stored_lines(), "a move is not saved, untold"
        if is_first_daily_win and self.player.records.queue.all_saved:
            assert session.seconds >= self.model.clock - 0.01, "the win is quicker than the clock was"
            assert session.rescued >= self.model.rescued, "the win hides a Rescue"

    def think(self):
        if self.game:
            self.game.session.tick(self.chance.uniform(1, 30))

    def back_up(self):
        if self.player.records.queue.all_saved:
            self.model.backups.append(make_backup(self.player))

    def restore(self):
        if self.model.backups:
            self.pause()
            with suppress(StorageError):
                restore(self.player, self.chance.choice(self.model.backups))
            self.hear_of_changes()

    def hear_of_changes(self):
        self.player.records.queue.retry()
        if self.game:
            self.show(self.library.latest(self.game))
            if self.player.was_won_elsewhere(self.game):
                self.show(None)


ACTIONS = {
    Window.move: 30,
    Window.think: 15,
    Window.resume: 10,
    Window.new_game: 8,
    Window.pause: 8,
    Window.bring_back: 6,
    Window.hear_of_changes: 6,
    Window.undo: 5,
    Window.restart: 4,
    Window.go_to_menu: 4,
    Window.restore: 1.5,
    Window.win: 1.2,
    Window.hint: 2,
    Window.try_again: 1.5,
    Window.back_up: 0.7,
    Window.rescue: 0.7,
    Window.win_in_both_windows: 0.3,
}


class Model:
    def __init__(self, seed):
        self.chance, self.storage = Random(seed), MemoryStorage()
        self.windows = [Window(self), Window(self)]
        self.given_up, self.played, self.won, self.backups = set(), set(), set(), []  # by the windows
        self.clock, self.rescued, self.result, self.wins = 0, False, None, 0  # as last stored
        self.scores, self.in_total = {}, set()  # all that each Vegas game has had; the games last stored
        self.storage.after_write = self.check_records
        self.past = {}  # as last stored: whether each game was won

    def line_of(self, game):
        return (game.slot.key, game.session.deal, game.id[:32]), tuple(
            f"{action.kind} {' '.join(map(str, action.moves))}".strip() for action in game.session.actions
        )

    def record(self, key):
        return parsed(self.storage.texts.get(key, "{}"))

    def saves_of(self, game):
        saves = [self.record(game.slot.key), *self.record(game.slot.shelf_key).get("games", [])]
        name = name_of(game.id, game.slot, game.uncounted)
        return [save for save in saves if save and name_of(save["id"], game.slot, save["borrowed"]) == name]

    def stored_games(self):
        return {
            (slot.key, text)
            for slot in SLOTS
            for key in (slot.key, slot.shelf_key)
            if (text := self.storage.texts.get(key))
        }

    def stored_lines(self):
        return set().union(*(lines_in(*each) for each in self.stored_games()))

    def step(self):
        chance, storage = self.chance, self.storage
        if chance.random() < 0.04:
            storage.failing = chance.random() < 0.3
            storage.quota = storage.size + chance.randint(1, 900) if chance.random() < 0.4 else None
        storage.writes_to_live = chance.randint(0, 3) if chance.random() < 0.05 else None
        index = chance.randrange(2)
        window, before = self.windows[index], self.stored_lines()
        was_saved = window.player.records.queue.all_saved
        try:
            chance.choices(list(ACTIONS), list(ACTIONS.values()))[0](window)
        except Killed:
            storage.writes_to_live = None
            self.windows[index] = Window(self)
        if was_saved and not window.player.records.queue.all_saved and window is self.windows[index]:
            assert "may not be saved" in window.player.records.notices[-1]
        window.player.records.notices.clear()
        self.check_games(before, window.library.slots.displaced)
        window.library.slots.displaced.clear()

    def check_games(self, before, told):
        now = self.stored_lines()
        dropped = {(each.slot.key, each.deal) for each in told if each.fate == "dropped" and each.stored}
        for game, actions in before - now:
            kept = any(
                game == other and more[: len(actions)] == actions for other, more in now | self.given_up
            )
            is_finished_daily = game[0] == SLOTS[2].key and self.result
            assert kept or game[:2] in dropped or is_finished_daily, f"{game} was lost unannounced"

    def check_records(self):
        self.check_statistics()
        self.check_daily()
        self.check_total()
        self.check_progress()
        self.check_past_games()

    def check_progress(self):
        for rules in {slot.rules for slot in SLOTS}:
            record = self.record(f"progress-{rules.name}")
            books, games = record.get("books", {}).values(), record.get("games", {})
            assert games.keys() <= self.played
            assert sum(played for book in books for played, _ in book["days"].values()) == len(games)
            assert sum(sum(book["wins"].values()) for book in books) == sum(g["won"] for g in games.values())
            assert sum(sum(book["causes"].values()) for book in books) <= len(record.get("findings", {}))

    def check_past_games(self):
        def name(entry):
            return entry["day"] if "day" in entry and "borrowed" not in entry else entry["id"][:12]

        entries = self.record("past-games").get("games", [])
        past = {name(each): each.get("won", False) for each in entries}
        assert len(past) == len(entries), "a game is in Past games twice"
        assert all(past.get(name, True) >= won for name, won in self.past.items()), "a past win was undone"
        assert self.storage.quota or self.past.keys() <= past.keys(), "a past game was dropped with room left"
        self.past = past

    def check_statistics(self):
        own, others = self.record("statistics"), self.record("statistics-devices").get("others", {})
        tallies = [tally for games in (own.get("games", {}), *others.values()) for tally in games.values()]
        assert all(tally["won"] <= tally["played"] for tally in tallies)
        assert sum(tally["played"] for tally in tallies) <= len(self.played), "a game was counted twice"
        wins = sum(tally["won"] for tally in tallies)
        assert self.wins <= wins <= len(self.won), "a win was lost, or counted twice"
        self.wins = wins
        for slot in SLOTS:
            if (save := self.record(slot.key)) and save["won"] and not save["borrowed"]:
                is_counted = own.get("counted", {}).get(attempt_of(save["id"], slot))
                assert is_counted, "a game was stored as won before its win was counted"

    def entered(self):
        books = self.record("total-vegas1").get("books", {}).values()
        entries = [(attempt, points) for book in books for attempt, (_, points) in book["latest"].items()]
        assert len(dict(entries)) == len(entries), "a game is in the total twice"
        return dict(entries)

    def check_total(self):
        entered, save = self.entered(), self.record(Slot(VEGAS1).key)
        assert all(points in self.scores[attempt] for attempt, points in entered.items())
        assert self.in_total <= entered.keys(), "a game left the total"
        if save and save["clock_started"] and not save["borrowed"]:
            assert attempt_of(save["id"], Slot(VEGAS1)) in entered, "a game was stored before it was entered"
        self.in_total = set(entered)

    def check_daily(self):
        daily = SLOTS[2]
        result = self.record("dailies").get("results", {}).get(daily.key)
        assert not self.result or result == self.result, "the first win stands"
        if not (self.result or result) and (save := self.record(daily.key)):
            clock = self.record(daily.clock_key)
            seconds = max(save["seconds"], clock["seconds"] if clock.get("id") == save["id"] else 0)
            assert seconds >= self.clock, "the daily clock went back"
            assert save["rescued"] >= self.rescued, "a Rescue was forgotten"
            assert not save["won"], "the daily game was stored as won before its result"
            self.clock, self.rescued = seconds, save["rescued"]
        self.result = result


@pytest.mark.parametrize("seeds", [range(start, start + 10) for start in range(0, 20, 10)], ids=str)
def test_no_game_is_lost_unannounced_no_win_counts_twice_and_no_daily_clock_goes_back(seeds):
    for seed in seeds:
        model = Model(seed)
        for _ in range(400):
            model.step()
        assert model.stored_lines()


def test_a_daily_win_as_saving_resumes_does_not_hide_another_windows_rescue():
    storage = MemoryStorage()
    first, second = Player(storage, lambda: DAY), Player(storage, lambda: DAY)
    ours = first.library.start_daily(WESTCLIFF, DAY, again=False)
    storage.failing = True
    draw(first, ours).session.undo()
    storage.failing = False
    theirs = second.library.load(ours.slot)
    theirs.session.rescued = True
    draw(second, theirs)
    assert first.dailies.result(win(first, ours).slot).standing == "rescued"
