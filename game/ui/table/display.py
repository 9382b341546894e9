"""Composes a table around its cards. This follows every move, so each part is kept until it changes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.cards import Card
from game.engine.moves import DRAW, FOUNDATION, STOCK, WASTE, Pile
from game.engine.position import Position
from game.solver.hints import Hint
from game.ui import widgets, words
from game.ui.canvas import Canvas, Element
from game.ui.geometry import Box
from game.ui.look import Look
from game.ui.renderer import Item
from game.ui.table import furnishing, offers
from game.ui.table.layout import Spot, lay_out
from game.ui.table.narration import card_label, pile_label
from game.ui.widgets import TOUCH, Button

if TYPE_CHECKING:
    from game.ui.scenes.table import Table


class Display:
    def __init__(self, table: "Table", look: Look) -> None:
        self._table, self._look = table, look
        self._parts: dict[str, tuple[object, Canvas]] = {}
        self._cards: dict[Card, tuple[Spot, Element]] = {}
        self._under_cards = 0  # how many of the canvas's items are
        self.floor = table.plan.floor  # what the offers and Hint's reason leave of it

    def compose(self, canvas: Canvas) -> None:
        table, session, rules = self._table, self._table.session, self._table.session.rules
        position, settings = session.position, table.app.settings
        score = [f"{session.score:,} pts"] if rules.scored and settings.show_score else []
        figures = score + ([words.clock(session.seconds)] if settings.show_clock else [])
        canvas.include(self._part(self._status, words.deal_label(table.game), figures))
        canvas.include(self._part(self._places, rules.redeals and bool(position.waste or position.stock)))
        spots = lay_out(table.plan, position)
        self._name_piles(canvas, spots)
        table.compose_own(canvas)
        offer = Canvas(self._look)
        self.floor, offered = offers.make_offer(table, offer, spots)
        if hint := table.advice.hint:
            lit = furnishing.lit_boxes(table.plan, spots, position, hint.move)
            self.floor = furnishing.paint_reason(offer, self.floor, hint.reason, lit)
        canvas.include(
            self._part(self._toolbar, offered, session.won, bool(session.undone), session.can_undo)
        )
        self._under_cards = len(canvas.items)
        canvas.include(offer)

    def items(self, canvas: Canvas, ahead: float) -> list[Item]:
        table, split = self._table, self._under_cards
        shown = table.animator.position
        lights = self._part(self._lights, shown, table.hand.targets, table.advice.hint).items
        ground, air = table.sprites.on_the_ground(ahead), table.sprites.in_the_air(ahead)
        return canvas.items[:split] + ground + lights + canvas.items[split:] + air

    def _part(self, paint: Callable[..., None], *state: object) -> Canvas:
        kept = self._parts.get(paint.__name__)
        if not kept or kept[0] != state:
            kept = self._parts[paint.__name__] = state, Canvas(self._look)
            paint(kept[1], *state)
        return kept[1]

    def _status(self, canvas: Canvas, deal: str, figures: list[str]) -> None:
        rules, box = self._table.session.rules, self._table.plan.status
        title = " · ".join(filter(None, (rules.family, rules.variant)))
        if self._table.game.day:
            title = f"Daily {words.short_title(rules)}"
        furnishing.paint_status(canvas, box, title, rules.variant, deal, figures)
        canvas.describe("heading", f"{title} · {deal}", box, "title")
        if figures:
            canvas.describe("text", ", ".join(figures), box, "figures")

    def _places(self, canvas: Canvas, turns_over: bool) -> None:
        furnishing.paint_places(canvas, self._table.plan, self._table.session.rules, turns_over)

    def _toolbar(
        self, canvas: Canvas, offered: Button | None, won: bool, can_redo: bool, can_undo: bool
    ) -> None:
        table, box = self._table, self._table.plan.toolbar
        buttons = [
            Button("Menu", table.open_menu, "menu"),
            offered or Button("Rescue", table.ask_rescue, "life-buoy", disabled=won),
            Button("Hint", table.advice.ask, "lightbulb", disabled=won),
            Button("Redo", table.redo, "redo-2", disabled=not can_redo),
            Button("Undo", table.undo, "undo-2", disabled=not can_undo),
        ]
        widgets.toolbar(
            canvas, box, buttons[::-1] if table.app.settings.left_handed and box.w > box.h else buttons
        )

    def _lights(self, canvas: Canvas, shown: Position, targets: list[Pile] | None, hint: Hint | None) -> None:
        table, plan, spots = self._table, self._table.plan, self._table.sprites.spots
        if shown.stock:
            furnishing.paint_count(canvas, plan.stock, len(shown.stock))
        if targets:
            furnishing.light_targets(canvas, plan, spots, shown, table.hand.leader, targets)
        elif hint:
            furnishing.light_move(canvas, plan, spots, shown, hint.move)

    def _name_piles(self, canvas: Canvas, spots: dict[Card, Spot]) -> None:
        """An element for each pile, followed by one for each face-up card in view there."""
        table, plan, rules, position = (
            self._table,
            self._table.plan,
            self._table.session.rules,
            self._table.session.position,
        )
        in_view: dict[Pile, list[Element]] = {}
        # Until a card is where its element is, a touch there would find another. A key would not.
        on_the_way = (
            table.sprites.not_at(spots) if table.animator.busy and not table.app.controls.by_keyboard else ()
        )
        for card, spot in spots.items():
            if spot.face_up and not spot.buried:
                element = self._card(card, spot)
                element.in_flight = card in on_the_way
                in_view.setdefault(spot.pile, []).append(element)
        name, box = pile_label(rules, position, STOCK), plan.stock.at_least(TOUCH)
        radius = self._look.radius(plan.large_card)
        canvas.add(Element("pile:stock", "button", name, box, partial(table.play, DRAW), radius, pile=STOCK))
        for pile in (WASTE, *([FOUNDATION] if plan.foundations else []), *rules.columns):
            canvas.add(
                Element(f"pile:{pile}", "pile", pile_label(rules, position, pile), plan.area(pile), pile=pile)
            )
            canvas.elements += in_view.get(pile, ())

    def _card(self, card: Card, spot: Spot) -> Element:
        kept = self._cards.get(card)
        if not kept or kept[0] != spot:
            name, box = (
                card_label(self._table.session.rules, card, spot.pile),
                Box(spot.x, spot.y, *spot.showing),
            )
            tap, radius = partial(self._table.tap, card), self._look.radius(spot.size)
            kept = self._cards[card] = (
                spot,
                Element(f"card:{card}", "button", name, box, tap, radius, card=card),
            )
        return kept[1]
