"""Where each card lies: a pure function of a board's places and a position."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from math import hypot
from operator import mul
from typing import NamedTuple

from game.engine.cards import Card, Cards
from game.engine.mechanics import Mechanics
from game.engine.moves import CELL, CELLS, COLUMNS, FOUNDATION, STOCK, WASTE, Pile
from game.engine.position import Column, Position
from game.engine.rules import Rules
from game.ui.render.art.cards import Covered
from game.ui.render.geometry import Box, Point
from game.ui.render.look import Size

FOUNDATION_ORDER = "SHCD"
FAN_SHARE = 0.52  # of a card's width shows under the next in a fan
_THINNEST_BACK, _THIN_BACK = 3, 6
_OPEN_WASTE_FAN = 6
LEGIBLE_STRIP = 15
_SLIVER = 5  # of a card inside a run of one suit, whose rank follows from its neighbours'
_ROW_STEP = 4.5  # how much shows of each row that waits in the stock
_STUB = 0.72  # the height of a card that is cut short, in widths


@dataclass(frozen=True, eq=False)
class Places:
    """The places on a board, whatever lies in them."""

    game: Mechanics
    card: Size
    large_card: Size  # in the stock and the waste
    columns: tuple[Box, ...]  # each as far as its cards may reach
    stock: Box  # in a game with none, where the deal comes from
    waste: Box  # with room for its fan, which runs to the right or downwards
    fan: int  # how many waste cards show
    foundations: tuple[Box, ...]
    cells: tuple[Box, ...]
    piles: tuple[Pile, ...]  # those that are shown, in the order in which they are drawn and read
    marked: bool = True  # empty places say what they take, and the stock how many it holds
    back_step: float = 12  # how much of a face-down card shows, until its column needs the room
    trays: tuple[Box, ...] = ()  # darker felt, which sets piles apart from the columns

    @property
    def gap(self) -> float:
        return self.columns[1].x - self.columns[0].right

    def slot(self, pile: Pile, suit: str = "") -> Box:
        """Where the pile's first card goes."""
        if pile == FOUNDATION:
            return self.foundations[FOUNDATION_ORDER.index(suit)]
        if pile in (STOCK, WASTE):
            return Box(*self.area(pile).corner, *self.large_card.sides)
        return self.columns[COLUMNS.index(pile)]._replace(h=self.card.h)

    def area(self, pile: Pile) -> Box:
        if pile == FOUNDATION:
            return self.foundations[0].union(self.foundations[-1])
        if pile == CELL:
            return self.cells[0].union(self.cells[-1])
        if pile in (STOCK, WASTE):
            return self.stock if pile == STOCK else self.waste
        return self.columns[COLUMNS.index(pile)]

    def row_in_stock(self, row: int) -> Box:
        dx, dy = self.waste.cx - self.stock.cx, self.waste.cy - self.stock.cy
        return self.stock.moved(*(each * row * _ROW_STEP / hypot(dx, dy) for each in (dx, dy)))

    def cell_under(self, position: Position, box: Box) -> Pile:
        """The free cell that the box lies on most, as a move's target; or else the leftmost."""
        cell = max(self.cells, key=box.overlap)
        index = self.cells.index(cell)
        return CELLS[index] if box.overlap(cell) and not position.cells[index] else CELL

    def clear_of(self, panel: Box) -> "Places":
        """With the columns ending above it."""
        columns = (box._replace(h=panel.y - box.y) if box.overlap(panel) else box for box in self.columns)
        return replace(self, columns=tuple(columns))

    def is_towards_waste(self, point: Point) -> bool:
        """Seen from the stock: on the waste, or within 45 degrees of its direction."""
        if WASTE not in self.piles:
            return False
        stock, waste = self.stock, self.slot(WASTE)
        x, y = point
        x = x - stock.cx
        y = y - stock.cy
        dx = waste.cx - stock.cx
        dy = waste.cy - stock.cy
        return self.waste.holds(point) or x * dx + y * dy > abs(x * dy - y * dx)


