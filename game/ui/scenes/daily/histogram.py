"""The chart of a daily deal's times, with the player's own marked."""

from game.engine.phrases import say
from game.player.times import Times
from game.ui.render.geometry import Box
from game.ui.toolkit import joined, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.formats import clock


def paint_histogram(canvas: Canvas, box: Box, times: Times, seconds: float) -> None:
    theme = canvas.theme
    bins = times.bins
    more = canvas.growth(14)
    box, whole = box.grown(0, -more), box
    mine = times.bin_of(int(seconds))
    plot = Box(box.x, box.y + 26, box.w, box.h - 46)
    bar = widgets.bars(canvas, plot, [each.players for each in bins], mine)[mine]
    canvas.panel(Box(bar.cx - 0.75, box.y + 20, 1.5, max(bar.y - box.y - 20, 1)), theme.accent, 0)
    # Translators: marks the player's own time on a chart.
    label = say("You {time}", time=clock(seconds))
    half = canvas.measure(label, 14, "bold") / 2
    x = min(max(bar.cx, box.x + half), box.right - half)
    canvas.text(label, x, box.y + 9 - more / 2, 14, theme.accent, "bold", "centre")

    half_way, y = len(bins) // 2, box.bottom - 8 + more / 2
    canvas.text(
        clock(bins[half_way].start), box.x + box.w * half_way / len(bins), y, 12, theme.muted, align="centre"
    )
    canvas.text(clock(bins[0].start), box.x, y, 12, theme.muted)
    canvas.text(say("{time}+", time=clock(bins[-1].start)), box.right, y, 12, theme.muted, align="right")
    # Translators: one bar of the chart: how many players took that time, or a little more.
    counts = (say("{players} from {time}", players=e.players, time=clock(e.start)) for e in bins if e.players)
    name = say(
        "Histogram of times: {counts}. Yours is {time}",
        counts=joined.with_commas(*counts),
        time=clock(seconds),
    )
    canvas.describe("image", name, whole, "histogram")
