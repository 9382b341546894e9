"""Statistics for each game. Every change starts from what is stored, so that two windows add up."""

from dataclasses import asdict, dataclass, field, fields

from game.engine.rules import Rules
from game.player import fields as read
from game.player.records import Records
from game.player.saves import Game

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
    unfinished: list[str] = field(default_factory=list)  # "game", "daily": the last of these is not won yet


@dataclass
class _Book:
    era: int = 1  # goes up with each reset, so that a game in progress is counted afresh
    games: dict[str, Tally] = field(default_factory=dict)


class Statistics:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._book = _Book()

    def tally(self, rules: Rules) -> Tally:
        if self._records.changed("statistics"):
            self._book = self._records.load("statistics", _parse, "Your statistics") or self._book
        return self._book.games.setdefault(rules.name, Tally())

    def count(self, game: Game) -> None:
        """Counts a game as played from its first move, and as won at its first win."""
        session = game.session
        if game.borrowed or game.win_counted or not session.can_undo:
            return
        tally, kind = self.tally(session.rules), "daily" if game.day else "game"
        if game.counted_in == self._book.era and not session.won:
            return
        if game.counted_in != self._book.era:
            game.counted_in = self._book.era
            tally.played += 1
            if kind in tally.unfinished:
                tally.streak = 0
            tally.unfinished = sorted({*tally.unfinished, kind})
        if session.won:
            game.win_counted = True
            tally.unfinished = [each for each in tally.unfinished if each != kind]
            _add_win(
                tally, int(session.seconds), session.move_count, session.score if session.rules.scored else 0
            )
        self._records.save("statistics", asdict(self._book))

    def reset(self) -> None:
        self._book = _Book(self._book.era + 1)
        self._records.save("statistics", asdict(self._book))


def _add_win(tally: Tally, seconds: int, moves: int, score: int) -> None:
    tally.best_seconds = min(tally.best_seconds, seconds) if tally.won else seconds
    tally.fewest_moves = min(tally.fewest_moves, moves) if tally.won else moves
    tally.best_score = max(tally.best_score, score)
    tally.won += 1
    tally.streak += 1
    tally.best_streak = max(tally.best_streak, tally.streak)
    tally.total_seconds += seconds
    tally.recent_seconds = [*tally.recent_seconds, seconds][-RECENT_WINS:]


def _parse(data: read.Data) -> _Book:
    games = read.field(data, "games", dict)
    return _Book(read.count(data, "era"), {name: _parse_tally(each) for name, each in games.items()})


def _parse_tally(data: object) -> Tally:
    counts = {each.name: read.count(data, each.name) for each in fields(Tally) if each.type is int}
    recent = [read.count({"time": each}, "time") for each in read.field(data, "recent_seconds", list)]
    return Tally(**counts, recent_seconds=recent, unfinished=read.texts(data, "unfinished"))
