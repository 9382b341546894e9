"""Fits a board to an area: piles in a row above the columns, or beside them on a phone on its side."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.engine.moves import CELL, FOUNDATION, STOCK, WASTE
from game.engine.rules import Rules
from game.ui.board.layout import FAN_SHARE, Places, waste_fan
from game.ui.render.art.cards import LARGE_PRINT
from game.ui.render.geometry import Box, View
from game.ui.render.look import Size
from game.ui.toolkit.widgets import TOUCH

_STATUS, _TALL_STATUS = 36, 60
_STATUS_GROWTH = 24  # for text twice as large
_LONGEST_COLUMN = 13.5  # in strips, but for its last card: a whole run on six backs
_TRAY_RIM = 5
_NARROW_STRIP = 0.78  # of a narrow card's width, where the screen is tall enough for a larger rank
_MANY_COLUMNS = 10  # so many that their cards are small on a phone


class Fit(NamedTuple):
    places: Places
    viewer: Box | None  # room for a button that shows all of the waste
    status: Box  # and for a few words
    floor: Box  # the columns' part of the felt
    felt: Box


class PrintSize(NamedTuple):
    """What larger ranks and larger text need room for."""

    large_print: bool = False
    text_scale: float = 1

    @classmethod
    def of(cls, view: View, faces: str) -> "PrintSize":
        return cls(faces == LARGE_PRINT, view.text_scale)

    def card(self, width: float, tallness: float = 0) -> Size:
        """A narrow card gains the most from a tall screen: it cannot be wider, but can be easier to hit."""
        size = Size.of_width(width, self.large_print)
        tallest = min(width * 2.05, width * 0.8 + 44)
        strip = (
            max(size.strip, min(width * _NARROW_STRIP, 28)) if tallness > 0.5 and width < 42 else size.strip
        )
        return Size(width, size.h + max(tallest - size.h, 0) * tallness, strip)


def _slots(area: Box, count: int, widest: float) -> list[Box]:
    """Side by side across the area: as wide as they can be, and further apart where there is room."""
    share = 0.025 if count >= _MANY_COLUMNS else 0.06
    width = min(area.w / (count + share * (count + 1)), widest)
    gap = min((area.w - count * width) / (count + 1), width * 0.24)
    return area.narrowed(count * width + (count - 1) * gap).across(count, gap)


def in_a_row(area: Box, rules: Rules, sizes: PrintSize, at_bottom: bool = False) -> Fit:
    margin = 12 if area.w > 560 else 0
    words = _STATUS + _STATUS_GROWTH * (sizes.text_scale - 1)
    # The table's height in cards' widths. Columns that are dealt face up are long from the start.
    slots = _slots(
        area.grown(-margin, 0), len(rules.columns), (area.h - words) / (6.1 + 0.2 * rules.mechanics.face_up)
    )
    tallness = min(max((area.h / area.w - 1.3) / 0.45, 0), 1)
    card = sizes.card(slots[0].w, tallness)
    span = slots[0].union(slots[-1])
    large = (
        card
        if len(slots) < _MANY_COLUMNS
        else sizes.card(max(card.w, min(50, span.w / 7, area.h / 6)), tallness)
    )
    pad = max(10, card.w * 0.16) + 10 * tallness
    # What even the longest column can do without goes above the cards, which brings them to the thumb.
    spare = area.h - words - large.h - pad - _LONGEST_COLUMN * card.strip - card.h
    share, most = (1, 0.25) if at_bottom else (0.7, 0.15)
    drop = min(max(spare * share, margin, 22 * tallness), area.h * most)
    head = Box(span.x + 4, area.y + 3, span.w - 8, words + 2 + drop)
    status = head._replace(h=min(head.h - 2, _TALL_STATUS))
    y = area.bottom - max(10, pad / 2) - large.h if at_bottom else head.bottom
    top, bottom = (head.bottom, y - pad) if at_bottom else (y + large.h + pad, area.bottom - 6)
    stock = Box(span.x, y, large.w, large.h)
    homes = slots[-len(rules.mechanics.packs) :] if FOUNDATION in rules.piles else []
    foundations, cells = (
        [Box(slot.x, y + (large.h - card.h) / 2, card.w, card.h) for slot in group]
        for group in (homes, slots[: rules.mechanics.cells])
    )
    left = slots[1].x if large == card else stock.right + (5 if foundations else 8)
    free = Box(left, y, (foundations[0].x if foundations else span.right) - left, large.h)
    viewer = _viewer_in(free, large) if rules.open_waste else None
    room = min((box.x - 2 for box in (*foundations, viewer) if box), default=span.right) - left
    fan = max(min(waste_fan(rules), 1 + int((room - large.w) / (large.w * FAN_SHARE))), rules.mechanics.draw)
    waste = Box(left, y, large.w * (1 + FAN_SHARE * (fan - 1)), large.h)
    if viewer and foundations:  # it belongs to the waste, not to them
        viewer = viewer._replace(x=min(viewer.x, waste.right + 12))
    if not rules.mechanics.has_stock:
        stock = stock._replace(x=span.cx - stock.w / 2)
    if at_bottom:  # the stock goes to the thumb's side
        stock = stock.flipped(span)
        waste = waste.flipped(span)
        viewer = viewer and viewer.flipped(span)
        foundations, cells = (sorted(box.flipped(span) for box in group) for group in (foundations, cells))
    columns = tuple(Box(slot.x, top, card.w, bottom - top) for slot in slots)
    floor = Box(span.x + 4, top, span.w - 8, bottom - top - 4)
    step = min(max(12, (bottom - top) * (0.036 + 0.016 * tallness)), card.h * 0.36 if tallness else 20)
    places = Places(
        rules.mechanics,
        card,
        large,
        columns,
        stock,
        waste,
        fan,
        tuple(foundations),
        tuple(cells),
        rules.piles,
        back_step=step,
    )
    if cells:  # or, once they are full, they would look like more foundations
        rim = min(_TRAY_RIM, y - status.bottom)
        places = replace(places, trays=(places.area(CELL).grown(min(places.gap / 2, 8), rim),))
    return Fit(places, viewer, status, floor, area.grown(-4, -4))


def _viewer_in(free: Box, card: Size) -> Box:
    """At the far end of the waste's room, and wide enough for a count if that leaves a fan of three."""
    width = 66 if free.w - card.w * (1 + 2 * FAN_SHARE) >= 76 else TOUCH
    return Box(free.right - width - 2, free.cy - TOUCH / 2, width, TOUCH)


