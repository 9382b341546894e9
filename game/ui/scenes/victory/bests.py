"""Which of a win's figures are the player's best."""

from game.engine.phrases import say
from game.player.saves import Game
from game.player.tally import Tally

BEST_WORDS = {
    "time": say("Your best time yet!"),
    "moves": say("Your fewest moves yet!"),
    "score": say("Your best score yet!"),
}


def personal_bests(game: Game, tally: Tally) -> list[str]:
    """The tally has the game in it. A first win beats nothing, and every Vegas win scores the same."""
    session, rules = game.session, game.session.rules
    if game.uncounted or tally.won < 2:
        return []
    is_best = {
        "time": int(session.seconds) == tally.best_seconds,
        "moves": session.move_count == tally.fewest_moves,
        "score": rules.scored and not rules.keeps_total and session.score == tally.best_score,
    }
    return [figure for figure in BEST_WORDS if is_best[figure]]
