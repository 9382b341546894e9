"""Fits a table to a view: piles in a row above the columns, or beside them on a phone on its side."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.rules import Rules
from game.player.settings import Settings
from game.ui.board.layout import FAN_SHARE, Places, piles_of, waste_fan
from game.ui.render.geometry import Box, View
from game.ui.render.look import Size
from game.ui.toolkit.widgets import BAR, TOUCH

_SIDE_BAR = 62
_STATUS = 28
_MANY_COLUMNS = 10  # so many that their cards are small on a phone


class TableLayout(NamedTuple):
    places: Places  # the board's
    viewer: Box | None  # the button that shows all of the waste
    status: Box
    toolbar: Box
    floor: Box  # notices and offers stand on the foot of this


def lay_out_table(view: View, rules: Rules, settings: Settings) -> TableLayout:
    safe = view.safe
    if safe.w > safe.h * 1.1:
        length = min(safe.h - 12, 380)
        toolbar = Box(safe.right - _SIDE_BAR - 6, safe.cy - length / 2, _SIDE_BAR, length)
        area = Box(safe.x, safe.y, toolbar.x - safe.x, safe.h)
    else:
        toolbar = Box(safe.x + 8, safe.bottom - BAR - 6, safe.w - 16, BAR).narrowed(460)
        area = Box(safe.x, safe.y, safe.w, toolbar.y - safe.y)
    arrange = _beside if view.is_short else _in_a_row
    layout = arrange(area, toolbar, rules, settings.stock_at_bottom)
    return _mirrored(layout, safe) if settings.left_handed else layout


def _slots(area: Box, count: int, widest: float) -> list[Box]:
    """Side by side across the area: as wide as they can be, and further apart where there is room."""
    share = 0.05 if count >= _MANY_COLUMNS else 0.075
    width = min(area.w / (count + share * (count + 1)), widest)
    gap = min((area.w - count * width) / (count + 1), width * 0.24)
    return area.narrowed(count * width + (count - 1) * gap).across(count, gap)


def _in_a_row(area: Box, toolbar: Box, rules: Rules, at_bottom: bool) -> TableLayout:
    margin = 16 if area.w > 600 else 0
    slots = _slots(area.grown(-margin, 0), len(rules.columns), (area.h - _STATUS) / 6.3)
    card, span = Size.of_width(slots[0].w), slots[0].union(slots[-1])
    large = card if len(slots) < _MANY_COLUMNS else Size.of_width(max(card.w, min(50, span.w / 7)))
    pad = max(10, card.w * 0.16)
    status = Box(span.x + 4, area.y + pad - 8, span.w - 8, _STATUS)
    y = area.bottom - pad - large.h if at_bottom else status.bottom
    top, bottom = (status.bottom, y - pad) if at_bottom else (y + large.h + pad, area.bottom - 6)
    stock = Box(span.x, y, large.w, large.h)
    homes = slots[-4:] if rules.has_foundations else []
    foundations = [Box(slot.x, y + (large.h - card.h) / 2, card.w, card.h) for slot in homes]
    left = slots[1].x if large == card else stock.right + (5 if foundations else 8)
    free = Box(left, y, (foundations[0].x if foundations else span.right) - left, large.h)
    viewer = _viewer_in(free, large) if rules.open_waste else None
    room = min((box.x - 2 for box in (*foundations, viewer) if box), default=span.right) - left
    fan = max(
        min(waste_fan(rules), 1 + int((room - large.w) / (large.w * FAN_SHARE))), min(waste_fan(rules), 3)
    )
    waste = Box(left, y, large.w * (1 + FAN_SHARE * (fan - 1)), large.h)
    if viewer and foundations:  # it belongs to the waste, not to them
        viewer = viewer._replace(x=min(viewer.x, waste.right + 12))
    if at_bottom:  # the stock goes to the thumb's side
        stock, waste, viewer = _flip(stock, span), _flip(waste, span), viewer and _flip(viewer, span)
        foundations = sorted(_flip(box, span) for box in foundations)
    columns = tuple(Box(slot.x, top, card.w, bottom - top) for slot in slots)
    floor = Box(span.x + 4, top, span.w - 8, bottom - top - 4)
    places = Places(card, large, columns, stock, waste, fan, tuple(foundations), piles_of(rules))
    return TableLayout(places, viewer, status, toolbar, floor)


def _viewer_in(free: Box, card: Size) -> Box:
    """At the far end of the waste's room, and wide enough for a count if that leaves a fan of three."""
    width = 66 if free.w - card.w * (1 + 2 * FAN_SHARE) >= 76 else TOUCH
    return Box(free.right - width - 2, free.cy - TOUCH / 2, width, TOUCH)


