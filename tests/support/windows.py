"""A window of the game that plays at random, for the seeded models."""

from datetime import timedelta

from game.engine.links import Link
from game.engine.moves import DRAW
from game.player.packed_actions import leads_to
from game.player.saves import Slot
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, VEGAS1, WESTCLIFF
from tests.support.storage import winning_line
from tests.support.verdicts import reference_win

VEGAS_DEAL, VEGAS_WIN = reference_win(VEGAS1)
DEALS = {KLONDIKE1: 42, WESTCLIFF: 42, VEGAS1: VEGAS_DEAL}
DAYS = [DAY, DAY + timedelta(1), DAY + timedelta(365), DAY - timedelta(365)]  # that a device may believe in


class Window:
    """Does with a `Player` what the app does."""

    def __init__(self, machine):
        self.machine, self.chance = machine, machine.chance
        self.player, self.game = Device(storage=machine.storage, day=machine.day), None
        self.library = self.player.library

    def show(self, game):
        """As it opens, a game is saved, and an undone win counts for nothing."""
        self.game = game
        if game:
            game.after_win |= self.library.was_won_elsewhere(game)

    def pause(self):
        if self.game and self.game.session.clock_runs:
            self.library.save_clock(self.game)

    def resume(self):
        self.show(self.library.load(Slot(self.chance.choice(list(DEALS)))))

    def daily(self):
        self.show(self.library.daily(WESTCLIFF, self.chance.choice([self.player.day, DAY])))

    def new_game(self):
        rules = self.chance.choice(list(DEALS))
        is_shared = self.chance.random() < 0.15
        link = Link(rules, DEALS[rules], (DRAW,))
        self.show(
            self.library.open_link(link, link.deal) if is_shared else self.library.start(rules, link.deal)
        )

    def restart(self):
        if self.game and not self.game.session.won:
            self.game = self.library.restart(self.game)
            self.expect(self.game)

    def go_on_from_history(self):
        if rows := [row for row in self.player.attempts() if not row.won]:
            row = self.chance.choice(rows)
            self.show(self.library.bring_back(row.id, self.chance.choice(self.player.tables.ways(row))))
            self.expect(self.game)

    def try_again(self):
        if rows := list(self.player.attempts()):
            row = self.chance.choice(rows)
            game = self.library.open(row, self.player.tables.ways(row)[0])
            self.library.note_finding(game, "luck")
            self.machine.given_up.add((game.id, game.replay().actions))
            self.show(self.library.try_again(game, self.chance.randrange(len(game.session.history))))
            self.expect(self.game)

    def move(self):
        if self.game and (legal := self.game.session.rules.legal_moves(self.game.session.position)):
            self.act(lambda session: session.play(self.chance.choice(legal)))

    def undo(self):
        if self.game and self.game.session.can_undo and self.game.session.clock_started:
            self.act(lambda session: session.undo(self.chance.randint(1, 3)))

    def win(self):
        def from_the_deal(session):
            had_help = session.helped
            session.undo(len(session.actions))
            session.auto_move, session.helped = False, had_help
            session.tick(self.chance.randint(1, 500))
            line = VEGAS_WIN if session.rules == VEGAS1 else winning_line(session.rules, session.position)
            for move in line:
                session.play(move)

        if self.game and not self.game.session.won and self.game.session.actions[0].moves == ():
            self.act(from_the_deal)

    def act(self, action):
        game = self.game
        before = game.replay().actions
        action(game.session)
        if not leads_to(before, game.replay().actions):  # a move after Undo gives up the undone ones
            self.machine.given_up.add((game.id, before))
        game.catch_up(self.player.tables.find(game.id) or game.facts())
        self.expect(game, is_news=True)
        self.library.save(game)

    def expect(self, game, is_news=False):
        """For a model that follows what is true once this is stored."""

    def think(self):
        if self.game:
            self.game.session.tick(self.chance.uniform(1, 30))
            self.pause()

    def hear_of_changes(self):
        if self.game:
            self.game = None if self.library.was_won_elsewhere(self.game) else self.library.latest(self.game)


PLAYING = {Window.move: 30, Window.think: 6, Window.undo: 5, Window.win: 6, Window.hear_of_changes: 4}
OPENING = {Window.new_game: 10, Window.resume: 6, Window.daily: 5}
GOING_BACK = {Window.go_on_from_history: 5, Window.restart: 2, Window.try_again: 2}
