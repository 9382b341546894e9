"""Paints a month of daily deals: a ring that fills for each day, and what the whole month has earned."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.engine.games import DAILY_GAMES
from game.engine.phrases import say, say_counted
from game.ui.parts.arc import paint_arc
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.toolkit import formats, widgets
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import TOUCH

_DAY_SCALE = 1.4  # a day's number stays within its ring


class Day(NamedTuple):
    deals: int
    won: int
    begun: int

    @property
    def is_full(self) -> bool:
        return self.won == self.deals


def days_of(month: date) -> list[date]:
    return [day for offset in range(31) if (day := month + timedelta(offset)).month == month.month]


def paint_days(
    flow: Flow,
    days: Mapping[date, Day],
    today: date,
    chosen: date,
    choose: Callable[[date], None],
    height: float,
) -> None:
    """`height` is that of a week's row."""
    canvas, first = flow.canvas.up_to(_DAY_SCALE), min(days)
    spill = max(7 * TOUCH - flow.width, 0) / 2  # into the margins, so that each day is wide enough
    conventions = canvas.look.translate.conventions
    for weekday, cell in enumerate(
        flow.take(20 + canvas.growth(12), 0).grown(spill, 0).across(7), conventions.first_weekday
    ):
        letter = conventions.weekdays[weekday % 7]
        canvas.text(letter, cell.cx, cell.cy, 12, canvas.theme.muted, "bold", "centre")
    blanks = (first.weekday() - conventions.first_weekday) % 7
    weeks = (blanks + len(days) + 6) // 7
    cells = [cell for _ in range(weeks) for cell in flow.take(height, 0).grown(spill, 0).across(7)]
    for (day, standing), cell in zip(days.items(), cells[blanks:], strict=False):
        if day > today:
            canvas.text(str(day.day), cell.cx, cell.cy, 15, widgets.faded(canvas), align="centre")
            continue
        if day == chosen:
            canvas.panel(cell, canvas.theme.raised, 14, canvas.theme.ink, 1.5)
        _paint_day(canvas, cell, day, standing, day == today)
        canvas.add(
            Element(
                f"day:{day}", "option", _name(day, standing), cell, partial(choose, day), 14, day == chosen
            )
        )


def _paint_day(canvas: Canvas, cell: Box, day: date, standing: Day, is_today: bool) -> None:
    theme, side = canvas.theme, min(cell.w, cell.h) * 0.84
    disc = Box(cell.cx, cell.cy, 0, 0).grown(side / 2, side / 2)
    size = max(side * 0.36, 15)
    if standing.is_full:
        canvas.panel(disc, theme.accent, side / 2, (255, 236, 178), 1.5)
        canvas.icon(
            "crown",
            disc.cx,
            disc.cy - side * 0.24 - canvas.growth(5),
            side * 0.32 - canvas.growth(5),
            theme.on_accent,
        )
        canvas.text(str(day.day), disc.cx, disc.cy + side * 0.13, size, theme.on_accent, "bold", "centre")
        return
    canvas.panel(disc, translucent(theme.accent, 56) if standing.won else theme.panel, side / 2)
    if standing.won:
        paint_arc(canvas, disc, side * 0.1, standing.won / standing.deals, theme.accent)
    if standing.begun:
        canvas.panel(Box(disc.cx - 2.5, disc.cy + side * 0.26 + canvas.growth(4), 5, 5), theme.ink, 2.5)
    colour = theme.accent if is_today and not standing.won else theme.ink
    canvas.text(str(day.day), disc.cx, disc.cy, size, colour, "bold", "centre")


def _name(day: date, standing: Day) -> str:
    counts = {"day": formats.day(day), "won": standing.won, "all": standing.deals, "begun": standing.begun}
    if standing.begun:
        return say("{day}, {won} of {all} won, {begun} begun", **counts)
    return say("{day}, {won} of {all} won", **counts)


def paint_trophy(flow: Flow, days: Mapping[date, Day]) -> None:
    """A win on every day earns the cup, and every deal of every day a crown of its own."""
    canvas = flow.canvas
    theme = canvas.theme
    won = sum(bool(day.won) for day in days.values())
    full = sum(day.is_full for day in days.values())
    is_earned, is_perfect = won == len(days), full == len(days)
    if is_perfect:
        note: str
        title = say("A perfect month")
        note = say("Every deal of every day is won.")
    else:
        title = say("A full month") if is_earned else say("{won} of {all} days won", won=won, all=len(days))
        note = _of_crowns(full, max(day.deals for day in days.values()))
    ink = theme.on_accent if is_earned else theme.ink
    words = Words(title, 22, ink, "title"), Words(note, 13, ink if is_earned else theme.muted)
    block = TextBlock(canvas, flow.width - 78, *words)
    box = flow.take(block.height + 22, 2)
    canvas.panel(box, theme.accent if is_earned else theme.panel, 16)
    medal = Box(box.x + 10, box.cy - 24, 48, 48)
    canvas.panel(medal, theme.on_accent if is_earned else theme.raised, 24)
    if won and not is_earned:
        paint_arc(canvas, medal, 4, won / len(days), theme.accent)
    canvas.icon(
        "crown" if is_perfect else "trophy", medal.cx, medal.cy, 25, theme.accent if won else theme.muted
    )
    block.paint(box.moved(70, 0))
    canvas.describe("text", say("{label}: {value}", label=title, value=note), box, "trophy")


def _of_crowns(count: int, deals_a_day: int) -> str:
    if deals_a_day == len(DAILY_GAMES):
        days = say_counted("{count} day with all three", "{count} days with all three", count)
        return days if count else say("Win all three in a day for a crown.")
    days = say_counted("{count} day with a crown", "{count} days with a crown", count)
    return days if count else say("Win a day's every deal for a crown.")