def waste_fan(rules: Rules) -> int:
    """The most waste cards to show."""
    return _OPEN_WASTE_FAN if rules.open_waste else rules.mechanics.draw


def rows_left(game: Mechanics, position: Position) -> int:
    """0 in a game whose stock is counted in cards."""
    return len(position.stock) // len(position.columns) if game.stock == "full rows" else 0


class Showing(NamedTuple):
    """The part of a card that the next one leaves uncovered."""

    w: float
    h: float


class Spot(NamedTuple):
    x: float
    y: float
    size: Size
    pile: Pile
    face_up: bool
    showing: Showing
    under: Card = ""  # the card that partly covers it
    is_blocked: bool = False  # under a dealt row: face up in a column, but no part of the run at its end

    @property
    def covered(self) -> Covered:
        if self.is_blocked:
            return "shaded"
        if not self.face_up:
            return "top" if 0 < self.showing.h < _THIN_BACK else ""
        return "" if not self.under else "side" if self.showing.w < self.size.w else "top"

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.size.w, self.size.h)

    @property
    def buried(self) -> bool:
        return not all(self.showing)

    @property
    def corner(self) -> Point:
        return self.x, self.y

    def is_same_place(self, other: "Spot") -> bool:
        """Whether a card need not move or turn to get from one to the other."""
        return (self.x, self.y, self.size, self.pile, self.face_up) == (
            other.x,
            other.y,
            other.size,
            other.pile,
            other.face_up,
        )


def lay_out(places: Places, position: Position) -> dict[Card, Spot]:
    """Each shown card's spot, in the order in which they are drawn."""
    spots: dict[Card, Spot] = {}
    for pile in places.piles:
        spots |= lay_out_pile(places, position, pile)
    return spots


def lay_out_pile(places: Places, position: Position, pile: Pile) -> dict[Card, Spot]:
    """A pile that has not changed gives the very same spots, which are quick to compare."""
    if pile == STOCK:
        return _stock(places, position.stock)
    if pile == WASTE:
        return _waste(places, position.waste)
    if pile == FOUNDATION:
        return _foundations(places, position.foundations, position.finished)
    if pile == CELL:
        held = zip(position.cells, places.cells, strict=True)
        return {card: _squared_up(places, box, CELL)[1] for card, box in held if card}
    column = position.column(pile)
    return _column(places, pile, column.down, column.up)


