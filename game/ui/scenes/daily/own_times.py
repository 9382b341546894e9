"""A daily time beside the player's other times in that game."""

from game.engine.phrases import say, say_counted
from game.player.dailies import COMPARED_WINS
from game.ui.render.geometry import Box
from game.ui.toolkit import formats, joined, widgets
from game.ui.toolkit.flow import Flow

_CHART = 104, 40


def fill_own_times(flow: Flow, others: list[float], seconds: float) -> None:
    if not others:
        flow.text(say("Win this game on another day, and your times are compared here."), 14, muted=True)
        return
    canvas = flow.canvas
    width, height = _CHART
    words = _verdict(others, seconds)
    if canvas.is_enlarged:
        flow.text(words, 14)
        chart = flow.take(height)
    else:
        at = Box(flow.x, flow.y + 1, flow.width - width - 10, 0)
        row = flow.take(max(canvas.paragraph(words, at, 14, canvas.theme.ink), height))
        canvas.describe("text", words, row._replace(w=row.w - width))
        chart = Box(row.right - width, row.y, width, height)
    widgets.bars(canvas, chart, [0] * (COMPARED_WINS - len(others)) + [*others, seconds], COMPARED_WINS)
    times = joined.with_commas(*map(formats.clock, others))
    canvas.describe("image", say("Chart of your other times: {times}", times=times), chart, "chart")


def _verdict(others: list[float], seconds: float) -> str:
    slower = sum(int(each) > int(seconds) for each in others)
    if slower == len(others):
        return say_counted(
            "Faster than your last daily win of this game.",
            "Faster than all of your last {count} daily wins of this game.",
            len(others),
        )
    if slower:
        return say_counted(
            "Faster than {slower} of your last {count} daily win of this game.",
            "Faster than {slower} of your last {count} daily wins of this game.",
            len(others),
            slower=slower,
        )
    return say_counted(
        "Your last daily win of this game took {time}.",
        "The fastest of your last {count} daily wins of this game took {time}.",
        len(others),
        time=formats.clock(min(others)),
    )
