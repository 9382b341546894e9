"""One game's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields

from game.player import fields as read

RECENT_WINS = 20


@dataclass
class Tally:
    """The bests mean nothing until a game is won."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    total_seconds: int = 0
    best_seconds: int = 0
    fewest_moves: int = 0
    best_score: int = 0
    recent_seconds: list[int] = field(default_factory=list)  # of the latest wins, the oldest first
    unfinished: list[str] = field(default_factory=list)  # holds "game" while the last game is not won

    def add_game(self, is_daily: bool) -> None:
        """A daily deal takes no other game's place, so it ends no streak."""
        self.played += 1
        if not is_daily:
            self.streak = 0 if "game" in self.unfinished else self.streak
            self.unfinished = sorted({*self.unfinished, "game"})

    def add_win(self, is_daily: bool, seconds: int, moves: int, score: int) -> None:
        self.unfinished = [each for each in self.unfinished if each != ("daily" if is_daily else "game")]
        self.best_seconds = min(self.best_seconds, seconds) if self.won else seconds
        self.fewest_moves = min(self.fewest_moves, moves) if self.won else moves
        self.best_score = max(self.best_score, score)
        self.won += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        self.total_seconds += seconds
        self.recent_seconds = [*self.recent_seconds, seconds][-RECENT_WINS:]


def total(ours: Tally, others: Sequence[Tally]) -> Tally:
    """Of this device and the others."""
    every = [*others, ours]
    winners, won = [each for each in every if each.won], sum(each.won for each in every)
    return Tally(
        played=max(sum(each.played for each in every), won),  # two devices may each have won one game
        won=won,
        streak=ours.streak,
        best_streak=max(each.best_streak for each in every),
        total_seconds=sum(each.total_seconds for each in every),
        best_seconds=min((each.best_seconds for each in winners), default=0),
        fewest_moves=min((each.fewest_moves for each in winners), default=0),
        best_score=max(each.best_score for each in every),
        recent_seconds=[seconds for each in every for seconds in each.recent_seconds][-RECENT_WINS:],
        unfinished=ours.unfinished,
    )


def parse_tally(data: object) -> Tally:
    counts = {
        each.name: read.count(data, each.name) for each in fields(Tally) if isinstance(each.default, int)
    }
    recent = [read.count({"time": each}, "time") for each in read.field(data, "recent_seconds", list)]
    return Tally(**counts, recent_seconds=recent, unfinished=read.texts(data, "unfinished"))