class _Widths(NamedTuple):
    """How a table shares its width between the columns and the trays at their sides."""

    inner: Box  # inside the trays' rims
    rim: float
    card: Size
    large: Size  # of the stock and the waste
    columns: tuple[Box, ...]

    @property
    def far_tray(self) -> Box:
        """Room for two cards abreast."""
        inner, card = self.inner, self.card
        return Box(inner.right - 2 * card.w - 4, inner.y, 2 * card.w + 4, inner.h)


def beside(area: Box, rules: Rules, sizes: PrintSize, at_bottom: bool = False) -> Fit:
    """The stock or the cells on a tray at one side, and the foundations on another at the other."""
    area = area.grown(-4, -2)
    widths = _share_width(area, rules, sizes)
    inner, rim, card, large, columns = widths
    side = inner._replace(w=large.w)
    if rules.mechanics.has_foundations:
        foundations, status = _foundations_over_status(widths)
    else:
        foundations = _finished_runs(widths, rules)
        status = _status_by_stock(side, large, rules, at_bottom)
        side = side._replace(h=side.h - status.h - rim)
    cells = _in_twos(widths.far_tray._replace(x=inner.x), card, rules.mechanics.cells)
    stock = side._replace(h=large.h)
    waste, fan = _waste_under(stock, side, large, rules)
    viewer = Box(side.x, waste.bottom + 4, side.w, TOUCH).grown(rim - 2, 0) if rules.open_waste else None
    if at_bottom:
        stock = _upend(stock, area)
        waste = _upend(waste, area)
        viewer = viewer and _upend(viewer, area)
        cells = _in_order(_upend(box, area) for box in cells)
    groups = [group[0].union(group[-1]) for group in (foundations, cells) if group]
    if STOCK in rules.piles:
        groups.insert(0, stock.union(waste if WASTE in rules.piles else stock).union(viewer or stock))
    trays = tuple(box.clipped(inner).grown(rim, rim) for box in groups)
    floor = columns[0].union(columns[-1]).grown(0, -4)
    places = Places(
        rules.mechanics, card, large, columns, stock, waste, fan, foundations, cells, rules.piles, trays=trays
    )
    fit = Fit(places, viewer, status, floor, area)
    return mirrored(fit, area) if at_bottom else fit


