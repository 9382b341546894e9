"""The commonest habit behind a player's mistakes, and whether it is getting rarer."""

from game.engine.phrases import say, say_counted
from game.player.figures import Figures
from game.ui.toolkit import joined
from game.ui.toolkit.canvas import Callback, Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.widgets import Button

NAMES = {
    "early-foundation": say("Sending a card up too soon"),
    "spent-place": say("Taking a place that another card needs"),
    "wrong-twin": say("Choosing the wrong one of two like cards"),
    "gap": say("Spending an empty space badly"),
    "passed-card": say("Turning cards over too soon"),
    "regrouped": say("Putting a stock card out of reach"),
    "full-cells": say("Filling the cells too soon"),
}
_LEAST_COMPARED = 3  # reviewed losses, on each side
_PAD = 16


def fill_habit(flow: Flow, figures: Figures, read_more: Callback) -> None:
    """Nothing, until Review has found one."""
    if (habit := figures.commonest_habit) not in NAMES:
        return
    inside = Flow(Canvas(flow.canvas.look), flow.x + _PAD, flow.width - 2 * _PAD, flow.y + 10)

    def fill_words(part: Flow) -> None:
        part.heading(say("Your commonest habit"))
        part.text(NAMES[habit], 17)

    def fill_trend(part: Flow) -> None:
        part.text(_trend(figures, habit), 14, muted=True)
        part.buttons(Button("habit", say("How to avoid it"), read_more, "book-open"), height=44)

    inside.split(fill_words, fill_trend, least=620)
    box = flow.take(inside.y + 4 - flow.y)
    flow.canvas.panel(box, flow.canvas.theme.panel, 20)
    flow.canvas.include(inside.canvas)


def _trend(figures: Figures, habit: str) -> str:
    count, lately, before = figures.habit_trend(habit)
    losses = max(figures.causes.total(), figures.habits[habit])
    share = say_counted(
        "{part:,} of {count:,} reviewed loss",
        "{part:,} of {count:,} reviewed losses",
        losses,
        part=figures.habits[habit],
    )
    if count < _LEAST_COMPARED:
        return joined.with_stops(share, say("Review more games to see whether it gets rarer."))
    slots = {"lately": lately, "before": before, "games": count}
    if lately < before:
        trend = say("It is getting rarer: {lately} of the last {games}, down from {before}.", **slots)
    else:
        trend = say("It is not getting rarer yet: {lately} of the last {games}, after {before}.", **slots)
    return joined.with_stops(share, trend)
