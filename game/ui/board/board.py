"""Shows a position, follows a game's events, and reports taps and drops."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.engine.cards import Card, Cards
from game.engine.events import Event
from game.engine.moves import CELL, CELLS, COLUMNS, DRAW, STOCK, Move, Pile
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.ui.board import lights
from game.ui.board.animator import Animator
from game.ui.board.elements import Elements
from game.ui.board.faces import FacePainter
from game.ui.board.ghost import Flight, Ghost, flights_of
from game.ui.board.hand import Hand
from game.ui.board.layout import LEGIBLE_STRIP, Places, Spot, lay_out, lay_out_pile, rows_left
from game.ui.board.listener import BoardListener
from game.ui.board.narration import move_label
from game.ui.board.sprites import Sprites
from game.ui.render.geometry import Box, Point
from game.ui.render.look import Look
from game.ui.render.renderer import Item
from game.ui.toolkit.canvas import Canvas, Element, KeptCanvas
from game.ui.toolkit.gestures import Gesture
from game.ui.toolkit.timestep import FOREVER

_MARK_SECONDS = 1.2
_PLACE = "place:"


class Board:
    def __init__(
        self,
        rules: Rules,
        position: Position,
        look: Look,
        places: Places,
        listener: BoardListener | None = None,
    ) -> None:
        self.position = position  # as of the last event that it was given; the screen may be behind
        self.lit: tuple[Move, ...] = ()
        self.named: Cards = ()  # by a sentence; those that are hidden are shown
        self.picked: Card = ""  # in Select, then place: it waits for a tap on one of its places
        self._refused = ""  # a card that is marked, where cards do not shake; or the stock
        self._marked_until: float | None = None
        self.rules, self._listener = rules, listener or BoardListener()
        self.animator = Animator(look, places, position, self._listener.event_shown)
        self._hand = Hand(rules, self.animator, self._listener)
        self._empty_places = KeptCanvas()
        self._ghost: Ghost | None = None
        self._ghost_of: object = None
        self._whole_places = places
        self._panel: Box | None = None
        self._fit(look, places)

    @property
    def places(self) -> Places:
        return self.animator.places

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def is_in_hand(self) -> bool:
        return bool(self.picked) or self._hand.targets is not None

    @property
    def ghost(self) -> list[Item]:
        return self._ghost.items if self._ghost else []

    @property
    def sprites(self) -> Sprites:
        return self.animator.sprites

    @property
    def spots(self) -> dict[Card, Spot]:
        """Where the cards will be once they are at rest."""
        return (
            self.sprites.spots
            if self.animator.position is self.position
            else lay_out(self.places, self.position)
        )

    def refit(self, look: Look, places: Places) -> None:
        self._whole_places, self._panel = places, None
        self.animator.refit(look, places)
        self._fit(look, places)

    def make_room(self, panel: Box | None) -> None:
        """Columns close up to end above the panel, and with None spread out again."""
        if panel != self._panel:
            self._panel = panel
            self.animator.glide_to(self._whole_places.clear_of(panel) if panel else self._whole_places)
            self._fit(self._look, self.places)

    def update(self, now: float) -> float:
        """Once a frame. Says for how long the ghost and the mark of a refusal will not change."""
        if self._marked_until is None:
            self._marked_until = now + _MARK_SECONDS
        if self._marked_until <= now:
            self._refused = ""
        return min(self.update_ghost(now), self._marked_until - now if self._refused else FOREVER)

    def update_ghost(self, now: float) -> float:
        """Called once a frame, it has a ghost make the lit moves. Says for how long that will not change."""
        is_other_picked = self.picked and all(
            self.position.card_named(move.card) != self.picked for move in self.lit
        )
        if not self.lit or self.busy or self._hand.targets is not None or is_other_picked:
            self._ghost = None
            return FOREVER
        subject = self.lit, self.position, self.places, self.animator.animations_off
        if not self._ghost or subject != self._ghost_of:
            self._ghost_of = subject
            radius = self._look.radius(self.places.card)
            self._ghost = Ghost(self._look, radius, self._flights(), now, self.animator.animations_off)
        return self._ghost.update(now)

    def drop_ghost(self) -> None:
        """It starts afresh at the next update."""
        self._ghost = None

    def follow(self, events: Sequence[Event]) -> None:
        """Takes one action's events. Cards in the hand are let go."""
        self._hand.let_go()
        self.picked = self._refused = ""
        if events:
            self.position = events[-1].position
            self.animator.follow(events)

    def shake(self, card: Card) -> None:
        """With motion off, the card is marked for a moment instead. With no card, a draw was refused."""
        if self.animator.animations_off or not card:
            self._refused, self._marked_until = card or STOCK, None
        else:
            self.sprites.shake(self.position.run(card))

    @property
    def offered(self) -> list[Move]:
        """The moves of the picked card."""
        piles = self.rules.targets(self.position, self.picked) if self.picked else ()
        return [Move(self.picked, pile) for pile in _each_cell(self.position, piles)]

    def place_on(self, pile: Pile) -> None:
        """Moves the picked card there, or puts it back if that is none of its places."""
        if (move := Move(self.picked, pile)) in self.offered:
            self._listener.move_tried(move)
        else:
            self.put_back()

    def put_back(self) -> None:
        card, self.picked = self.picked, ""
        if card:
            self._listener.card_put_back(card)

    def gesture(self, gesture: Gesture) -> None:
        if gesture.kind == "tap" and self.picked:
            self._hand.let_go()
            self.place_on(self._pile_at(gesture.at))
            return
        if gesture.kind == "drop" and self._hand.targets is not None:
            self.put_back()
        self._hand.gesture(gesture, self.position)

    def right_click(self, point: Point) -> None:
        if not (card := self._hand.card_at(point, self.position)):
            self.put_back()
            self._listener.felt_right_clicked()
        elif self._hand.can_lift(card, self.position):
            self._listener.card_right_clicked(card)
        else:
            self._hand.tap(card, self.position)

    def can_lift_at(self, point: Point) -> bool:
        return self._hand.can_lift(self._hand.card_at(point, self.position), self.position)

    def is_slip(self, drop: Gesture) -> bool:
        return self._hand.is_slip(drop, self.position)

    def has(self, control: Element) -> bool:
        """Whether that is the stock, or a place of the picked card."""
        return control.pile == STOCK or control.id.startswith(_PLACE)

    def slid_off(self, element: Element, to: Point) -> None:
        if element.pile == STOCK and self.places.is_towards_waste(to):
            self._listener.move_tried(DRAW)

    def is_crowded(self, pile: Pile) -> bool:
        """Whether it is a column in which a face-up card is too thin to read."""
        spots = lay_out_pile(self.places, self.position, pile).values() if pile in COLUMNS else ()
        return any(spot.face_up and spot.showing.h < LEGIBLE_STRIP for spot in spots)

    def card_boxes(self) -> list[Box]:
        return [spot.box for spot in self.spots.values()]

    def lit_boxes(self) -> list[Box]:
        moves = (*self.lit, *self.offered)
        return [
            box for move in moves for box in lights.lit_boxes(self.places, self.spots, self.position, move)
        ]

    def ghost_landings(self) -> list[Box]:
        return [flight.landing for flight in self._flights()]

    def paint_places(self, canvas: Canvas) -> None:
        rules, position = self.rules, self.position
        turns_over = rules.redeals_left(position) != 0 and bool(position.waste or position.stock)
        canvas.include(self._empty_places.get(self._look, lights.paint_places, self.places, turns_over))

    def on_the_ground(self, ahead: float) -> list[Item]:
        """The cards that lie in their piles, and the lights on them."""
        subject = self._hand.targets, self.lit, self.picked, self._refused, self.named
        lit = self._lights.get(self._look, self._paint_lights, self.animator.position, *subject)
        return self.sprites.on_the_ground(ahead * self.animator.speed) + lit.items + self.ghost

    def face_down(self) -> list[Item]:
        """In place of all that, for cards that are not to be studied."""
        look = self._look
        spots = (spot for spot in self.spots.values() if not spot.buried)
        return [look.placed(look.card(None, spot.size), spot.size, spot.x, spot.y) for spot in spots]

    def in_the_air(self, ahead: float) -> list[Item]:
        return self.sprites.in_the_air(ahead * self.animator.speed)

    def among(self, items: list[Item], under_cards: int, ahead: float) -> list[Item]:
        """A scene's items, with the cards laid over the first so many, and those in the air over all."""
        return items[:under_cards] + self.on_the_ground(ahead) + items[under_cards:] + self.in_the_air(ahead)

    def describe(self, canvas: Canvas, by_keyboard: bool) -> None:
        # Until a card is where its element is, a touch there would find another. A key would not.
        canvas.in_flight = self.sprites.not_at(self.spots) if self.busy and not by_keyboard else ()
        canvas.elements += self._elements.of(self.position) + list(map(self._place, self.offered))

    def next_faces(self) -> Steps[None] | None:
        """Paints what the next move may show. None if that is done."""
        return self._faces.steps(self.position)

    def _fit(self, look: Look, places: Places) -> None:
        self._look = look
        self._faces = FacePainter(look, places, self.rules)
        self._elements = Elements(self.rules, look, places, self._listener)
        self._lights = KeptCanvas()

    def _place(self, move: Move) -> Element:
        box = lights.landing(self.places, self.spots, self.position, *move)
        play = partial(self._listener.move_tried, move)
        radius = self._look.radius(self.places.card)
        return Element(place_id(move), "button", move_label(self.rules, move), box, play, radius)

    def _pile_at(self, point: Point) -> Pile:
        return next((pile for pile in self.places.piles if self.places.area(pile).holds(point)), "")

    def _flights(self) -> list[Flight]:
        return [
            each for move in self.lit for each in flights_of(self.rules, self.places, self.position, move)
        ]

    def _paint_lights(
        self,
        canvas: Canvas,
        shown: Position,
        targets: list[Pile] | None,
        lit: tuple[Move, ...],
        picked: Card,
        refused: Card,
        named: Cards,
    ) -> None:
        places, spots = self.places, self.sprites.spots
        if targets:
            lights.light_targets(canvas, places, spots, shown, self._hand.leader, _each_cell(shown, targets))
        elif picked:
            lights.light_targets(canvas, places, spots, shown, picked, (move.target for move in self.offered))
            lights.light_run(canvas, spots, shown, picked)
        else:
            for move in lit:
                lights.light_move(canvas, places, spots, shown, move)
        if refused == STOCK:
            lights.mark_gaps(canvas, places, shown)
        elif refused:
            lights.mark_refused(canvas, spots, shown, refused)
        if shown.cells:
            lights.paint_gap_limits(canvas, places, shown)
        if shown.stock and places.marked:
            lights.paint_count(canvas, places.stock, rows_left(places.game, shown) or len(shown.stock))
        if self.rules.mechanics.most_redeals and STOCK in places.piles:
            left = self.rules.redeals_left(shown)
            if shown.stock or (left and shown.waste):
                lights.paint_redeals(canvas, places.stock, left or 0)
        lights.light_named(canvas, spots, named, [shown.card_named(move.card) for move in lit])


def _each_cell(position: Position, piles: Iterable[Pile]) -> list[Pile]:
    """With every free cell in place of the leftmost, since the player may choose."""
    free = [name for name, card in zip(CELLS, position.cells, strict=False) if not card]
    return [each for pile in piles for each in (free if pile == CELL else [pile])]


def place_id(move: Move) -> str:
    """Of the control that makes a move of the picked card."""
    return _PLACE + move.target
