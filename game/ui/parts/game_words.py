"""What the menu and the choice of a game say of one."""

from game.engine.phrases import say, say_as, say_counted
from game.engine.rules import Rules
from game.player.attempts import Attempt
from game.ui.services import manual
from game.ui.toolkit import formats, joined


def variant(rules: Rules) -> str:
    """What sets it apart: how often Hint wins it, or its draw and its passes where they are limited."""
    if rules.graded_by_suits:
        return manual.odds(rules)
    draw = say_counted("Turns {count} card at a time", "Turns {count} cards at a time", rules.mechanics.draw)
    if rules.mechanics.most_redeals is None:
        return draw
    # Translators: times through the stock.
    return joined.with_dots(
        draw, say_counted("{count} pass", "{count} passes", rules.mechanics.most_redeals + 1)
    )


def level(name: str) -> str:
    """As a choice, which may be "any"."""
    return formats.level(name) or say_as("level", "Any")


def progress(going: Attempt) -> str:
    return say("In progress · {time}", time=formats.clock(going.seconds))
