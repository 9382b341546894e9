"""Says why, in at most 45 characters. Each sentence claims only what the position shows."""

from game.engine.cards import KING, Card, card_name, fits, rank, rank_name, suit
from game.engine.moves import DRAW, FOUNDATION, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.hints.klondike.outlook import Outlook
from game.solver.hints.klondike.routes import Route
from game.solver.klondike.bits import BIT, CARD


def reason_for(rules: Rules, view: Position, outlook: Outlook, route: Route, move: Move) -> str:
    """Why to make this move, the first of the route."""
    aim = CARD[route.card]
    if move == DRAW:
        return _for_a_draw(rules, view, aim)
    stepping = CARD[(route.first_trip or route.advance)[0]]
    if move.card != stepping:
        return f"Frees the {card_name(stepping)} to go up"
    if move.card != aim:
        return _for_a_trip(move, aim, route.advance[1])
    if view.pile_of(aim) == WASTE:
        return _for_a_waste_card(rules, view, outlook, route, move)
    return reason_in_column(rules, view, move)


def reason_in_column(rules: Rules, view: Position, move: Move) -> str:
    column = view.column(view.pile_of(move.card))
    if column.down and move.card == column.up[0]:
        others = [len(other.down) for other in view.columns if other is not column]
        is_deepest = len(column.down) > max(others) > 0
        return "Uncovers a card in the deepest column" if is_deepest else "Uncovers a card"
    if move.target == FOUNDATION and rules.is_safe(view, move.card):
        return safe_reason(move.card)
    if move.card == column.up[0]:
        waiting = (*view.waste, *view.stock, *(other.up[0] for other in view.columns if other.down))
        return "Empties a column for a King" if KING in map(rank, waiting) else "Empties a column"
    return "Builds up its foundation"


def safe_reason(card: Card) -> str:
    if rank(card) == 1:
        return "An Ace starts a foundation"
    return "Safe to go up: no column needs it"


def _for_a_draw(rules: Rules, view: Position, aim: Card) -> str:
    if not view.stock:
        return f"Turn the waste over for the {card_name(aim)}"
    if view.waste and rules.is_safe(view, view.waste[-1]):
        # In draw 3 this is on purpose: taking the card would regroup the threes behind it.
        return f"Skip this {rank_name(view.waste[-1])} to reach the {card_name(aim)}"
    return f"Draw to reach the {card_name(aim)}"


def _for_a_trip(move: Move, aim: Card, aim_goes_home: bool) -> str:
    if move.target == FOUNDATION and aim_goes_home and suit(move.card) == suit(aim):
        return f"Builds up towards the {card_name(aim)}"
    if move.target != FOUNDATION and not aim_goes_home and fits(aim, move.card):
        return f"Comes down to hold the {card_name(aim)}"
    return f"Prepares a move for the {card_name(aim)}"


def _for_a_waste_card(rules: Rules, view: Position, outlook: Outlook, route: Route, move: Move) -> str:
    if move.target == FOUNDATION and rules.is_safe(view, move.card):
        return safe_reason(move.card)
    start = outlook.table.start
    newly_near = outlook.table.play(start, *route.advance)[4] & ~start[4]
    for card, goes_home in ((CARD[bit], goes_home) for bit, goes_home in route.later):
        if move.target != FOUNDATION and not goes_home and fits(card, move.card):
            return f"Makes a place for the {card_name(card)}"
        if move.target == FOUNDATION and goes_home and suit(card) == suit(move.card):
            return f"Builds up towards the {card_name(card)}"
        if BIT[card] & newly_near:
            return f"Brings the {card_name(card)} within reach"
    if move.target == FOUNDATION:
        return "Builds up its foundation"
    return "A King starts an empty column" if rank(move.card) == KING else "Brings a waste card into play"
