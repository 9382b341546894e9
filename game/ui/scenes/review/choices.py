"""The moves that Review shows on the cards: the one that was played, and one that was not."""

from functools import partial
from typing import NamedTuple

from game.engine.phrases import say
from game.solver.review.finding import Finding
from game.solver.review.lines import Line
from game.ui.scenes.review.words import better_line, move_on_the_cards


class Choice(NamedTuple):
    label: str
    start: int  # in the history
    line: Line
    loses: bool
    caption: str


def choices_of(finding: Finding, is_done: bool) -> dict[str, Choice]:
    call = finding.closest_call if is_done else None
    if not call and finding.outcome != "lost":
        return {}
    start = call.index if call else finding.bounds.won
    name, played = partial(move_on_the_cards, finding.rules, finding.history[start]), finding.played[start]
    caption = say("You played: {move}", move=name(played))
    choices = {"played": Choice(say("Your move"), start, (played,), not call, caption)}
    if call:
        caption = say("This loses: {move}", move=name(call.losing[0]))
        choices["other"] = Choice(say("Losing move"), start, call.losing[:1], True, caption)
    elif finding.better:
        is_the_best = finding.odds and finding.odds.is_mistake and finding.odds.rivals[0] == finding.better
        label = say("Better move") if is_the_best else say("Winning move")
        choices["other"] = Choice(label, start, finding.better, False, better_line(finding))
    return choices
