"""Lays out a page or a sheet from the top down. Where enlarged text needs it, a row becomes several."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.engine.phrases import say
from game.ui.render.geometry import Box
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Align, Callback, Canvas, Element
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import TOUCH, Button

GAP = 10

T = TypeVar("T")


class Flow:
    def __init__(self, canvas: Canvas, x: float, width: float, y: float = 0) -> None:
        self.canvas, self.x, self.width, self.y = canvas, x, width, y

    def take(self, height: float, gap: float = GAP) -> Box:
        """The next row."""
        box = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        return box

    def rows(self, things: Sequence[T], width_of: Callable[[T], float], gap: float = 8) -> list[Sequence[T]]:
        """For cells of one width: all in one row, but with enlarged text in as many as they need."""
        if not self.canvas.is_enlarged:
            return [things]
        most = max(int((self.width + gap) / (max(map(width_of, things)) + gap)), 1)
        count = -(-len(things) // most)
        length = -(-len(things) // count)
        return [things[start : start + length] for start in range(0, len(things), length)]

    def split(
        self,
        first: Callable[["Flow"], None],
        second: Callable[["Flow"], None],
        least: float = 520,
        share: float = 0.5,
    ) -> None:
        """Two parts: side by side if there is the `least` width for that, else one after the other.

        `share` is the first one's, of the width.
        """
        if self.width < least * self.canvas.text_scale:
            first(self)
            second(self)
            return
        self.take(0)
        self.columns((first, share), (second, 1 - share))

    def columns(self, *parts: tuple[Callable[["Flow"], None], float], gutter: float = 20) -> None:
        """Parts side by side, each with its share of the width."""
        x = self.x
        top = self.y
        room = self.width - gutter * (len(parts) - 1)
        for fill, share in parts:
            column = Flow(self.canvas, x, room * share, top)
            fill(column)
            x, self.y = x + column.width + gutter, max(self.y, column.y)

    def heading(self, words: str) -> None:
        block = TextBlock(self.canvas, self.width, Words(words, 21, self.canvas.theme.accent, "title"))
        box = self.take(max(block.height + 6, 34), 4)
        block.paint(box.moved(0, 3))
        self.canvas.describe("heading", words, box)

    def text(self, words: str, size: float = 16, muted: bool = False, align: Align = "left") -> None:
        colour = self.canvas.theme.muted if muted else self.canvas.theme.ink
        height = self.canvas.paragraph(words, Box(self.x, self.y, self.width, 0), size, colour, align=align)
        self.canvas.describe("text", words, self.take(height))

    def buttons(self, *buttons: Button, height: float = 48, size: float = 0) -> None:
        canvas = self.canvas
        for row in self.rows(buttons, partial(widgets.pill_width, canvas, size=size)):
            needed = (widgets.pill_height(canvas, self.width / len(row), button, size) for button in row)
            for box, button in zip(self.take(max(height, *needed)).across(len(row), 8), row, strict=True):
                widgets.pill(canvas, box, button, size=size)

    def chips(self, *chips: tuple[Button, str]) -> None:
        """Buttons, each with a second line."""
        canvas, size = self.canvas, 16

        def width_of(chip: tuple[Button, str]) -> float:
            button, state = chip
            return max(canvas.measure(button.label, size, "bold"), canvas.measure(state, 12, "bold")) + 24

        height = max(widgets.chip_height(canvas.view), 54)
        for row in self.rows(chips, width_of):
            for box, (button, state) in zip(self.take(height, 8).across(len(row), 8), row, strict=True):
                widgets.chip(canvas, box, button, state, size)

    def figures(self, *pairs: tuple[str, str], starred: Container[tuple[str, str]] = ()) -> None:
        canvas = self.canvas

        def width_of(pair: tuple[str, str]) -> float:
            label, value = pair
            return max(canvas.measure(label, 12, "bold"), canvas.measure(value, 26, "title")) + 8

        for row in self.rows(pairs, width_of):
            tiles = self.take(62 + 2 * canvas.growth(12), 8).across(len(row), 8)
            for tile, pair in zip(tiles, row, strict=True):
                widgets.figure(canvas, tile, *pair, pair in starred)

    def progress(self, share: float, name: str) -> None:
        canvas, track = self.canvas, self.take(6, 16)
        canvas.panel(track, canvas.theme.raised, 3)
        canvas.panel(track._replace(w=max(track.w * min(share, 1), 6)), canvas.theme.accent, 3)
        canvas.describe("image", name, track)

    def options(
        self,
        group: str,
        labels: Mapping[str, str],
        chosen: str,
        choose: Callable[[str], object],
        title: str = "",
        padding: float = 8,
        one_row: bool = False,
    ) -> None:
        """Choices, of which one is on: in one row, or in as many as their labels need with that `padding`.

        `group` is their id. A screen reader hears the `title` before each label.
        """
        canvas, theme = self.canvas, self.canvas.theme
        widths = {key: max(canvas.measure(label, 14, "bold"), 36) for key, label in labels.items()}
        if one_row and (needed := sum(widths.values()) + padding * len(widths)) > self.width:
            widths = {key: width * self.width / (needed + 1) for key, width in widths.items()}
        if one_row:
            rows = [list(widths)]
        else:
            rows = _in_rows({key: w + padding + canvas.growth(12) for key, w in widths.items()}, self.width)
        box = self.take(TOUCH * len(rows))
        canvas.panel(box, theme.panel, TOUCH / 2)
        for row, keys in zip(box.down(len(rows)), rows, strict=True):
            for key, cell in zip(keys, row.shared([widths[key] for key in keys], 24), strict=True):
                label, on = labels[key], key == chosen
                if on:
                    canvas.panel(
                        cell.grown(-3 if cell.w - widths[key] > 18 else -1, -3), theme.accent, TOUCH / 2
                    )
                canvas.text(
                    label,
                    cell.cx,
                    cell.cy,
                    14,
                    theme.on_accent if on else theme.ink,
                    "bold",
                    "centre",
                    cell.w - 2 - canvas.growth(12),
                )
                name = say("{label}: {value}", label=title, value=label) if title else label
                canvas.add(
                    Element(
                        f"option:{group}:{key}", "option", name, cell, partial(choose, key), TOUCH / 2, on
                    )
                )

    def switch(self, switch_id: str, label: str, note: str, on: bool, toggle: Callback) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        box, middle, note_box = self._row(label, note, 70)
        track = Box(box.right - 58, middle - 13, 44, 26)
        canvas.panel(track, theme.accent if on else theme.raised, 13, None if on else theme.muted)
        knob = Box(track.right - 23 if on else track.x + 3, track.y + 3, 20, 20)
        canvas.panel(knob, theme.on_accent if on else theme.muted, 10)
        canvas.add(Element(f"switch:{switch_id}", "switch", label, box, toggle, 14, on))
        if note:
            canvas.describe("text", note, note_box)

    def link(self, button: Button, note: str = "") -> None:
        """A row that leads somewhere."""
        box, middle, _ = self._row(button.label, note, 46)
        self.canvas.icon(button.icon or "chevron-right", box.right - 26, middle, 20, self.canvas.theme.muted)
        self.canvas.add(button.element(box, 14))

    def grid(self, buttons: Sequence[Button], columns: int) -> None:
        if self.canvas.is_enlarged:
            self.buttons(*buttons, height=TOUCH, size=13)
            return
        for start in range(0, len(buttons), columns):
            row = buttons[start : start + columns]
            cells = self.take(60, 8).across(len(row), 8)
            for cell in cells:
                self.canvas.panel(cell, self.canvas.theme.raised, 16)
            widgets.stacked_buttons(self.canvas, cells, row)

    def _row(self, label: str, note: str, control: float) -> tuple[Box, float, Box]:
        """Gives the row, the middle of the control of that width at its end, and the note's box."""
        canvas = self.canvas
        theme = self.canvas.theme
        x = self.x + 14
        room, is_enlarged = self.width - 14 - control, canvas.is_enlarged
        lines = [label] if is_enlarged else canvas.lines_for_label(label, 14, room)
        block = TextBlock(canvas, room, *(Words(line, 16, theme.ink, "bold") for line in lines))
        head = Box(x, self.y, room, block.height + (20 if is_enlarged else 28))
        # An enlarged note needs the whole width, so it runs on under the control.
        at = Box(x, head.bottom - 12, self.width - 28 if is_enlarged else room, 0)
        at = at._replace(h=canvas.height_of(note, 13, at.w) if note else 0)
        box = self.take(head.h + at.h, 6)
        canvas.panel(box, theme.panel, 14)
        block.paint(head)
        if note:
            canvas.paragraph(note, at, 13, theme.muted)
        return box, head.cy if is_enlarged else box.cy, at


def _in_rows(widths: Mapping[str, float], room: float) -> list[list[str]]:
    """The fewest rows that hold them, of one length but for the last or else the first, if that can be."""
    keys = list(widths)
    for count in range(1, len(keys) // 2 + 2):
        length = -(-len(keys) // count)
        for first in (length, len(keys) % length or length):
            rows = [keys[:first], *(keys[at : at + length] for at in range(first, len(keys), length))]
            if all(sum(widths[key] for key in row) <= room for row in rows):
                return rows
    rows = [keys[:1]]
    for key in keys[1:]:
        if sum(widths[each] for each in (*rows[-1], key)) <= room:
            rows[-1].append(key)
        else:
            rows.append([key])
    return rows
