"""How every figure that a player sees is made: by adding up attempts, in the order they were begun."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from game.engine.games import GAMES
from game.player.attempts import PLAYED, REVIEWED, TAKEN_UP, TOTALLED, WON, Attempt, Help
from game.player.feats import feats_of_win, note_review
from game.player.level_deals import LEVELS
from game.player.storage.shapes import COUNT, INTEGER, Data, checked

UNRATED = "unrated"
RECENT_WINS, DAYS, MONTHS = 20, 30, 24  # what the charts can show
RECENT_REVIEWS = 20


class Period(NamedTuple):
    first_day: date
    played: int
    won: int  # of those games, whenever that was


@dataclass
class Figures:
    """Of one of the games. The bests mean nothing until it has been won."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    # The run that will be left if the latest game stays unwon when another is begun; -1 if none is open.
    streak_if_given_up: int = -1
    total_seconds: int = 0
    best_seconds: int = 0
    fewest_moves: int = 0
    best_score: int = 0
    recent_seconds: list[int] = field(default_factory=list)  # of the latest wins, the oldest first
    total: int = 0  # of the scores, where they add up
    inherited_scores: dict[str, int] = field(default_factory=dict)  # in that total, by token
    was_reset: bool = False
    # The first release counted none of the rest.
    since: str = ""  # the first day that they cover
    levels: Counter[str] = field(default_factory=Counter)  # of the wins, or UNRATED
    unaided: int = 0  # of those wins
    causes: Counter[str] = field(default_factory=Counter)  # of the losses that were reviewed
    habits: Counter[str] = field(default_factory=Counter)  # behind those that were mistakes
    recent_habits: list[str] = field(default_factory=list)  # of the latest of those losses; "" for none
    played_on: Counter[str] = field(default_factory=Counter)  # by day, "2026-12-25", and by month, "2026-12"
    won_on: Counter[str] = field(default_factory=Counter)
    feats: Counter[str] = field(default_factory=Counter)  # for the milestones

    def add(self, attempt: Attempt) -> None:
        """Takes in the attempt that was begun next, but not what the baseline already has of it."""
        if attempt.id.uncounted:
            return
        self._add_score(attempt)
        self.was_reset |= attempt.resets > 0
        inherited = 0 if attempt.resets else attempt.inherited
        if attempt.won:
            self.feats.update(feats_of_win(attempt, is_in_baseline=bool(inherited & WON)))
        if attempt.finding:
            note_review(self.feats, attempt.habit)
        if attempt.resets % 2:
            return
        is_new_win = attempt.won and not inherited & WON
        if not inherited & PLAYED:
            self._add_game(attempt)
        if is_new_win:
            self._add_win(attempt)
        if attempt.finding and not inherited & REVIEWED:
            self.causes[attempt.finding] += 1
        if attempt.finding:
            self.habits.update(filter(None, [attempt.habit]))
            self.recent_habits = [*self.recent_habits[1 - RECENT_REVIEWS :], attempt.habit]
        if attempt.begun and (is_new_win or not inherited & PLAYED):
            day = attempt.begun.isoformat()
            self.since = min(self.since or day, day)
            for period in (day, day[:7]):
                self.played_on[period] += not inherited & PLAYED
                self.won_on[period] += is_new_win

    def _add_game(self, attempt: Attempt) -> None:
        """A daily deal takes no other game's place, so it ends no run."""
        self.played += 1
        if not attempt.id.day:
            if self.streak_if_given_up >= 0:
                self.streak = self.streak_if_given_up
            self.streak_if_given_up = 0

    def _add_win(self, attempt: Attempt) -> None:
        seconds = int(attempt.seconds)
        self._add_bests(1, seconds, attempt.moves, attempt.score)
        self.total_seconds += seconds
        self.recent_seconds = [*self.recent_seconds[1 - RECENT_WINS :], seconds]
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        is_still_open = attempt.id.day and self.streak_if_given_up >= 0
        self.streak_if_given_up = self.streak_if_given_up + 1 if is_still_open else -1
        self.levels[attempt.level if attempt.level in LEVELS else UNRATED] += 1
        self.unaided += attempt.help == Help.NONE

    def _add_bests(self, wins: int, seconds: int, moves: int, score: int) -> None:
        self.best_seconds = min(self.best_seconds, seconds) if self.won else seconds
        self.fewest_moves = min(self.fewest_moves, moves) if self.won else moves
        self.best_score = max(self.best_score, score)
        self.won += wins
        self.played = max(self.played, self.won)  # an earlier release could count one win on two devices

    def _add_score(self, attempt: Attempt) -> None:
        if attempt.total_resets % 2 or not (
            (rules := GAMES.get(attempt.id.game)) and rules.scoring.keeps_total
        ):
            return
        if attempt.total_resets or not attempt.inherited & TOTALLED:
            self.total += attempt.score - self.inherited_scores.pop(str(attempt.id.token), 0)
        elif attempt.inherited & TAKEN_UP:
            self.total += attempt.score - self.inherited_scores.pop(str(attempt.id.token), attempt.score)

    def inherit(self, part: "Figures") -> None:
        """Takes in a part of the baseline, which comes before every attempt."""
        self.played += part.played
        if part.won:
            self._add_bests(part.won, part.best_seconds, part.fewest_moves, part.best_score)
        self.streak, self.streak_if_given_up = part.streak, part.streak_if_given_up
        self.best_streak = max(self.best_streak, part.best_streak)
        self.total_seconds += part.total_seconds
        self.recent_seconds = (self.recent_seconds + part.recent_seconds)[-RECENT_WINS:]
        scores = part.inherited_scores.items()
        self.total += part.total + sum(score for token, score in scores if token not in self.inherited_scores)
        self.inherited_scores = part.inherited_scores | self.inherited_scores
        self.was_reset |= part.was_reset
        self.since = min(filter(None, (self.since, part.since)), default="")
        self.unaided += part.unaided
        self.feats += Counter(won=part.won, hard=part.levels["hard"], unaided=part.unaided)
        for name in _COUNTERS:
            getattr(self, name).update(getattr(part, name))

    @property
    def commonest_habit(self) -> str:
        return max(sorted(self.habits), key=self.habits.__getitem__, default="")

    def habit_trend(self, habit: str) -> tuple[int, int, int]:
        """Of so many of the latest reviewed losses, how many had it; and how many of as many before them."""
        half = len(self.recent_habits) // 2
        latest_first = self.recent_habits[::-1]
        return half, latest_first[:half].count(habit), latest_first[half : 2 * half].count(habit)

    @property
    def days(self) -> list[Period]:
        """The latest on which a game was begun, the oldest first."""
        return [self._period(day, day) for day in self._played_in("2026-12-25")[-DAYS:]]

    @property
    def months(self) -> list[Period]:
        return [self._period(month, f"{month}-01") for month in self._played_in("2026-12")[-MONTHS:]]

    def _played_in(self, like: str) -> list[str]:
        return sorted(key for key, games in self.played_on.items() if games and len(key) == len(like))

    def _period(self, key: str, first_day: str) -> Period:
        played = self.played_on[key]
        return Period(date.fromisoformat(first_day), played, min(self.won_on[key], played))

    def dumped(self) -> Data:
        """A copy, without the periods that no chart shows, or any field that is as it began."""
        past = {*self._played_in("2026-12-25")[:-DAYS], *self._played_in("2026-12")[:-MONTHS]}
        return {
            name: {key: value[key] for key in value if key not in past} if isinstance(value, dict) else value
            for name, value in vars(self).items()
            if value != vars(_NONE)[name]
        }

    @classmethod
    def parse(cls, data: object) -> "Figures":
        stored = checked(data, _SHAPE)
        figures = cls(**{name: type(value)(stored.get(name, value)) for name, value in vars(_NONE).items()})
        days = [*filter(None, [figures.since]), *(f"{key}-01"[:10] for key in figures.played_on)]
        checked(days, [date])
        return figures


_NONE = Figures()
_COUNTERS = ("levels", "causes", "habits", "played_on", "won_on", "feats")
_SHAPE = (
    {f"{name}?": COUNT for name in vars(_NONE)}
    | {f"{name}?": {str: COUNT} for name in _COUNTERS}
    | {"streak_if_given_up?": INTEGER, "recent_seconds?": [COUNT], "since?": str, "was_reset?": bool}
    | {"recent_habits?": [str]}
    | {"best_score?": INTEGER, "total?": INTEGER, "inherited_scores?": {str: INTEGER}}
)


def streak_days(attempts: Iterable[Attempt]) -> set[date]:
    """Those on which a daily deal was won that was begun on its day. A reset leaves them."""
    return {row.id.dealt for row in attempts if row.won and row.on_time and not row.id.uncounted}


def daily_streak(today: date, counts: Callable[[date], bool], known: range) -> range:
    """The days in a row, as ordinals, up to today, or to yesterday while today is still open.

    `known` is a run of days that all count, which spares asking about each.
    """
    last = day = today.toordinal() - (not counts(today))
    while day > 0 and (day in known or counts(date.fromordinal(day))):
        day = (known.start if day in known else day) - 1
    return range(day + 1, last + 1)
