"""A player with storage and a calendar of their own, who exchanges backups with others."""

from datetime import date

from game.player.backup import make_backup, restore
from game.player.backup_file import format_backup, parse_backup
from game.player.player import Player
from game.player.saves import Slot
from tests.support.games import KLONDIKE1, WESTCLIFF
from tests.support.storage import MemoryStorage, win_daily

DAY = date(2026, 12, 25)


class Device(Player):
    def __init__(self, texts=None):
        self.storage, self.day = MemoryStorage(texts), DAY
        super().__init__(self.storage, lambda: self.day)

    def file(self):
        return format_backup(make_backup(self)).encode()

    def take(self, file):
        restore(self, parse_backup(file))
        return self

    def win_dailies(self, days):
        for self.day in days:
            self.tidy()
            win_daily(self, WESTCLIFF, self.day)
        self.day = DAY
        return self

    def deals(self, slot=Slot(KLONDIKE1)):  # noqa: B008
        return [(each.deal, each.moves) for each in (self.library.summary(slot), *self.library.earlier(slot))]

    def figures(self, rules=WESTCLIFF):
        tally = self.statistics.tally(rules)
        return tally.played, tally.won, tally.total_seconds
