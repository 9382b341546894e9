"""Buttons, bars and tiles, drawn on a canvas."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.engine.phrases import say
from game.host.base import InTap
from game.ui.render.art.surfaces import Colour, translucent
from game.ui.render.geometry import Box, View
from game.ui.toolkit.canvas import SMALLEST_TEXT, Callback, Canvas, Element
from game.ui.toolkit.text_block import TextBlock, Words

TOUCH = 44  # the least side of a control
_BAR = 58  # the thickness of a toolbar
CLEAR = (0, 0, 0, 0)
_SLIGHTLY_MORE = 1.12  # a label that is no wider than this is narrowed, and stays on one line
_CHIP_GROWTH = 30  # in height, for text twice as large
_ICON = 18  # beside a label
_STACKED_WIDTH = 56  # what a toolbar's usual label needs under its icon


class Button(NamedTuple):
    id: str
    label: str
    action: Callback
    icon: str = ""
    primary: bool = False
    disabled: bool = False
    name: str = ""  # for a screen reader, where the label alone says too little
    share: str = ""
    in_tap: InTap = ""

    @property
    def element_id(self) -> str:
        return f"button:{self.id}"

    def element(self, box: Box, radius: float) -> Element:
        return Element(
            self.element_id,
            "button",
            self.name or self.label,
            box,
            self.action,
            radius,
            disabled=self.disabled,
            share=self.share,
            in_tap=self.in_tap,
        )


def pill(canvas: Canvas, box: Box, button: Button, radius: float = 26, size: float = 0) -> None:
    theme = canvas.theme
    canvas.panel(box, theme.accent if button.primary and not button.disabled else theme.raised, radius)
    _paint_label(canvas, box, button, size or _size_of(button))
    canvas.add(button.element(box.at_least(TOUCH), radius))


def pill_width(canvas: Canvas, button: Button, size: float = 0) -> float:
    """With its label on one line."""
    return canvas.measure(button.label, size or _size_of(button), "bold") + _icon_room(canvas, button) + 20


def pill_height(canvas: Canvas, width: float, button: Button, size: float = 0) -> float:
    if not canvas.is_enlarged:
        return TOUCH
    return max(_label(canvas, width, inf, button, size or _size_of(button)).height + 16, TOUCH)


def _size_of(button: Button) -> float:
    return 17 if button.primary else 15


def _ink(canvas: Canvas, button: Button) -> Colour:
    return (
        faded(canvas) if button.disabled else canvas.theme.on_accent if button.primary else canvas.theme.ink
    )


def _icon_size(canvas: Canvas) -> float:
    return _ICON + canvas.growth(8)


def _icon_room(canvas: Canvas, button: Button) -> float:
    return _icon_size(canvas) + (6 if button.label else 0) if button.icon else 0


def _label(canvas: Canvas, width: float, height: float, button: Button, size: float) -> TextBlock:
    room = width - _icon_room(canvas, button) - 16
    lines: Sequence[str] = [button.label]
    if not canvas.is_enlarged:
        lines = canvas.lines_for_label(button.label, SMALLEST_TEXT, room * _SLIGHTLY_MORE)
    size = min(size, 13) if len(lines) > 1 else size
    parts = (Words(line, size, _ink(canvas, button), "bold") for line in lines)
    return TextBlock(canvas, room + 1, *parts, tallest=height - 4)


def _paint_label(canvas: Canvas, box: Box, button: Button, size: float) -> None:
    """In the middle of the box, after its icon."""
    label = _label(canvas, box.w, box.h, button, size)
    icon = _icon_room(canvas, button)
    if icon:
        side = _icon_size(canvas)
        canvas.icon(button.icon, box.cx - (label.width + icon - side) / 2, box.cy, side, _ink(canvas, button))
    label.paint(box.moved(icon / 2, 0), "centre")


def chip(canvas: Canvas, box: Box, button: Button, state: str, size: float) -> None:
    """A pill that may have a second, smaller line, which says what it opens."""
    theme, radius = canvas.theme, min(box.h / 2, 28)
    ink, small = theme.ink, theme.muted
    if button.primary:
        ink = small = theme.on_accent
    canvas.panel(box, theme.accent if button.primary else theme.raised, radius)
    canvas.add(button.element(box, radius))
    canvas = canvas.up_to(1 + (box.h - TOUCH) / _CHIP_GROWTH if state else inf)
    upper, lower = box.cy - 8 - canvas.growth(7), box.cy + 10 + canvas.growth(8)
    canvas.text(button.label, box.cx, upper if state else box.cy, size, ink, "bold", "centre", box.w - 10)
    canvas.text(state, box.cx, lower, 12, small, "bold", "centre", box.w - 18 - canvas.growth(10))


def chip_height(view: View) -> float:
    """For both of its lines."""
    return TOUCH + _CHIP_GROWTH * (view.text_scale - 1)


def round_button(canvas: Canvas, x: float, y: float, button: Button, filled: bool = True) -> None:
    """An icon alone, centred on the point."""
    box = Box(x, y, 0, 0).at_least(TOUCH)
    if filled:
        canvas.panel(box, canvas.theme.accent if button.primary else canvas.theme.raised, TOUCH / 2)
    canvas.icon(button.icon, x, y, 22, _ink(canvas, button))
    canvas.add(button.element(box, TOUCH / 2))


def large_print_button(canvas: Canvas, x: float, y: float, button: Button) -> None:
    """A small letter and a large one, which need no reading. Centred on the point."""
    box, plain = Box(x, y, 0, 0).at_least(TOUCH), canvas.up_to(1)
    canvas.panel(box, canvas.theme.raised, TOUCH / 2)
    plain.text("A", x - 9, y + 2.5, 15, canvas.theme.ink, "bold", "centre")
    plain.text("A", x + 6, y - 1, 25, canvas.theme.ink, "bold", "centre")
    canvas.add(button.element(box, TOUCH / 2))


def stacked_buttons(canvas: Canvas, cells: Sequence[Box], buttons: Sequence[Button]) -> None:
    """Icons over small labels. If one label takes two lines, all the icons make way."""
    theme, rooms = canvas.theme, [cell.w - 6 for cell in cells]
    for fitted in canvas.ever_smaller():
        labels = [
            fitted.lines_for_label(button.label, 12, room * _SLIGHTLY_MORE)
            for button, room in zip(buttons, rooms, strict=True)
        ]
        count, pitch = max(map(len, labels)), fitted.sized(12) + 1.5
        if 23 + count * pitch <= cells[0].h:
            break
    icon, gap = (22, 5) if count == 1 else (19, 3.5)
    for box, room, button, lines in zip(cells, rooms, buttons, labels, strict=True):
        ink = _ink(canvas, button)
        top = box.cy - (icon + gap + count * pitch) / 2
        if button.primary:
            canvas.panel(box, theme.accent, 16)
        canvas.icon(button.icon, box.cx, top + icon / 2, icon, ink)
        for number, line in enumerate(lines):
            y = top + icon + gap + pitch * (number + 0.5)
            fitted.text(line, box.cx, y, 12, ink, "bold", "centre", room)
        canvas.add(button.element(box, 16))


def toolbar_height(view: View, width: float, count: int) -> float:
    """Of one that lies across, with that many buttons. Enlarged labels may need a second row."""
    if view.text_scale > 1 and width / count < _STACKED_WIDTH * view.text_scale:
        return 2 * TOUCH + 8
    return _BAR + 12 * (view.text_scale - 1)


def toolbar(
    canvas: Canvas,
    box: Box,
    buttons: Sequence[Button],
    first: Button | None = None,
    is_mirrored: bool = False,
) -> None:
    """The `first` shows only its icon."""
    canvas.panel(box, canvas.theme.panel, 20)
    inner = box.grown(-4, -4)
    if first:
        across, down = (TOUCH - 4, 0) if box.w > box.h else (0, TOUCH - 4)
        x = box.x + TOUCH / 2 if across else box.cx
        y = box.y + TOUCH / 2 if down else box.cy
        round_button(canvas, x, y, first, filled=False)
        inner = Box(inner.x + across, inner.y + down, inner.w - across, inner.h - down)
    if box.w > box.h > 2 * TOUCH:
        half, step = (len(buttons) + 1) // 2, -1 if is_mirrored else 1
        _in_rows(canvas, inner, buttons[:half][::step], buttons[half:][::step])
        return
    buttons = buttons[::-1] if is_mirrored and box.w > box.h else buttons
    cells = inner.across(len(buttons)) if box.w > box.h else inner.down(len(buttons))
    if box.w > box.h and (first or canvas.is_enlarged):
        # A long label takes from the short ones, down to a touch's width.
        widths = [max(canvas.measure(button.label, 12, "bold") + 6, TOUCH) for button in buttons]
        spare = inner.w - TOUCH * len(widths)
        wanted = sum(widths) - TOUCH * len(widths)
        share = min(spare / wanted, 1) if wanted else 1
        cells = inner.shared([TOUCH + (width - TOUCH) * share for width in widths], 0)
    stacked_buttons(canvas, cells, buttons)


def _in_rows(canvas: Canvas, box: Box, *rows: Sequence[Button]) -> None:
    """The icons stand beside the labels, if there is room for them all."""
    if any(sum(pill_width(canvas, button, 12) for button in row) > box.w for row in rows):
        rows = tuple([button._replace(icon="") for button in row] for row in rows)
    for line, row in zip(box.down(len(rows)), rows, strict=True):
        widths = [pill_width(canvas, button, 12) for button in row]
        share = min(line.w / sum(widths), 1)
        for cell, button in zip(line.shared([width * share for width in widths], 0), row, strict=True):
            if button.primary:
                canvas.panel(cell, canvas.theme.accent, 16)
            _paint_label(canvas, cell.grown(4, 0), button, 12)
            canvas.add(button.element(cell, 16))


def figure(canvas: Canvas, tile: Box, label: str, value: str, is_starred: bool) -> None:
    """A tile with a value over its label."""
    theme = canvas.theme
    gold = theme.accent if is_starred else None
    canvas.panel(tile, theme.raised, 14, gold, 1.5)
    if gold:
        canvas.panel(Box(tile.right - 5, tile.y + 5, 0, 0).grown(9, 9), gold, 9)
        canvas.icon("star", tile.right - 5, tile.y + 5, 12, theme.on_accent)
    upper, lower = tile.cy - 9 - canvas.growth(6), tile.cy + 16 + canvas.growth(8)
    canvas.text(value, tile.cx, upper, 26, gold or theme.ink, "title", "centre", within=tile.w - 10)
    canvas.text(label, tile.cx, lower, 12, theme.muted, "bold", "centre", tile.w - 8)
    canvas.describe("text", say("{label}: {value}", label=label, value=value), tile, f"figure:{label}")


def bars(canvas: Canvas, box: Box, values: Sequence[float], lit: int | None) -> list[Box]:
    """A bar chart standing on the box's foot, with one bar in the accent colour. Gives the bars."""
    theme = canvas.theme
    tallest = max(values) or 1
    drawn = []
    for index, (cell, value) in enumerate(zip(box.across(len(values), 3), values, strict=True)):
        height = max(cell.h * value / tallest, 4 if value else 1.5)
        drawn.append(Box(cell.x, cell.bottom - height, cell.w, height))
        canvas.panel(
            drawn[-1], theme.accent if index == lit else translucent(theme.ink, 110 if value else 40), 3
        )
    return drawn


def faded(canvas: Canvas) -> tuple[int, ...]:
    theme = canvas.theme
    return tuple((2 * ink + 3 * sheet) // 5 for ink, sheet in zip(theme.ink, theme.sheet, strict=False))
