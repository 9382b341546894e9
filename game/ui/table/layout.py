"""Where each card lies: a pure function of a table's plan and a position."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from game.engine.cards import Card
from game.engine.moves import COLUMNS, FOUNDATION, STOCK, WASTE, Pile
from game.engine.position import Column, Position
from game.ui.geometry import Box, Point
from game.ui.look import Size

FOUNDATION_ORDER = "SHCD"
FAN_SHARE = 0.46  # of a card's width shows under the next in a fan
_THINNEST_BACK = 3


@dataclass(frozen=True)
class Plan:
    """The places on a table, whatever lies in them."""

    card: Size
    large_card: Size  # in the stock and the waste
    columns: tuple[Box, ...]  # each as far as its cards may reach
    stock: Box
    waste: Box  # with room for its fan, which runs to the right or downwards
    fan: int  # how many waste cards show
    foundations: tuple[Box, ...]
    viewer: Box | None  # the button that shows all of the waste
    status: Box
    toolbar: Box
    floor: Box  # notices and offers stand on the foot of this

    @property
    def gap(self) -> float:
        return self.columns[1].x - self.columns[0].right

    def slot(self, pile: Pile, suit: str = "") -> Box:
        """Where the pile's first card goes."""
        if pile == FOUNDATION:
            return self.foundations[FOUNDATION_ORDER.index(suit)]
        if pile in (STOCK, WASTE):
            return Box(*(self.stock if pile == STOCK else self.waste)[:2], *self.large_card[:2])
        return self.columns[COLUMNS.index(pile)]._replace(h=self.card.h)

    def area(self, pile: Pile) -> Box:
        if pile == FOUNDATION:
            return self.foundations[0].union(self.foundations[-1])
        if pile in (STOCK, WASTE):
            return self.stock if pile == STOCK else self.waste
        return self.columns[COLUMNS.index(pile)]

    def is_towards_waste(self, point: Point) -> bool:
        """Seen from the stock: on the waste, or within 45 degrees of its direction."""
        stock, waste = self.stock, self.slot(WASTE)
        x, y, dx, dy = point[0] - stock.cx, point[1] - stock.cy, waste.cx - stock.cx, waste.cy - stock.cy
        return self.waste.holds(point) or x * dx + y * dy > abs(x * dy - y * dx)


class Spot(NamedTuple):
    x: float
    y: float
    size: Size
    pile: Pile
    face_up: bool
    showing: tuple[float, float]  # the width and height that the next card leaves uncovered
    under: Card = ""  # the card that partly covers it

    @property
    def covered(self) -> Literal["", "side", "top"]:
        return "" if not self.under else "side" if self.showing[0] < self.size.w else "top"

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.size.w, self.size.h)

    @property
    def buried(self) -> bool:
        return not all(self.showing)


def lay_out(plan: Plan, position: Position) -> dict[Card, Spot]:
    """Every card's spot, in the order in which they are drawn."""
    spots = _stack(position.stock[::-1], plan.stock, plan.large_card, STOCK)
    spots |= _waste(plan, position)
    for suit, box in zip(FOUNDATION_ORDER, plan.foundations, strict=False):
        spots |= _stack(position.foundation(suit), box, plan.card, FOUNDATION)
    for pile, column, room in zip(COLUMNS, position.columns, plan.columns, strict=False):
        spots |= _column(pile, column, room, plan.card)
    return spots


def _stack(cards: tuple[Card, ...], box: Box, size: Size, pile: Pile) -> dict[Card, Spot]:
    under = Spot(box.x, box.y, size, pile, pile != STOCK, (0, 0))
    return dict.fromkeys(cards[:-1], under) | dict.fromkeys(cards[-1:], under._replace(showing=size[:2]))


def _waste(plan: Plan, position: Position) -> dict[Card, Spot]:
    box, size, fanned = plan.waste, plan.large_card, position.waste[-plan.fan :]
    dx, dy = ((room - card) / max(plan.fan - 1, 1) for room, card in zip(box[2:], size[:2], strict=True))
    if dy > 1:
        size = size._replace(strip=min(size.strip, _whole(dy)))
    spots = dict.fromkeys(position.waste[: -plan.fan], Spot(box.x, box.y, size, WASTE, True, (0, 0)))
    for index, (card, over) in enumerate(zip(fanned, (*fanned[1:], ""), strict=False)):
        showing = size[:2] if not over else (size.w, dy) if dy > 1 else (dx, size.h)
        spots[card] = Spot(box.x + index * dx, box.y + index * dy, size, WASTE, True, showing, over)
    return spots


@lru_cache(maxsize=64)
def _column(pile: Pile, column: Column, room: Box, size: Size) -> dict[Card, Spot]:
    down, up = _steps(len(column.down), max(len(column.up) - 1, 0), room.h - size.h, size)
    face = size._replace(strip=_whole(up)) if up < size.strip - 0.01 else size
    spots, y = {}, room.y
    for card in column.down:
        spots[card] = Spot(room.x, y, size, pile, False, (size.w, down))
        y += down
    for card, over in zip(column.up, (*column.up[1:], ""), strict=False):
        spots[card] = Spot(room.x, y, face, pile, True, (size.w, up if over else size.h), over)
        y += up
    return spots


def _whole(strip: float) -> int:
    """Each height of strip needs faces of its own, so there are only a few."""
    return int(strip) if strip < 18 else int(strip) // 3 * 3


def _steps(backs: int, faces: int, room: float, size: Size) -> tuple[float, float]:
    """How much shows of each covered back and face: plenty, until the column needs the room.

    Then both close up until a face shows just its rank; then the backs alone; and last the faces again.
    """
    roomy = (max(12, size.w * 0.13), max(min(42, size.h * 0.64), size.strip * 1.15))
    snug = (max(6, size.w * 0.08), size.strip)
    tight = (_THINNEST_BACK, size.strip)
    for wide, narrow in ((roomy, snug), (snug, tight), (tight, (_THINNEST_BACK, 4))):
        most, least = (backs * down + faces * up for down, up in (wide, narrow))
        if room >= most:
            return wide
        if room >= least:
            share = (room - least) / (most - least)
            return narrow[0] + (wide[0] - narrow[0]) * share, narrow[1] + (wide[1] - narrow[1]) * share
    return narrow
