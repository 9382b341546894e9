"""The panels that chart the win rate and the winning times."""

from collections.abc import Callable, Sequence
from datetime import date

from game.engine.phrases import say, say_as, say_counted
from game.player.figures import Figures, Period
from game.ui.render.art import charts
from game.ui.render.geometry import Box
from game.ui.render.renderer import item
from game.ui.scenes.statistics import parts
from game.ui.toolkit import formats, joined, widgets
from game.ui.toolkit.canvas import Callback, Canvas
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import TOUCH, Button

_FEWEST_BARS = 12
_MOST_POINTS = 14
_DOT_ROOM = 6  # around the plot, for the dots on its edges


def win_rate(canvas: Canvas, box: Box, figures: Figures, by_month: bool, switch: Callback) -> None:
    by_month = by_month and len(figures.months) > 1
    theme = canvas.theme
    title = say("Win rate by month") if by_month else say("Win rate by day")
    more = canvas.growth(12)
    inside = parts.panel(canvas, box, title, corner=68 + 3 * more if len(figures.months) > 1 else 0)
    if len(figures.months) > 1:
        label = say_as("chart by", "Days") if by_month else say_as("chart by", "Months")
        spot = Box(box.right - 92 - 3 * more, box.y + 2, 84 + 3 * more, TOUCH + more)
        canvas.panel(spot.grown(-4, -8), theme.raised, 14)
        canvas.text(label, spot.cx, spot.cy, 13, theme.ink, "bold", "centre", spot.w - 16)
        canvas.add(Button("periods", label, switch).element(spot, 14))
    periods = (figures.months if by_month else figures.days)[-_MOST_POINTS:]
    if not periods:
        parts.nothing_yet(
            canvas, inside, "calendar", say("From your next game on, each day that you play is charted.")
        )
        return
    name_of = formats.short_month if by_month else formats.short_day
    plot = Box(inside.x + 42 + 3 * more, inside.y + 12, inside.w - 48 - 3 * more, inside.h - 32 - 1.5 * more)
    _plot(canvas, plot, periods, name_of)
    rates = joined.with_semicolons(*(_told(period, name_of) for period in periods))
    canvas.describe("image", say("Chart of the win rate. {rates}", rates=rates), inside, "rate-chart")


def times(canvas: Canvas, box: Box, seconds: list[int]) -> None:
    inside = parts.panel(canvas, box, say("Winning times"))
    if not seconds:
        parts.nothing_yet(
            canvas, inside, "chart-column", say("Win a game, and its time will be charted here.")
        )
        return
    caption = _caption(seconds)
    block = TextBlock(canvas, inside.w, Words(caption, 12, canvas.theme.muted))
    plot = inside._replace(y=inside.y + 6, h=inside.h - 11 - block.height)
    widgets.bars(canvas, plot, seconds + [0] * (_FEWEST_BARS - len(seconds)), seconds.index(min(seconds)))
    block.paint(inside._replace(y=plot.bottom + 8, h=block.height))
    canvas.describe("image", say("Chart of times. {caption}", caption=caption), inside, "chart")


def _plot(canvas: Canvas, plot: Box, periods: Sequence[Period], name_of: Callable[[date], str]) -> None:
    theme = canvas.theme
    px = canvas.view.px
    last = len(periods) - 1
    for halves in range(3):
        y = plot.bottom - plot.h * halves / 2
        parts.rule(canvas, plot.x, y, plot.w)
        canvas.text(formats.percent(halves, 2), plot.x - 10, y, 12, theme.muted, align="right")
    points = tuple(
        (px(_DOT_ROOM + plot.w * (index / last if last else 1)), px(_DOT_ROOM + plot.h * (1 - won / played)))
        for index, (_, played, won) in enumerate(periods)
    )
    x, y, w, h = canvas.rect(plot.grown(_DOT_ROOM, _DOT_ROOM))
    canvas.items.append(item(charts.trend(w, h, points, px(_DOT_ROOM + plot.h), px(2.5), theme.accent), x, y))
    first = name_of(periods[0].first_day)
    latest = _told(periods[-1], name_of)
    foot = plot.bottom + 16 + canvas.growth(12)
    if last and canvas.measure(first, 12) + canvas.measure(latest, 12, "bold") < plot.w:
        canvas.text(first, plot.x, foot, 12, theme.muted)
    canvas.text(latest, plot.right + 6, foot, 12, theme.accent, "bold", "right", plot.w + 48)


def _told(period: Period, name_of: Callable[[date], str]) -> str:
    when = name_of(period.first_day)
    return say("{when}: {won:,} of {played:,}", when=when, won=period.won, played=period.played)


def _caption(times: list[int]) -> str:
    least = formats.clock(min(times))
    most = formats.clock(max(times))
    if least == most:
        return say_counted("One win: {time}", "Last {count} wins: {time}", len(times), time=least)
    return say_counted(
        "Last {count} win: {least} to {most}",
        "Last {count} wins: {least} to {most}",
        len(times),
        least=least,
        most=most,
    )
