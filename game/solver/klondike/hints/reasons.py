"""Says why, in at most 45 characters. Each sentence claims only what the position shows."""

from game.engine.cards import KING, Card, card_name, fits, rank, rank_name, suit
from game.engine.moves import DRAW, FOUNDATION, WASTE, Move
from game.engine.phrases import Phrase, say
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import BIT, CARD
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.hints.routes import Route
from game.solver.klondike.model import NEAR
from game.solver.reasons import for_a_trip, safe_reason


def reason_for(rules: Rules, view: Position, outlook: Outlook, route: Route, move: Move) -> Phrase:
    """Why to make this move, the first of the route."""
    bit, aim_goes_home = route.advance
    aim = CARD[bit]
    if move == DRAW:
        return _for_a_draw(rules, view, aim)
    first_bit, _ = route.first_step
    stepping = CARD[first_bit]
    if move.card != stepping:
        return say("Frees the {card} to go up", card=card_name(stepping))
    if move.card != aim:
        return for_a_trip(move, aim, aim_goes_home)
    if view.pile_of(aim) == WASTE:
        return _for_a_waste_card(rules, view, outlook, route, move)
    return reason_in_column(rules, view, move)


def reason_in_column(rules: Rules, view: Position, move: Move) -> Phrase:
    column = view.column(view.pile_of(move.card))
    if column.down and move.card == column.up[0]:
        others = [len(other.down) for other in view.columns if other is not column]
        is_deepest = len(column.down) > max(others) > 0
        return say("Uncovers a card in the deepest column") if is_deepest else say("Uncovers a card")
    if move.target == FOUNDATION and rules.is_safe(view, move.card):
        return safe_reason(move.card)
    if move.card == column.up[0]:
        waiting = (*view.waste, *view.stock, *(other.up[0] for other in view.columns if other.down))
        return say("Empties a column for a King") if KING in map(rank, waiting) else say("Empties a column")
    return say("Builds up its foundation")


def _for_a_draw(rules: Rules, view: Position, aim: Card) -> Phrase:
    if not view.stock:
        return say("Turn the waste over for the {card}", card=card_name(aim))
    if view.waste and rules.is_safe(view, view.waste[-1]):
        # In draw 3 this is on purpose: taking the card would regroup the threes behind it.
        return say(
            "Skip this {rank} to reach the {card}", rank=rank_name(view.waste[-1]), card=card_name(aim)
        )
    return say("Draw to reach the {card}", card=card_name(aim))


def _for_a_waste_card(rules: Rules, view: Position, outlook: Outlook, route: Route, move: Move) -> Phrase:
    if move.target == FOUNDATION and rules.is_safe(view, move.card):
        return safe_reason(move.card)
    start = outlook.model.start
    newly_near = outlook.model.play(start, *route.advance)[NEAR] & ~start[NEAR]
    for card, goes_home in ((CARD[bit], goes_home) for bit, goes_home in route.later):
        if move.target != FOUNDATION and not goes_home and fits(card, move.card):
            return say("Makes a place for the {card}", card=card_name(card))
        if move.target == FOUNDATION and goes_home and suit(card) == suit(move.card):
            return say("Builds up towards the {card}", card=card_name(card))
        if BIT[card] & newly_near:
            return say("Brings the {card} within reach", card=card_name(card))
    if move.target == FOUNDATION:
        return say("Builds up its foundation")
    if rank(move.card) == KING:
        return say("A King starts an empty column")
    return say("Brings a waste card into play")
