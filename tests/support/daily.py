"""Real wins of daily deals, as the game sends them."""

from functools import cache

from game.engine.games import GAMES
from game.player.daily_deals import daily_deal
from game.solver.jobs import complete
from game.solver.solve import solve


@cache
def winning_moves(game, day):
    rules = GAMES[game]
    return tuple(map(str, complete(solve(rules, rules.deal(daily_deal(rules, day)))).moves))


def win(game, day, player="ann", seconds=200, **changes):
    """The body of a POST."""
    moves = list(winning_moves(game, day))
    return {"player": player, "moves": moves, "seconds": seconds, "rescued": False} | changes
