"""What Review says, for a beginner. It names cards, since the columns show no numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import card_name
from game.engine.moves import CELL, DRAW, FOUNDATION, Move
from game.engine.phrases import Phrase, say
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.review.finding import Finding
from game.solver.review.odds import Odds
from game.ui.toolkit import joined


class Explanation(NamedTuple):
    title: str
    text: str
    gist: str = ""  # the part of it about cards, for where there is little room


def words_for(finding: Finding, counts: Sequence[int], is_done: bool) -> Explanation:
    """`counts` has the number of moves made at each position."""
    bounds, outcome = finding.bounds, finding.outcome
    if outcome == "lost":
        return _of_a_loss(finding, counts[bounds.won] + 1)
    if outcome == "lost from the start":
        lost = say("This deal cannot be won. Nothing that you did cost the game.")
        return Explanation(say("Lost from the start"), joined.sentences(lost, *finding.why.sentences), lost)
    if outcome == "winnable":
        return Explanation(say("Not lost yet"), say("This game can still be won from where you left it."))
    if outcome == "won" and is_done:
        return _of_a_win(finding, counts)
    sentences = [say("The search did not get to the end.")]
    if outcome == "unknown" and bounds.won > 0:
        sentences.append(say("The game could still be won after move {number}.", number=counts[bounds.won]))
    if bounds.lost < len(counts):
        sentences.append(say("It was lost by move {number} or earlier.", number=counts[bounds.lost]))
    return Explanation(say("Could not tell"), joined.sentences(*sentences))


def where_it_stands(finding: Finding, counts: Sequence[int], index: int) -> str:
    slots = {"number": counts[index], "last": counts[-1]}
    if index == len(counts) - 1 and finding.outcome == "won":
        return say("Move {number} of {last}: won", **slots)
    if index <= finding.bounds.won:
        return say("Move {number} of {last}: can be won", **slots)
    if index >= finding.bounds.lost:
        return say("Move {number} of {last}: lost", **slots)
    return say("Move {number} of {last}", **slots)


def what_it_is_doing(finding: Finding) -> str:
    if finding.outcome == "won":
        return say("Trying the moves that you did not make.")
    if finding.outcome == "lost" and not finding.rules.mechanics.hides_nothing:
        return say("Reshuffling the hidden cards, to tell a mistake from bad luck.")
    return say("Finding the last position that could be won.")


def move_on_the_cards(rules: Rules, position: Position, move: Move) -> str:
    if move == DRAW and rules.mechanics.deals_rows:
        return say("deal a row")
    if move == DRAW:
        return (
            say("draw from the {stock}", stock=rules.family.stock)
            if position.stock
            else say("turn the waste over")
        )
    card = card_name(move.card)
    if move.target == FOUNDATION:
        return say("{card} to its foundation", card=card)
    if move.pile == CELL:
        return say("{card} to a cell", card=card)
    if onto := position.end_of(move.target):
        return say("{card} onto {card2}", card=card, card2=card_name(onto))
    return say("{card} to an empty {column}", card=card, column=rules.family.column)


def _of_a_loss(finding: Finding, number: int) -> Explanation:
    odds = finding.odds
    why = joined.sentences(*finding.why.sentences)
    if not odds:
        title = say("Lost at move {number}", number=number)
        rest = [say("This move lost the game. Review could not tell whether that was a mistake or bad luck.")]
    elif odds.is_mistake:
        title = say("A mistake at move {number}", number=number)
        rest = [] if why else [say("This move lost the game, and a better one was in sight.")]
        rest += [_counts(odds)]
        rest += [] if finding.is_rival else [say("As the cards really lay, it took a third move to win.")]
    else:
        title = say("Bad luck at move {number}", number=number)
        rest = [say("This move lost the game, but no other looked clearly better."), _counts(odds)]
    hinted = say("Hint gives this move too.") if finding.is_hinted else ""
    return Explanation(title, joined.sentences(why, hinted, *rest), why and joined.sentences(why, hinted))


def _counts(odds: Odds) -> Phrase:
    slots = {"layouts": odds.layouts, "played": odds.played, "rival": odds.rival}
    if odds.layouts == 1:
        return say("Every card was known, so the win could have been worked out.")
    if odds.is_exact:
        return say(
            "Of the {layouts} ways that the hidden cards could lie, your move keeps the win in {played},"
            " and the best other move in {rival}.",
            **slots,
        )
    return say(
        "With the hidden cards reshuffled {layouts} ways, your move keeps the win in {played} of them,"
        " and the best other move in {rival}.",
        **slots,
    )


def _of_a_win(finding: Finding, counts: Sequence[int]) -> Explanation:
    if not (call := finding.closest_call):
        return Explanation(
            say("No close call"),
            say("Review found no point at which one wrong move would have lost this game."),
        )
    text = say(
        "You had {choices} moves to choose from, and {losing} of them would have lost the game."
        " The timeline marks each such point.",
        choices=call.choices,
        losing=len(call.losing),
    )
    return Explanation(say("Closest call: move {number}", number=counts[call.index] + 1), text)
