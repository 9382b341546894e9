"""The menu's list of families, a row to each. A row with one game is itself the button."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.render.look import Size
from game.ui.scenes.menu.entries import Entry
from game.ui.scenes.menu.tiles import paint_fan
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import LINE_HEIGHT, Canvas
from game.ui.toolkit.widgets import TOUCH

_ROW, _TITLE, _PADDING = 58, 23, 12
_CARD = Size.of_width(30)
_WORDS_AT = _PADDING + _CARD.w + 11
_CHIP, _CHIP_GAP = 62, 4
_LEAST_WORDS = 96  # with less than this beside them, the chips go below


class _Row(NamedTuple):
    words_width: float
    words_height: float
    note_size: float
    chips_below: bool

    @property
    def height(self) -> float:
        return max(self.words_height + 12, _ROW) + (TOUCH + 8) * self.chips_below


def list_height(canvas: Canvas, entries: Sequence[Entry], width: float) -> float:
    return sum(_measure(canvas, entry, width).height for entry in entries)


def paint_list(canvas: Canvas, box: Box, entries: Sequence[Entry]) -> None:
    """The rows share whatever height is to spare."""
    canvas.panel(box, canvas.theme.panel, 20)
    y, spare = box.y, box.h - list_height(canvas, entries, box.w)
    for entry in entries:
        row = _measure(canvas, entry, box.w)
        if y > box.y:
            line = Box(box.x + _WORDS_AT, y, box.w - _WORDS_AT - _PADDING, 1)
            canvas.panel(line, translucent(canvas.theme.ink, 26), 0)
        height = row.height + spare / len(entries)
        _paint_row(canvas, Box(box.x, y, box.w, height), entry, row)
        y += height


def _chips_width(canvas: Canvas, entry: Entry) -> float:
    words = (each for way in entry.ways for each in (way.button.label, way.meaning))
    chip = max(_CHIP, *(canvas.measure(each, 12, "bold") + 12 for each in words))
    return len(entry.ways) * (chip + _CHIP_GAP) - _CHIP_GAP


def _measure(canvas: Canvas, entry: Entry, width: float) -> _Row:
    room, size = width - _WORDS_AT - _PADDING, 14 if width > 400 else 13 if width > 320 else 12
    beside = room - (_chips_width(canvas, entry) + 2 if len(entry.ways) > 1 else 14)
    chips_below = beside < _LEAST_WORDS
    room = room if chips_below else beside
    height = _TITLE + len(canvas.lines(entry.note, size, room)) * size * LINE_HEIGHT
    return _Row(room, height, size, chips_below)


def _paint_row(canvas: Canvas, box: Box, entry: Entry, row: _Row) -> None:
    theme = canvas.theme
    head = box._replace(h=box.h - (TOUCH + 8) * row.chips_below)
    paint_fan(canvas, entry.cover[:1], box.x + _PADDING, head.cy, _CARD)
    title = Box(box.x + _WORDS_AT, head.cy - row.words_height / 2, row.words_width, _TITLE)
    note = Box(title.x, title.bottom, title.w, row.words_height - _TITLE)
    beside = entry.ways[0].short_state if len(entry.ways) == 1 else ""
    room = title.w - (canvas.measure(beside, 12, "bold") + 9 if beside else 0)
    canvas.text(entry.title, title.x, title.cy, 20, theme.ink, "title", within=room)
    canvas.paragraph(entry.note, note, row.note_size, theme.muted)
    canvas.describe("heading", entry.title, title)
    canvas.describe("text", entry.note, note)
    if len(entry.ways) == 1:
        (way,) = entry.ways
        x = title.x + min(canvas.measure(entry.title, 20, "title"), room) + 9
        state = way.state if x + canvas.measure(way.state, 12, "bold") <= title.right else way.short_state
        canvas.text(state, x, title.cy + 2.5, 12, theme.accent, "bold")
        canvas.icon("chevron-right", box.right - 18, box.cy, 18, theme.muted)
        canvas.add(way.button.element(box, 20))
        return
    width = _chips_width(canvas, entry)
    chips = Box(box.right - 8 - width, box.cy - TOUCH / 2, width, TOUCH)
    if row.chips_below:
        chips = Box(title.x, head.bottom, title.w, TOUCH)
    for cell, way in zip(chips.across(len(entry.ways), _CHIP_GAP), entry.ways, strict=True):
        widgets.chip(canvas, cell, way.button, way.short_state or way.meaning, 13, is_news=bool(way.state))
