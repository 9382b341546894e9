"""The milestones. Each is worked out from what is stored already, so old wins count."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.engine.games import DAILY_GAMES, GAMES
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.attempts import AttemptId
from game.player.feats import feats_of_win
from game.player.figures import Figures
from game.player.player import Player
from game.player.puzzles import WEEK


class Milestone(NamedTuple):
    title: str
    how: str
    measure: str  # its name in the tally
    goal: int = 1
    icon: str = "trophy"
    back: str = ""  # what it brings, if anything
    table: str = ""

    @property
    def reward(self) -> str:
        return self.back or self.table

    def is_earned(self, tally: Counter[str]) -> bool:
        return tally[self.measure] >= self.goal


_OF_ANY_GAME = (
    Milestone(say("Ten wins"), say("In any of the games."), "won", 10, back="waves"),
    Milestone(say("A hundred wins"), say("In any of the games."), "won", 100, table="lagoon"),
    Milestone(say("A thousand wins"), say("In any of the games."), "won", 1000, "crown"),
    Milestone(say("Unaided"), say("Win with no Hint, Undo or Rescue."), "unaided", 1, "hand"),
    Milestone(say("A hard one"), say("Win a Hard deal."), "hard", 1, "flame"),
    Milestone(say("Hard and unaided"), say("Win a Hard deal unaided."), "hard unaided", 1, "flame", "rings"),
    Milestone(
        say("A habit dropped"),
        say("Review finds the same mistake three times, and then not once in ten losses."),
        "habit free",
        10,
        "search",
    ),
)
_OF_THE_DAYS = (
    Milestone(say("A daily win"), say("Win a daily deal."), "days", 1, "calendar"),
    Milestone(say("A full week"), say("Win a daily deal for seven days in a row."), "days", WEEK, "calendar"),
    Milestone(say("A full month"), say("Win a daily deal for every day of a month."), "cups", table="plum"),
    Milestone(say("A puzzle solved"), say("Solve a daily puzzle."), "puzzles", 1, "puzzle"),
    Milestone(
        say("A week of puzzles"),
        say("Solve the puzzles of seven days in a row."),
        "puzzles",
        WEEK,
        "puzzle",
        "harlequin",
    ),
)
_CROWN = Milestone(say("A crown"), say("Win all three deals of one day."), "crowns", 1, "crown")
REWARDS = {each.reward: each for each in (*_OF_ANY_GAME, *_OF_THE_DAYS) if each.reward}


def milestones(games: Iterable[Rules]) -> list[Milestone]:
    """Those that can be earned with these games."""
    firsts = {
        each: Milestone(say("First win at {game}", game=each.title), "", f"won {each.name}", 1, "star")
        for each in games
    }
    daily = [rules in firsts for rules in DAILY_GAMES.values()]
    found = list(_OF_ANY_GAME)
    if any(daily):
        found += _OF_THE_DAYS
    if all(daily):
        found.append(_CROWN)
    return [*found, *firsts.values()]


def tally(player: Player) -> Counter[str]:
    counts = _tally({name: figures.feats for name, figures in player.figures().items()})
    counts["puzzles"] = player.puzzles.days_in_a_row()
    return counts


def locked_rewards(player: Player) -> set[str]:
    counts = tally(player)
    return {reward for reward, milestone in REWARDS.items() if not milestone.is_earned(counts)}


def earned_by(player: Player, win: AttemptId, figures: Mapping[str, Figures]) -> list[Milestone]:
    """Those that the player would lack without that win, which the figures have in them."""
    if win.uncounted or not ((attempt := player.history.find(win)) and attempt.won):
        return []
    feats = {name: each.feats for name, each in figures.items()}
    without = feats | {win.game: feats[win.game] - feats_of_win(attempt)}
    now, before = (_tally(each, with_days=bool(win.day)) for each in (feats, without))
    return [each for each in milestones(GAMES.values()) if each.is_earned(now) and not each.is_earned(before)]


def _tally(feats: Mapping[str, Counter[str]], with_days: bool = True) -> Counter[str]:
    counts = Counter({f"won {game}": each["won"] for game, each in feats.items()})
    for name in ("won", "hard", "unaided", "hard unaided"):
        counts[name] = sum(each[name] for each in feats.values())
    counts["habit free"] = max((each["habit free"] for each in feats.values()), default=0)
    if with_days:
        counts.update(_tally_days([feats.get(game, Counter()) for game in DAILY_GAMES]))
    return counts


def _tally_days(games: list[Counter[str]]) -> Counter[str]:
    counts = Counter[str]()
    run = ""
    expected = None
    for name in sorted({name for feats in games for name in feats if name.startswith("days ")}):
        first = date.fromisoformat(name.removeprefix("days ") + "-01")
        some = 0
        every = -1
        for feats in games:
            some, every = some | feats[name], every & feats[name]
        length = 31 if first.month == 12 else (first.replace(month=first.month + 1) - timedelta(1)).day
        days = f"{some:0{length}b}"[::-1]
        run += days if first.toordinal() == expected else f"0{days}"
        expected = first.toordinal() + length
        counts.update(cups=int("0" not in days), crowns=every.bit_count())
    counts["days"] = max(map(len, run.split("0")))
    return counts
