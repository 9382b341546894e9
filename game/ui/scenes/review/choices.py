"""The moves that Review shows on the cards: the one that was played, and one that was not."""

from functools import partial
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.phrases import say
from game.solver.review.finding import Finding
from game.ui.scenes.review.words import move_on_the_cards


class Choice(NamedTuple):
    label: str
    start: int  # in the history
    move: Move
    loses: bool | None  # None for a move that the player is not to blame for
    caption: str


def choices_of(finding: Finding, is_done: bool) -> dict[str, Choice]:
    call = finding.closest_call if is_done else None
    if not call and finding.outcome != "lost":
        return {}
    start = call.index if call else finding.bounds.won
    name = partial(move_on_the_cards, finding.rules, finding.history[start])
    played = finding.played[start]
    caption = say("You played: {move}", move=name(played))
    loses = None if finding.cause == "luck" else not call
    choices = {"played": Choice(say("Your move"), start, played, loses, caption)}
    if call:
        caption = say("This loses: {move}", move=name(call.losing[0]))
        choices["other"] = Choice(say("Losing move"), start, call.losing[0], True, caption)
    elif finding.better:
        is_the_best = finding.cause == "mistake" and finding.is_rival
        first = finding.better[0]
        label = say("Better move") if is_the_best else say("Winning move")
        choices["other"] = Choice(label, start, first, False, say("Instead: {move}", move=name(first)))
    return choices
