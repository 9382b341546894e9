"""Buttons, bars and tiles, drawn on a canvas."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.engine.phrases import say
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.toolkit.canvas import SMALLEST_TEXT, Action, Canvas, Element

TOUCH = 44  # the least side of a control
BAR = 58  # the thickness of a toolbar
CLEAR = (0, 0, 0, 0)
_SLIGHTLY_MORE = 1.12  # a label that is no wider than this is narrowed, and stays on one line


class Button(NamedTuple):
    id: str
    label: str
    action: Action
    icon: str = ""
    primary: bool = False
    disabled: bool = False
    name: str = ""  # for a screen reader, where the label alone says too little
    share: str = ""
    picks_file: bool = False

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
            picks_file=self.picks_file,
        )


def pill(canvas: Canvas, box: Box, button: Button, radius: float = 26, size: float = 0) -> None:
    theme = canvas.theme
    ink = theme.on_accent if button.primary else theme.ink
    if button.disabled:
        ink = faded(canvas)
    canvas.panel(box, theme.accent if button.primary and not button.disabled else theme.raised, radius)
    size, icon = size or (17 if button.primary else 15), (24 if button.label else 18) if button.icon else 0
    room = box.w - icon - 16
    lines = canvas.lines_for_label(button.label, SMALLEST_TEXT, room * _SLIGHTLY_MORE)
    size = min(size, 14) if len(lines) > 1 else size
    width = min(max(canvas.measure(line, size, "bold") for line in lines), room)
    left = box.cx - (width + icon) / 2
    if icon:
        canvas.icon(button.icon, left + 9, box.cy, 18, ink)
    for number, line in enumerate(lines):
        y = box.cy + 16 * (number - (len(lines) - 1) / 2)
        canvas.text(line, left + icon + width / 2, y, size, ink, "bold", "centre", within=width + 1)
    canvas.add(button.element(box, radius))


def chip(canvas: Canvas, box: Box, button: Button, state: str, size: float, is_news: bool = True) -> None:
    """A pill that may have a second, smaller line: news of what it opens, or just what that is."""
    theme = canvas.theme
    ink, small = theme.ink, theme.accent if is_news else theme.muted
    if button.primary:
        ink = small = theme.on_accent
    canvas.panel(box, theme.accent if button.primary else theme.raised, box.h / 2)
    canvas.text(button.label, box.cx, box.cy - (8 if state else 0), size, ink, "bold", "centre", box.w - 10)
    shift = 8 if button.icon else 0
    if shift:
        canvas.icon(button.icon, box.cx - canvas.measure(state, 12, "bold") / 2 - 2, box.cy + 10, 13, small)
    canvas.text(state, box.cx + shift, box.cy + 10, 12, small, "bold", "centre", box.w - 18 - 2 * shift)
    canvas.add(button.element(box, box.h / 2))


def round_button(canvas: Canvas, x: float, y: float, button: Button, filled: bool = True) -> None:
    """An icon alone, centred on the point."""
    box = Box(x, y, 0, 0).at_least(TOUCH)
    if filled:
        canvas.panel(box, canvas.theme.raised, TOUCH / 2)
    canvas.icon(button.icon, x, y, 22, faded(canvas) if button.disabled else canvas.theme.ink)
    canvas.add(button.element(box, TOUCH / 2))


def stacked_buttons(canvas: Canvas, cells: Sequence[Box], buttons: Sequence[Button]) -> None:
    """Icons over small labels. If one label takes two lines, all the icons make way."""
    theme, rooms = canvas.theme, [cell.w - 6 for cell in cells]
    labels = [
        canvas.lines_for_label(button.label, 12, room * _SLIGHTLY_MORE)
        for button, room in zip(buttons, rooms, strict=True)
    ]
    lift = 6 if max(map(len, labels)) > 1 else 0
    for box, room, button, lines in zip(cells, rooms, buttons, labels, strict=True):
        ink = faded(canvas) if button.disabled else theme.on_accent if button.primary else theme.ink
        if button.primary:
            canvas.panel(box, theme.accent, 16)
        canvas.icon(button.icon, box.cx, box.cy - 9 - lift, 22 - lift / 2, ink)
        for number, line in enumerate(lines):
            y = box.cy + 14 - lift * 1.5 + 13.5 * number
            canvas.text(line, box.cx, y, 12, ink, "bold", "centre", room)
        canvas.add(button.element(box, 16))


def toolbar(canvas: Canvas, box: Box, buttons: Sequence[Button], first: Button | None = None) -> None:
    """The `first` shows only its icon."""
    canvas.panel(box, canvas.theme.panel, 20)
    inner = box.grown(-4, -4)
    if first:
        across, down = (TOUCH - 4, 0) if box.w > box.h else (0, TOUCH - 4)
        x, y = box.x + TOUCH / 2 if across else box.cx, box.y + TOUCH / 2 if down else box.cy
        round_button(canvas, x, y, first, filled=False)
        inner = Box(inner.x + across, inner.y + down, inner.w - across, inner.h - down)
    cells = inner.across(len(buttons)) if box.w > box.h else inner.down(len(buttons))
    if (
        box.w > box.h and first
    ):  # in what is left, a long label takes from the short ones down to a touch's width
        widths = [max(canvas.measure(button.label, 12, "bold") + 6, TOUCH) for button in buttons]
        spare, wanted = inner.w - TOUCH * len(widths), sum(widths) - TOUCH * len(widths)
        share = min(spare / wanted, 1) if wanted else 1
        cells = inner.shared([TOUCH + (width - TOUCH) * share for width in widths], 0)
    stacked_buttons(canvas, cells, buttons)


def figures(
    canvas: Canvas, box: Box, pairs: Sequence[tuple[str, str]], starred: Container[tuple[str, str]] = ()
) -> None:
    """A row of tiles, each a value over its label."""
    for tile, (label, value) in zip(box.across(len(pairs), 8), pairs, strict=True):
        gold = canvas.theme.accent if (label, value) in starred else None
        canvas.panel(tile, canvas.theme.raised, 14, gold, 1.5)
        if gold:
            canvas.panel(Box(tile.right - 5, tile.y + 5, 0, 0).grown(9, 9), gold, 9)
            canvas.icon("star", tile.right - 5, tile.y + 5, 12, canvas.theme.on_accent)
        canvas.text(
            value, tile.cx, tile.cy - 9, 26, gold or canvas.theme.ink, "title", "centre", within=tile.w - 10
        )
        canvas.text(label, tile.cx, tile.cy + 16, 12, canvas.theme.muted, "bold", "centre", tile.w - 8)
        canvas.describe("text", say("{label}: {value}", label=label, value=value), tile, f"figure:{label}")


def bars(canvas: Canvas, box: Box, values: Sequence[float], lit: int | None) -> list[Box]:
    """A bar chart standing on the box's foot, with one bar in the accent colour. Gives the bars."""
    theme, tallest, drawn = canvas.theme, max(values) or 1, []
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
