"""What the statistics' panels are made of."""

from game.engine.phrases import say
from game.ui.render.art import charts
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.render.renderer import item
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import LINE_HEIGHT, Canvas

NONE = "\u2013"
HEAD = 44  # the height of a panel's title
_MARGIN = 16


def panel(canvas: Canvas, box: Box, title: str = "", note: str = "", corner: float = 0) -> Box:
    """Gives the room inside it. `corner` is kept free beside the title."""
    canvas.panel(box, canvas.theme.panel, 20)
    inside = box.grown(-_MARGIN, -_MARGIN)
    if not title:
        return inside
    head = Box(inside.x, box.y + 2, inside.w, HEAD)
    room = head.w - canvas.measure(note, 12) - 8 - corner
    canvas.text(title, head.x, head.cy, 19, canvas.theme.ink, "title", within=room)
    canvas.describe("heading", title, head._replace(w=min(room, head.w - 90)))
    if note:
        canvas.text(note, head.right, head.cy + 1, 12, canvas.theme.muted, align="right")
        canvas.describe("text", note, Box(head.x + room, head.y, head.w - room, head.h))
    return Box(inside.x, head.bottom, inside.w, inside.bottom - head.bottom)


def ring(canvas: Canvas, box: Box, part: int, whole: int, size: float, label: str = "") -> None:
    """A share, as an arc around its percentage. The box is square."""
    theme, rect = canvas.theme, canvas.rect(box)
    line = canvas.view.px(max(box.w / 12, 5))
    canvas.items.append(item(charts.arc(rect.w, line, 1, translucent(theme.ink, 36)), rect.x, rect.y))
    if part:
        canvas.items.append(
            item(charts.arc(rect.w, line, round(part / whole, 3), theme.accent), rect.x, rect.y)
        )
    value = formats.percent(part, whole) if whole else NONE
    canvas.text(value, box.cx, box.cy - (8 if label else 0), size, theme.ink, "title", "centre", box.w * 0.68)
    if label:
        canvas.text(label, box.cx, box.cy + size / 2 + 1, 12, theme.muted, "bold", "centre", box.w * 0.68)
        describe(canvas, box, label, value)


def figure(canvas: Canvas, box: Box, label: str, value: str) -> None:
    """A value over its label."""
    canvas.text(value, box.cx, box.cy - 9, 27, canvas.theme.ink, "title", "centre", box.w - 6)
    canvas.text(label, box.cx, box.cy + 16, 12, canvas.theme.muted, "bold", "centre", box.w - 4)
    describe(canvas, box, label, value)


def describe(canvas: Canvas, box: Box, label: str, value: str) -> None:
    canvas.describe("text", say("{label}: {value}", label=label, value=value), box, f"figure:{label}")


def rule(canvas: Canvas, x: float, y: float, width: float) -> None:
    canvas.panel(Box(x, y, width, 1), translucent(canvas.theme.ink, 30), 0)


def nothing_yet(canvas: Canvas, box: Box, icon: str, words: str) -> None:
    """In place of a chart."""
    width, theme = min(box.w, 230), canvas.theme
    top = box.cy - (len(canvas.lines(words, 14, width)) * 14 * LINE_HEIGHT + 44) / 2
    canvas.icon(icon, box.cx, top + 14, 28, theme.accent)
    canvas.paragraph(words, box.narrowed(width)._replace(y=top + 38), 14, theme.muted, align="centre")
    canvas.describe("text", words, box)