def _share_width(area: Box, rules: Rules, sizes: PrintSize) -> _Widths:
    # How many cards lie abreast on the near tray, in the columns, and on the far tray.
    near = 2 if rules.mechanics.cells else 1
    count = len(rules.columns)
    far = {"foundations": 2, "runs": 1, "builds": 0}[rules.mechanics.goal]
    abreast = near + count + far
    widest = (area.h - 8) / 5.5
    rim = _TRAY_RIM if area.w > 46 * abreast else 2  # where cards are small, they come first
    apart = rim + min(max((area.w - 40 * abreast) * 0.05, 0), 14)
    inner = area.grown(-rim, -rim)
    row = inner._replace(w=inner.w - (2 * apart + 2 if far else apart))
    near_width = _slots(row, abreast, widest)[0].w
    large = sizes.card(near_width if rules.mechanics.cells else max(near_width, TOUCH))
    taken = near * (large.w + 4) - 4
    slots = _slots(row._replace(x=row.x + taken + apart, w=row.w - taken), count + far, widest)
    card = sizes.card(slots[0].w)
    if card.w >= TOUCH or rules.mechanics.cells:
        large = card
    columns = tuple(slot._replace(h=area.bottom - 2 - slot.y) for slot in slots[:count])
    return _Widths(inner, rim, card, large, columns)


def _foundations_over_status(widths: _Widths) -> tuple[tuple[Box, ...], Box]:
    tray = widths.far_tray
    foundations = _in_twos(tray, widths.card, 4)
    top = foundations[-1].bottom + widths.rim + 2
    return foundations, tray._replace(y=top, h=tray.bottom - top)


def _finished_runs(widths: _Widths, rules: Rules) -> tuple[Box, ...]:
    """Down the far side, overlapping if they must. A game that ends in the columns has none."""
    if rules.mechanics.goal != "runs":
        return ()
    inner, card = widths.inner, widths.card
    step = min(card.h + 4, (inner.h - card.h) / 7)
    runs = range(len(rules.mechanics.packs))
    return tuple(Box(inner.right - card.w, inner.y + at * step, *card.sides) for at in runs)


def _status_by_stock(side: Box, card: Size, rules: Rules, at_bottom: bool) -> Box:
    """At the other end of the stock's side, where there are no foundations for it to go under."""
    height = min(max(side.h - 2 * card.h - TOUCH - 60, 34), 72) if WASTE in rules.piles else side.h / 2
    return Box(side.x, side.y if at_bottom else side.bottom - height, side.w, height)


def _waste_under(stock: Box, side: Box, card: Size, rules: Rules) -> tuple[Box, int]:
    """And how many of its cards are fanned out."""
    fan = min(waste_fan(rules), 3)
    spare = side.h - 2 * card.h - 8 - (TOUCH + 4 if rules.open_waste else 0)
    if spare < (fan - 1) * 14:
        fan = 1
    return Box(side.x, stock.bottom + 8, card.w, card.h + min(spare, (fan - 1) * card.strip * 1.15)), fan


def _in_twos(side: Box, card: Size, count: int) -> tuple[Box, ...]:
    slots = side.across(2, 4)
    return tuple(Box(slots[at % 2].x, side.y + at // 2 * (card.h + 4), *card.sides) for at in range(count))


def _in_order(boxes: Iterable[Box]) -> tuple[Box, ...]:
    return tuple(sorted(boxes, key=lambda box: (box.y, box.x)))


def _upend(box: Box, within: Box) -> Box:
    return box._replace(y=within.y + within.bottom - box.bottom)


def mirrored(fit: Fit, within: Box) -> Fit:
    """Columns, cells and foundations keep their order, so that their numbers still read from the left."""
    places = fit.places
    return Fit(
        replace(
            places,
            columns=tuple(sorted(box.flipped(within) for box in places.columns)),
            foundations=_in_order(box.flipped(within) for box in places.foundations),
            cells=_in_order(box.flipped(within) for box in places.cells),
            stock=places.stock.flipped(within),
            waste=places.waste.flipped(within),
            trays=tuple(box.flipped(within) for box in places.trays),
        ),
        viewer=fit.viewer and fit.viewer.flipped(within),
        status=fit.status.flipped(within),
        floor=fit.floor.flipped(within),
        felt=fit.felt.flipped(within),
    )
