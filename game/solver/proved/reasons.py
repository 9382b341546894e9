"""Says what the first move of a line does, and for a hint that the line is a proved one."""

from collections.abc import Sequence

from game.engine.cards import card_name, rank, suit
from game.engine.moves import CELL, COLUMNS, DRAW, FOUNDATION, WASTE, Move
from game.engine.phrases import Phrase, say
from game.engine.position import Position
from game.engine.refusals import gaps_to_fill
from game.engine.rules import Rules
from game.solver.reasons import for_a_trip, safe_reason
from game.solver.strategy import Hint


def first_hint(rules: Rules, position: Position, line: Sequence[Move]) -> Hint:
    reason = reason_for(rules, position, line)
    if rules.mechanics.hides_nothing:  # so every hint is on such a line
        return Hint(line[0], reason)
    # Translators: a hint whose move the solver has proved to lead to a win. The reason is a short sentence.
    return Hint(line[0], say("Proved winning line. {reason}", reason=reason))


def reason_for(rules: Rules, position: Position, line: Sequence[Move]) -> Phrase:
    """What the line's first move does."""
    move = line[0]
    # A row changes the table, so what follows one is no move's aim.
    rest = line[1:2] if rules.mechanics.deals_rows else line[1:]
    aim = next((later for later in rest if later != DRAW), move)
    if move == DRAW:
        return _for_a_draw(rules, position, aim)
    card = position.card_named(move.card)
    source = position.pile_of(move.card)
    if move.target == FOUNDATION and rules.is_safe(position, move.card):
        return safe_reason(move.card)
    if source == FOUNDATION:
        return for_a_trip(move, aim.card, aim.target == FOUNDATION)
    if rules.mechanics.goal == "runs" and position.moved(*move).column(move.target).ends_in_a_whole_run:
        return say("Finishes a run")
    if source in COLUMNS and position.column(source).down and position.column(source).up[0] == card:
        return say("Uncovers a card")
    if rules.mechanics.goal == "runs" and (reason := _among_runs(rules, position, line)):
        return reason
    if move.target == FOUNDATION:
        return say("Builds up its foundation")
    if (
        aim != move
        and aim.target == move.target in COLUMNS
        and rules.mechanics.fits(aim.card, position.run(move.card)[-1])
    ):
        return say("Makes a place for the {card}", card=card_name(aim.card))
    if source == CELL:
        return say("Frees a cell")
    pile = position.waste if source == WASTE else position.column(source).up
    at = pile.index(card)
    if rules.mechanics.cells and (due := [c for c in pile[:at] if position.height(suit(c)) == rank(c) - 1]):
        if due[-1] == pile[at - 1]:
            return say("Frees the {card} to go up", card=card_name(due[-1]))
        if aim != move and position.pile_of(aim.card) == source:
            return say("Digs for the {card}", card=card_name(due[-1]))
    if at:
        return say("Frees the {card} beneath it", card=card_name(pile[at - 1]))
    if rules.mechanics.goal != "builds":
        return say("Brings a waste card into play") if source == WASTE else say("Empties a column")
    if source == WASTE:
        return say("Clears the discard pile")
    return say("Joins two builds") if rules.can_finish(position) else say("Empties a pile")


def _among_runs(rules: Rules, position: Position, line: Sequence[Move]) -> Phrase | None:
    move, gaps = line[0], gaps_to_fill(rules.mechanics, position)
    if move.target in gaps and DRAW in line[: len(gaps) + 1]:
        return say("Fills a gap, so that a row can be dealt")
    end = position.end_of(move.target)
    is_news = end and suit(end) == suit(move.card) and len(set(rules.mechanics.packs)) > 1
    return say("Joins its own suit") if is_news else None


def _for_a_draw(rules: Rules, position: Position, aim: Move) -> Phrase:
    if rules.mechanics.deals_rows:
        return say("Deal the next row")
    if aim == DRAW:
        return say("See what the stock brings")
    if not position.stock:
        return say("Turn the waste over for the {card}", card=card_name(aim.card))
    return say("Draw to reach the {card}", card=card_name(aim.card))