@lru_cache(maxsize=4)
def _stock(places: Places, cards: Cards) -> dict[Card, Spot]:
    """Whole rows peep out from under the next, towards where a waste would be."""
    stock, count = places.stock, len(places.columns)
    if places.game.stock != "full rows":
        return _stack(places, cards[::-1], stock, STOCK)
    spots: dict[Card, Spot] = {}
    for row in reversed(range(len(cards) // count)):
        spots |= _stack(places, cards[row * count : (row + 1) * count][::-1], places.row_in_stock(row), STOCK)
    return spots


@lru_cache(maxsize=4)
def _foundations(places: Places, heights: tuple[int, ...], finished: tuple[Cards, ...]) -> dict[Card, Spot]:
    spots: dict[Card, Spot] = {}
    piles = [run[::-1] for run in finished] or map(Position((), (), (), heights).foundation, FOUNDATION_ORDER)
    for cards, box in zip(piles, places.foundations, strict=False):
        spots |= _stack(places, cards, box, FOUNDATION)
    return spots


def _stack(places: Places, cards: Cards, box: Box, pile: Pile) -> dict[Card, Spot]:
    under, top = _squared_up(places, box, pile)
    return dict.fromkeys(cards[:-1], under) | dict.fromkeys(cards[-1:], top)


@lru_cache(maxsize=16)
def _squared_up(places: Places, box: Box, pile: Pile) -> tuple[Spot, Spot]:
    """The spot of a buried card, and of the top one."""
    size = places.large_card if pile == STOCK else places.card
    under = Spot(box.x, box.y, size, pile, pile != STOCK, Showing(0, 0))
    return under, under._replace(showing=Showing(*size.sides))


@lru_cache(maxsize=4)
def _waste(places: Places, cards: Cards) -> dict[Card, Spot]:
    box = places.waste
    size = places.large_card
    fanned = cards[-places.fan :]
    dx, dy = ((room - card) / max(places.fan - 1, 1) for room, card in ((box.w, size.w), (box.h, size.h)))
    if dy > 1:
        size = size._replace(strip=min(size.strip, _whole(dy)))
    spots = dict.fromkeys(cards[: -places.fan], Spot(box.x, box.y, size, WASTE, True, Showing(0, 0)))
    for index, (card, over) in enumerate(zip(fanned, (*fanned[1:], ""), strict=False)):
        if not over:
            showing = Showing(*size.sides)
        elif dy > 1:
            showing = Showing(size.w, dy)
        else:
            showing = Showing(dx, size.h)
        spots[card] = Spot(box.x + index * dx, box.y + index * dy, size, WASTE, True, showing, over)
    return spots


@lru_cache(maxsize=64)
def _column(places: Places, pile: Pile, backs: Cards, faces: Cards) -> dict[Card, Spot]:
    room, size = places.area(pile), places.card
    covered = max(len(faces) - 1, 0)
    height = size.h
    inner = _inside_runs(places.game, faces)
    if len(backs) * _THINNEST_BACK + covered * LEGIBLE_STRIP + height > room.h:
        height = size.w * _STUB  # the last card gives up some of its picture to the others' ranks
    counts = len(backs), covered - len(inner), len(inner)
    down, outer_step, inner_step = _steps(counts, room.h - height, size, places.back_step)
    outer_size, inner_size = (
        Size(size.w, height, _whole(step) if step < size.strip - 0.01 else size.strip)
        for step in (outer_step, inner_step)
    )
    if inner_step < 2 * _SLIVER:  # too thin for a rank of any size
        inner_size = outer_size
    spots, y = {}, room.y
    run = places.game.liftable(Column(backs, faces)) if places.game.deals_rows else faces
    for card in backs:
        spots[card] = Spot(room.x, y, size, pile, False, Showing(size.w, down))
        y += down
    for card, over in zip(faces, (*faces[1:], ""), strict=False):
        up, face = (inner_step, inner_size) if card in inner else (outer_step, outer_size)
        showing = Showing(size.w, up if over else height)
        spots[card] = Spot(room.x, y, face, pile, True, showing, over, is_blocked=card not in run)
        y += up
    return spots


def _inside_runs(game: Mechanics, faces: Cards) -> set[Card]:
    """Where runs are of one suit: the cards that are neither the first of theirs nor the last."""
    trios = zip(faces, faces[1:], faces[2:], strict=False) if game.lift == "run of one suit" else ()
    return {card for under, card, over in trios if game.joins(card, under) and game.joins(over, card)}


def _whole(strip: float) -> int:
    """Each height of strip needs faces of its own, so there are only a few."""
    return int(strip) if strip < 18 else int(strip) // 3 * 3


def _steps(counts: tuple[int, int, int], room: float, size: Size, back_step: float) -> tuple[float, ...]:
    """How much shows of each covered back, face, and face inside a run: plenty, until there is no room.

    Then all close up until a face shows just its rank; then the backs alone; then the insides of runs and
    the other faces by turns.
    """
    roomy = max(min(46, size.h * 0.64), size.strip * 1.15)
    legible = min(size.strip, LEGIBLE_STRIP)
    stages = (
        (max(back_step, size.w * 0.13), roomy, roomy),
        (max(6, size.w * 0.08), size.strip, size.strip),
        (_THINNEST_BACK, size.strip, size.strip),
        (_THINNEST_BACK, size.strip, legible),
        (_THINNEST_BACK, legible, legible),
        (_THINNEST_BACK, legible, _SLIVER),
        (_THINNEST_BACK, 2, 2),
    )
    for wide, narrow in pairwise(stages):
        most, least = (sum(map(mul, counts, steps)) for steps in (wide, narrow))
        if room >= most:
            return wide
        if room >= least:
            share = (room - least) / (most - least)
            return tuple(low + (high - low) * share for low, high in zip(narrow, wide, strict=True))
    return narrow
