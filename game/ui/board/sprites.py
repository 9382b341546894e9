"""The cards as they are drawn: at rest on their spots, on the way there, or in the player's hand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import cos, pi, sin
from typing import NamedTuple

from game.engine.cards import Card, Cards
from game.ui.board.layout import Spot
from game.ui.render.art import shapes
from game.ui.render.geometry import Box, Point, ease_out
from game.ui.render.look import Look
from game.ui.render.renderer import Item, item

MOVE_SECONDS = 0.2
_SHAKE_SECONDS = 0.32
_LIFT = 3  # a card in the hand rises by this much


class Pose(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    turn: float  # 0 face down, 1 face up

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.w, self.h)


@dataclass(slots=True)
class _Motion:
    """From a pose to the card's spot."""

    origin: Pose
    start: float
    seconds: float
    flies: bool  # above the other cards; else it keeps its place among them
    shakes: bool = False
    waits_in_view: bool = False  # it is drawn at its origin until it starts


class _Resting(NamedTuple):
    spot: Spot
    is_uncovered: bool  # for now, since the card that lies on it is in the air
    item: Item


class Sprites:
    def __init__(self, look: Look, spots: dict[Card, Spot]) -> None:
        self.time = 0.0
        self.spots = spots
        self._look = look
        self._motions: dict[Card, _Motion] = {}  # in the order in which they are drawn
        self._held: dict[Card, Pose] = {}
        self._ground: tuple[list[Item], dict[Card, int]] | None = None
        self._resting: dict[Card, _Resting] = {}

    @property
    def moving(self) -> bool:
        return bool(self._motions)

    def is_flying(self, card: Card) -> bool:
        return card in self._held or (card in self._motions and self._motions[card].flies)

    def not_at(self, spots: dict[Card, Spot]) -> set[Card]:
        """The cards that have yet to come to rest on those spots."""
        ours = self.spots
        behind = () if ours is spots else (card for card, spot in spots.items() if ours[card] != spot)
        return {*self._motions, *behind}

    def step(self, seconds: float) -> None:
        self.time += seconds
        for card in [card for card, m in self._motions.items() if m.start + m.seconds <= self.time]:
            del self._motions[card]
            self._ground = None

    def go_to(self, spots: dict[Card, Spot], seconds: float = MOVE_SECONDS) -> None:
        """Sends each card whose spot has changed on its way, from wherever it is now."""
        for card, spot in spots.items():
            old = self.spots[card]
            if old is spot or old.is_same_place(spot) or card in self._held:
                continue
            pose = self.pose(card)
            flies = old.pile != spot.pile or self.is_flying(card)
            if old.buried and old.face_up and not spot.face_up:
                pose = pose._replace(turn=0)  # a face that was hidden does not flash by
            self._start(card, _Motion(pose, self.time, seconds, flies))
        self.spots, self._ground = spots, None

    def deal(self, source: Box, cards: Iterable[Card], interval: float) -> None:
        """Throws these cards to their spots from the stock, one after another."""
        for number, card in enumerate(cards):
            self._start(card, _Motion(Pose(*source, 0), self.time + number * interval, 0.26, flies=True))
            if (spot := self.spots[card]).face_up:
                self._look.card(card, spot.size)  # painted now, or the deal would stutter as it turns up

    def take_turns(self, cards: Iterable[Card], interval: float, in_view: bool) -> None:
        """Cards that were just sent on their way leave one after another."""
        for number, card in enumerate(cards):
            motion = self._motions[card]
            motion.start = self.time + number * interval
            motion.waits_in_view = in_view
            self._start(card, motion)

    def hurry(self) -> None:
        """Cards that wait for their turn leave now."""
        for motion in self._motions.values():
            motion.start = min(motion.start, self.time)

    def shake(self, cards: Cards) -> None:
        for card in cards:
            if card not in self._motions or abs(self.pose(card).y - self.spots[card].y) <= _LIFT + 0.01:
                self._start(card, _Motion(self.pose(card), self.time, _SHAKE_SECONDS, False, shakes=True))

    def lift(self, cards: Cards) -> None:
        """Takes a run into the hand, where its first card is drawn now."""
        first, spot = self.pose(cards[0]), self.spots[cards[0]]
        for card in cards:
            y = first.y + self.spots[card].y - spot.y - _LIFT
            self._held[card] = Pose(first.x, y, spot.size.w, spot.size.h, 1)
            self._motions.pop(card, None)
        self._ground = None

    def carry(self, dx: float, dy: float) -> None:
        self._held = {card: Pose(x + dx, y + dy, w, h, 1) for card, (x, y, w, h, _) in self._held.items()}

    def release(self) -> None:
        """The cards in the hand glide to their spots."""
        held, self._held = self._held, {}
        for card, pose in held.items():
            self._start(card, _Motion(pose, self.time, MOVE_SECONDS, flies=True))

    def card_at(self, point: Point, reach: float) -> Card | None:
        """The topmost card drawn at the point, or failing that within `reach` of it."""
        x, _ = point
        stirring = self._motions.keys() | self._held.keys()
        order = [
            card
            for card, spot in self.spots.items()
            if (not self.is_flying(card) if card in stirring else -reach <= x - spot.x < spot.size.w + reach)
        ]
        order += self._flying(self.time)
        boxes = ((card, by) for by in (0, reach) for card in reversed(order))
        return next((card for card, by in boxes if self.pose(card).box.grown(by, by).holds(point)), None)

    def pose(self, card: Card, ahead: float = 0) -> Pose:
        if card in self._held:
            return self._held[card]
        spot = self.spots[card]
        x = spot.x
        y = spot.y
        w = spot.size.w
        h = spot.size.h
        face_up = spot.face_up
        if not (motion := self._motions.get(card)):
            return Pose(x, y, w, h, face_up)
        progress = min(max((self.time + ahead - motion.start) / motion.seconds, 0), 1)
        rest = 1 - ease_out(progress)
        x0, y0, w0, h0, turn0 = motion.origin
        if motion.shakes:
            sway = sin(progress * 6 * pi) * (1 - progress) * 6
            x, x0 = x + sway, x0 + sway
        turn = turn0 + (face_up - turn0) * progress
        return Pose(x + (x0 - x) * rest, y + (y0 - y) * rest, w + (w0 - w) * rest, h + (h0 - h) * rest, turn)

    def on_the_ground(self, ahead: float) -> list[Item]:
        if self._ground is None:
            self._ground = self._lay_ground()
        items, stirring = self._ground
        if stirring:
            items = items.copy()
            for card, index in stirring.items():
                items[index] = self._item(card, self.pose(card, ahead))
        return items

    def in_the_air(self, ahead: float) -> list[Item]:
        if not (self._motions or self._held):
            return []
        # A whole pile may fly as one, and then only its top card shows.
        on_top = {self.pose(card, ahead): card for card in self._flying(self.time + ahead)}
        items = [self._item(card, pose) for pose, card in on_top.items()]
        if self._held:
            items.append(self._shadow())
            items += (self._item(card, pose) for card, pose in self._held.items())
        return items

    def _start(self, card: Card, motion: _Motion) -> None:
        self._motions.pop(card, None)
        self._motions[card] = motion
        self._ground = None

    def _flying(self, time: float) -> Iterator[Card]:
        """From the lowest up."""
        motions = self._motions.items()
        waiting = [card for card, motion in motions if motion.waits_in_view and motion.start > time]
        yield from reversed(waiting)  # the next to leave is on top
        yield from (card for card, motion in motions if motion.flies and motion.start <= time)

    def _lay_ground(self) -> tuple[list[Item], dict[Card, int]]:
        """The items, and which of them are stirring. Of a squared-up pile only the top card is drawn."""
        spots = self.spots
        motions = self._motions
        items = []
        in_the_air = {*self._held, *(card for card, motion in motions.items() if motion.flies)}
        showing = {
            card if card in motions else (spot.x, spot.y): card
            for card, spot in spots.items()
            if card not in in_the_air
        }.values()
        for card in showing:
            spot, kept = spots[card], self._resting.get(card)
            is_uncovered = spot.under in in_the_air
            if not kept or (kept.spot is not spot and kept.spot != spot) or kept.is_uncovered != is_uncovered:
                pose = Pose(spot.x, spot.y, spot.size.w, spot.size.h, spot.face_up)
                kept = self._resting[card] = _Resting(spot, is_uncovered, self._item(card, pose))
            items.append(kept.item)
        return items, {card: index for index, card in enumerate(showing) if card in motions}

    def _item(self, card: Card, pose: Pose) -> Item:
        spot, look = self.spots[card], self._look
        is_as_it_lies = (
            self.is_flying(spot.under) == self.is_flying(card) and (pose.turn >= 0.5) == spot.face_up
        )
        covered = spot.covered if is_as_it_lies else ""
        image = look.card(card if pose.turn >= 0.5 else None, spot.size, covered)
        scale = pose.w / spot.size.w
        if pose.turn in (0, 1) and abs(scale - 1) < 0.02:
            return look.placed(image, spot.size, pose.x, pose.y)
        width = round(image.get_width() * scale * abs(cos(pose.turn * pi)))
        image = shapes.squeezed(image, width, round(image.get_height() * scale))
        middle_x, middle_y = look.view.px(pose.x + pose.w / 2), look.view.px(pose.y + pose.h / 2)
        return item(image, middle_x - image.get_width() // 2, middle_y - image.get_height() // 2)

    def _shadow(self) -> Item:
        look, poses = self._look, list(self._held.values())
        px = look.view.px
        first = poses[0]
        spread = max(look.view.px(5), 1)
        radius = px(look.radius(self.spots[next(iter(self._held))].size))
        image = shapes.shadow(px(first.w), px(round(poses[-1].y - first.y + first.h, 3)), radius, spread)
        return item(image, px(first.x) - spread, px(first.y + 2 * _LIFT) - spread)
