"""Lays out a page or a sheet from the top down."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial

from game.engine.phrases import say
from game.ui.render.geometry import Box
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Align, Canvas, Element
from game.ui.toolkit.widgets import TOUCH, Button

GAP = 10


class Flow:
    def __init__(self, canvas: Canvas, x: float, width: float, y: float = 0) -> None:
        self.canvas, self.x, self.width, self.y = canvas, x, width, y

    def take(self, height: float, gap: float = GAP) -> Box:
        """The next row."""
        box = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        return box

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
        if self.width < least:
            first(self)
            second(self)
            return
        self.take(0)
        self.columns((first, share), (second, 1 - share))

    def columns(self, *parts: tuple[Callable[["Flow"], None], float], gutter: float = 20) -> None:
        """Parts side by side, each with its share of the width."""
        x, top, room = self.x, self.y, self.width - gutter * (len(parts) - 1)
        for fill, share in parts:
            column = Flow(self.canvas, x, room * share, top)
            fill(column)
            x, self.y = x + column.width + gutter, max(self.y, column.y)

    def heading(self, words: str) -> None:
        box = self.take(34, 4)
        self.canvas.text(words, box.x, box.cy + 3, 21, self.canvas.theme.accent, "title", within=box.w)
        self.canvas.describe("heading", words, box)

    def text(self, words: str, size: float = 16, muted: bool = False, align: Align = "left") -> None:
        colour = self.canvas.theme.muted if muted else self.canvas.theme.ink
        height = self.canvas.paragraph(words, Box(self.x, self.y, self.width, 0), size, colour, align=align)
        self.canvas.describe("text", words, self.take(height))

    def buttons(self, *buttons: Button) -> None:
        for box, button in zip(self.take(48).across(len(buttons), 8), buttons, strict=True):
            widgets.pill(self.canvas, box, button)

    def figures(self, *pairs: tuple[str, str], starred: Container[tuple[str, str]] = ()) -> None:
        widgets.figures(self.canvas, self.take(62, 8), pairs, starred)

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
        rows = (
            [[*widths]] if one_row else _in_rows({key: w + padding for key, w in widths.items()}, self.width)
        )
        box = self.take(TOUCH * len(rows))
        canvas.panel(box, theme.panel, TOUCH / 2)
        for row, keys in zip(box.down(len(rows)), rows, strict=True):
            for key, cell in zip(keys, row.shared([widths[key] for key in keys], 24), strict=True):
                label, on = labels[key], key == chosen
                if on:
                    canvas.panel(
                        cell.grown(-3 if cell.w - widths[key] > 18 else 1, -3), theme.accent, TOUCH / 2
                    )
                canvas.text(
                    label,
                    cell.cx,
                    cell.cy,
                    14,
                    theme.on_accent if on else theme.ink,
                    "bold",
                    "centre",
                    cell.w - 2,
                )
                name = say("{label}: {value}", label=title, value=label) if title else label
                canvas.add(
                    Element(
                        f"option:{group}:{key}", "option", name, cell, partial(choose, key), TOUCH / 2, on
                    )
                )

    def switch(self, switch_id: str, label: str, note: str, on: bool, toggle: Action) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        box = self._row(label, note)
        track = Box(box.right - 58, box.cy - 13, 44, 26)
        canvas.panel(track, theme.accent if on else theme.raised, 13, None if on else theme.muted)
        knob = Box(track.right - 23 if on else track.x + 3, track.y + 3, 20, 20)
        canvas.panel(knob, theme.on_accent if on else theme.muted, 10)
        canvas.add(Element(f"switch:{switch_id}", "switch", label, box, toggle, 14, on))
        if note:
            canvas.describe("text", note, Box(box.x, box.y + 32, box.w - 70, box.h - 32))

    def link(self, button: Button, note: str = "") -> None:
        """A row that leads somewhere."""
        box = self._row(button.label, note)
        self.canvas.icon(button.icon or "chevron-right", box.right - 26, box.cy, 20, self.canvas.theme.muted)
        self.canvas.add(button.element(box, 14))

    def grid(self, buttons: Sequence[Button], columns: int) -> None:
        for start in range(0, len(buttons), columns):
            row = buttons[start : start + columns]
            cells = self.take(60, 8).across(len(row), 8)
            for cell in cells:
                self.canvas.panel(cell, self.canvas.theme.raised, 16)
            widgets.stacked_buttons(self.canvas, cells, row)

    def _row(self, label: str, note: str) -> Box:
        canvas, theme, words = self.canvas, self.canvas.theme, Canvas(self.canvas.look)
        at = Box(self.x + 14, self.y + 36, self.width - 84, 0)
        lines = words.lines_for_label(label, 14, at.w)
        for number, line in enumerate(lines):
            words.text(line, at.x, self.y + 24 + 20 * number, 16, theme.ink, "bold", within=at.w)
        more = 20 * (len(lines) - 1)
        at = at.moved(0, more)
        box = self.take(48 + more + (words.paragraph(note, at, 13, theme.muted) if note else 0), 6)
        canvas.panel(box, theme.panel, 14)
        canvas.include(words)
        return box


def _in_rows(widths: Mapping[str, float], room: float) -> list[list[str]]:
    """The fewest rows that hold them, of one length but for the last or else the first."""
    keys = list(widths)
    for count in range(1, len(keys)):
        length = -(-len(keys) // count)
        for first in (length, len(keys) % length or length):
            rows = [keys[:first], *(keys[at : at + length] for at in range(first, len(keys), length))]
            if all(sum(widths[key] for key in row) <= room for row in rows):
                return rows
    return [[key] for key in keys]
