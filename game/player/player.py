"""Everything that is kept for one player, behind one object."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from game.engine.games import GAMES
from game.player.dailies import Dailies
from game.player.host_pages import HostPages
from game.player.library import Library
from game.player.past_games import PastGame
from game.player.progress import Cause
from game.player.records import Records
from game.player.saves import Game, Slot, attempt_of, name_of, new_id
from game.player.settings import PROFILE, SETTINGS, FieldRecord, Profile, Settings
from game.player.stats import Statistics
from game.player.storage import Storage, StorageError
from game.player.totals import Totals


class Player:
    def __init__(self, storage: Storage, today: Callable[[], date] = date.today, **defaults: Any) -> None:
        """`defaults` are settings, for as long as the player has not chosen their own."""
        self.today = today
        self.records = Records(storage)
        self.settings = FieldRecord(self.records, "settings", SETTINGS, Settings(**defaults))
        self.profile = FieldRecord(self.records, "profile", PROFILE, Profile())
        self.library = Library(self.records, self.settings, today)
        self.totals = Totals(self.records, self.library.slots)
        self.statistics = Statistics(self.records, self.totals, today)
        self.dailies = Dailies(self.records, today)
        self.host_pages = HostPages(self.records)

    def keep(self, game: Game) -> None:
        """Called after every action. The save comes last: until it is stored, a win can be played again."""
        self.records.queue.retry()  # while changes wait, they hide what other windows have stored
        self.library.catch_up(game)
        if game.session.won:
            game.win_counted |= self.was_won_elsewhere(game)
        self.statistics.count(game)
        self.totals.count(game)
        self.dailies.record(game, self.settings.value.send_times)
        self.library.save(game)

    def note_finding(self, game: Game, cause: Cause) -> None:
        """Why Review found that the game was lost. It counts once for each game."""
        rules, name, today = game.session.rules, name_of(game.id, game.slot, game.uncounted), self.today()
        counts = not game.uncounted
        self.records.queue.commit(lambda: self.statistics.progress.note(rules, name, cause, today, counts))

    def try_again(self, game: Game, actions: int) -> Game:
        """The same game, rescued, and saved in its slot at `session.history[actions]`."""
        again = self.library.rewound(game, actions)
        again.win_counted |= game.session.won or self.was_won_elsewhere(game)
        self.keep(again)
        return again

    def past_games(self) -> list[PastGame]:
        """The latest first. One that was given up is left out once it is taken up again."""
        saves = {slot: self.library.slots.current(slot) for slot in map(Slot, GAMES.values())}
        going = {name_of(save["id"], slot, save["borrowed"]) for slot, save in saves.items() if save}
        causes = {rules: self.statistics.progress.findings(rules) for rules in GAMES.values()}

        def is_past(game: PastGame) -> bool:
            is_daily_going = game.slot.day and self.library.summary(game.slot)
            return game.won or not (game.name in going or is_daily_going or self.statistics.is_won(game.name))

        listed = filter(is_past, self.library.past_games.listed())
        return [game._replace(cause=causes[game.slot.rules].get(game.name, "")) for game in listed]

    def was_won_elsewhere(self, game: Game) -> bool:
        """Whether a win of it is on record that this copy of the game knows nothing of."""
        if game.uncounted or game.win_counted:
            return False
        return self.statistics.is_won(attempt_of(game.id, game.slot)) or bool(self.dailies.result(game.slot))

    def tidy(self) -> None:
        """Once a day: drops and archives what is old. If storage refuses, another day will do."""
        self.profile.refresh()
        spared = self.profile.value.last_game
        for change in (lambda: self.library.slots.prune(self.today(), spared), self.dailies.tidy):
            with suppress(StorageError):
                self.records.queue.attempt(change)

    def identity(self) -> str:
        """The random id by which the daily server knows this player."""
        self.profile.refresh()
        if not self.profile.value.player:
            self.profile.change(player=new_id())
        return self.profile.value.player

    def first_time(self, tip: str) -> bool:
        """True once only for each name."""
        if tip not in self.profile.value.pointers_seen.split():
            self.profile.refresh()
        seen = self.profile.value.pointers_seen.split()
        if tip not in seen:
            self.profile.change(pointers_seen=" ".join([*seen, tip]))
        return tip not in seen
