"""Everything that is kept for one player, behind one object."""

from game.player.dailies import Dailies
from game.player.library import Library
from game.player.records import Records
from game.player.saves import Game, new_id
from game.player.settings import Kept, Profile, Settings
from game.player.stats import Statistics
from game.player.storage import Storage


class Player:
    def __init__(self, storage: Storage) -> None:
        self.records = Records(storage)
        self.settings = Kept(self.records, "settings", Settings(), "Your settings")
        self.profile = Kept(self.records, "profile", Profile(), "Your profile")
        self.library = Library(self.records, self.settings)
        self.statistics = Statistics(self.records)
        self.dailies = Dailies(self.records)

    def keep(self, game: Game) -> None:
        """Called after every action."""
        self.statistics.count(game)
        self.dailies.record(game, self.settings.value.send_times)
        self.library.save(game)

    def identity(self) -> str:
        """The random id by which the daily server knows this player."""
        self.profile.refresh()
        if not self.profile.value.player:
            self.profile.change(player=new_id())
        return self.profile.value.player

    def first_time(self, pointer: str) -> bool:
        """True once only for each name."""
        seen = self.profile.value.pointers_seen.split()
        if pointer not in seen:
            self.profile.change(pointers_seen=" ".join([*seen, pointer]))
        return pointer not in seen
