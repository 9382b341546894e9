"""Paints the menu's title."""

from game.host.site import Site
from game.ui.render.art import logos
from game.ui.render.geometry import Box
from game.ui.render.look import Size
from game.ui.render.renderer import item
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import TOUCH, Button

_ROOM_FOR_ACES = 120
_ROOM_FOR_BUTTON = 190  # without it, Large print is first offered at the table


def paint_header(canvas: Canvas, box: Box, site: Site, large_print: Button) -> None:
    """The title, and in its corner the way to Large print."""
    if box.w < _ROOM_FOR_BUTTON:
        paint_title(canvas, box, site)
        return
    is_tall = box.h >= _ROOM_FOR_ACES
    beside = box._replace(w=box.w - TOUCH - 4)
    paint_title(canvas, box if is_tall else box.grown(-TOUCH, 0) if box.w > 300 else beside, site)
    widgets.large_print_button(
        canvas, box.right - TOUCH / 2, box.y + TOUCH / 2 if is_tall else box.cy, large_print
    )


def paint_title(canvas: Canvas, box: Box, site: Site) -> None:
    """Under four Aces or the site's logo, where there is room. With less, a logo stands beside it."""
    canvas = canvas.up_to(1)  # the title is as large as its box allows
    size = min(box.w / 6.2, box.h * 0.7, 56 if box.w > 500 else 42)
    words = box
    if box.h >= _ROOM_FOR_ACES:
        card = Size.of_width(min((box.h - size - 30) / 1.6, (box.w - 2 * TOUCH - 6) / 4.3, 84))
        top = box.cy - (card.h + size + 22) / 2
        words = box.moved(0, (card.h + 22) / 2)
        if site.logo:
            _paint_logo(canvas, site.logo, Box(box.x, top, box.w, card.h + 9).narrowed(card.w * 4.3))
        else:
            for place, ace in zip((-1.5, -0.5, 0.5, 1.5), ("AS", "AH", "AC", "AD"), strict=True):
                canvas.card(ace, box.cx - card.w / 2 + place * card.w * 1.1, top + place**2 * 4, card)
    elif site.logo:
        height = min(box.h - 6, 56)
        width = min(height * logos.aspect(site.logo), box.w * (0.36 if site.title else 1))
        both = box.narrowed(width + 8 + canvas.measure(site.title, size, site.title_font))
        _paint_logo(canvas, site.logo, Box(both.x, box.cy - height / 2, width, height))
        words = Box(both.x + width + 8, box.y, both.w - width - 8, box.h)
    canvas.text(
        site.title, words.cx, words.cy, size, canvas.theme.ink, site.title_font, "centre", words.w + 1
    )
    canvas.describe("heading", site.name, box, "title")


def _paint_logo(canvas: Canvas, name: str, room: Box) -> None:
    rect = canvas.rect(room)
    image = logos.logo(name, *rect.size)
    canvas.items.append(item(image, *image.get_rect(center=rect.center).topleft))
