"""The storage of a player who has had three daily deals a day, for years."""

from datetime import date, timedelta
from functools import cache

from game.engine.games import DAILY_GAMES
from game.engine.moves import DRAW
from game.engine.session import Session
from game.player.player import Player
from game.player.saves import Game
from tests.support.storage import MemoryStorage, winning_line

FIRST_DAY = date(2026, 1, 1)


@cache
def _session(rules, won):
    """Every day plays the same deal, since solving thirty years of them would take an hour."""
    session = Session.dealt(rules, 42, auto_move=False)
    line = winning_line(rules, session.position)
    for move in line if won else line[: len(line) // 2] or [DRAW]:
        session.play(move)
    session.seconds = 1234.56
    return session


def play_day(player, day, abandoned=()):
    """With no server, so that every win keeps its moves for as long as it can."""
    player.tidy()
    for rules in DAILY_GAMES.values():
        game = Game(_session(rules, rules not in abandoned), day, on_time=True)
        player.keep(game)
        player.library.leave(game.slot)


def after_days(count, abandons_every=0):
    """The storage, and the last day played."""
    storage, today = MemoryStorage(), [FIRST_DAY]
    player, games = Player(storage, lambda: today[0]), list(DAILY_GAMES.values())
    for number in range(count):
        today[0] = FIRST_DAY + timedelta(number)
        play_day(player, today[0], games[:2] if abandons_every and number % abandons_every == 0 else ())
    return storage, today[0]