def _beside(area: Box, toolbar: Box, rules: Rules, at_bottom: bool) -> TableLayout:
    area, count = area.grown(-6, -6), len(rules.columns) + (2 if rules.has_foundations else 0)
    widest = area.h / 5.5
    large = Size.of_width(max(_slots(area.grown(-4, 0), count + 1, widest)[0].w, TOUCH))
    slots = _slots(Box(area.x + large.w + 4, area.y, area.w - large.w - 6, area.h), count, widest)
    card = Size.of_width(slots[0].w)
    large = card if card.w >= TOUCH else large
    side = Box(max(slots[0].x - large.w - (slots[1].x - slots[0].right) - 6, area.x), area.y, large.w, area.h)
    columns = tuple(slots[: len(rules.columns)])
    last = [slot.moved(5, 0) for slot in slots[len(rules.columns) :]]
    foundations = tuple(
        Box(slot.x, area.y + row * (card.h + 6), card.w, card.h) for row in (0, 1) for slot in last
    )
    if foundations:
        top = foundations[-1].bottom + 4
        status = Box(last[0].x, top, last[-1].right - last[0].x, area.bottom - top)
    else:
        status = Box(side.x, area.y if at_bottom else area.bottom - 36, side.w, 36)
        side = side._replace(h=side.h - 40)
    stock, fan = side._replace(h=large.h), min(waste_fan(rules), 3)
    spare = side.h - 2 * large.h - 6 - (TOUCH + 6 if rules.open_waste else 0)
    fan = fan if spare >= (fan - 1) * 14 else 1
    waste = Box(side.x, stock.bottom + 6, large.w, large.h + min(spare, (fan - 1) * large.strip * 1.15))
    viewer = Box(side.x, waste.bottom + 6, side.w, TOUCH) if rules.open_waste else None
    if at_bottom:
        stock, waste, viewer = _upend(stock, area), _upend(waste, area), viewer and _upend(viewer, area)
    floor = columns[0].union(columns[-1]).grown(0, -4)
    places = Places(card, large, columns, stock, waste, fan, foundations, piles_of(rules))
    layout = TableLayout(places, viewer, status, toolbar, floor)
    return _mirrored(layout, area)._replace(toolbar=toolbar) if at_bottom else layout


def _flip(box: Box, within: Box) -> Box:
    return box._replace(x=within.x + within.right - box.right)


def _upend(box: Box, within: Box) -> Box:
    return box._replace(y=within.y + within.bottom - box.bottom)


def _mirrored(layout: TableLayout, within: Box) -> TableLayout:
    """Columns and foundations keep their order, so that their numbers still read from the left."""
    places = layout.places
    foundations = sorted((_flip(box, within) for box in places.foundations), key=lambda box: (box.y, box.x))
    return TableLayout(
        replace(
            places,
            columns=tuple(sorted(_flip(box, within) for box in places.columns)),
            foundations=tuple(foundations),
            stock=_flip(places.stock, within),
            waste=_flip(places.waste, within),
        ),
        viewer=layout.viewer and _flip(layout.viewer, within),
        status=_flip(layout.status, within),
        toolbar=_flip(layout.toolbar, within),
        floor=_flip(layout.floor, within),
    )
