"""Takes the clock's digits out of a table's picture, which would otherwise be stale within a second."""

from game.host.base import Gap
from game.ui.render.art.fonts import CAP_HEIGHT
from game.ui.render.art.text import text, text_width
from game.ui.render.renderer import Item
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import SMALLEST_TEXT, Canvas

_LARGEST_TEXT = 24


def without_clock(items: list[Item], canvas: Canvas, seconds: float) -> tuple[list[Item], Gap]:
    """The status line paints its figures first, and the clock ends them."""
    figures, ink = canvas.find("figures"), canvas.theme.ink
    assert figures
    status = canvas.rect(figures.box)
    index, (image, (x, y, width, height), _) = next(
        (index, each) for index, each in enumerate(items) if status.colliderect(each[1])
    )
    sizes = map(canvas.view.px, range(SMALLEST_TEXT, _LARGEST_TEXT))
    size = next(size for size in sizes if text("0", size, ink, "bold").get_height() >= height)
    kept = max(width - text_width(formats.clock(seconds), size, "bold"), 0)
    rest: list[Item] = [(image, (x, y, kept, height), (0, 0, kept, height))] if kept else []
    baseline = y + (height + round(size * CAP_HEIGHT)) // 2
    return items[:index] + rest + items[index + 1 :], Gap(x + width, baseline, size)
