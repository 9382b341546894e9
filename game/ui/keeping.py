"""Tells the player where a game that left the table has gone."""

from game.engine.games import GAMES
from game.engine.phrases import say
from game.player.player import Player
from game.player.saves import Game
from game.player.slots import SHELF_LENGTH, Displaced

_GAMES_WORTH_KEEPING = 2


def displaced_words(displaced: Displaced, is_here: bool) -> str:
    """`is_here` if a game of its slot is on the table. A daily deal's number is never told."""
    slot, deal, fate, stored = displaced
    game = slot.rules.title
    if fate == "dropped":
        return say("Earlier games holds {most}, so its oldest has made way.", most=SHELF_LENGTH)
    if not stored:
        return say(
            "Your {game} game before this one is under Earlier games, but that is not saved.", game=game
        )
    if not is_here:
        return say("Another {game} game of yours is kept under that game's Earlier games.", game=game)
    if fate == "forked":
        return say("Another window took this game another way. That is kept: Menu, then Earlier games.")
    if slot.day:
        return say("Your other try is kept: Menu, then Earlier games. The clock runs on.")
    return say("Your {game} game, deal #{deal}, is kept: Menu, then Earlier games.", game=game, deal=deal)


def left_words(left: Game, player: Player) -> str:
    """For a game that stays in its own slot while another kind takes the table; "" if it is not missed."""
    stored = player.library.summary(left.slot)
    if (
        not left.session.clock_runs
        or not stored
        or stored.id != left.id
        or not player.records.queue.all_saved
    ):
        return ""
    if left.day:
        return say("Your daily game is kept: Main menu, then Daily Deal.")
    return say("Your {game} game is kept on the main menu.", game=left.session.rules.title)


def has_much_to_lose(player: Player) -> bool:
    tallies = [player.statistics.tally(rules) for rules in GAMES.values()]
    return any(each.won for each in tallies) or sum(each.played for each in tallies) >= _GAMES_WORTH_KEEPING
