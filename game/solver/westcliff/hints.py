"""Hint for Westcliff Strict: play out what is known, and score where that ends.

No move that it considers can be taken back, so it cannot go in circles.
"""

from collections import Counter
from typing import NamedTuple

from game.engine.cards import DECK, KING, Card, card_name, is_red, rank
from game.engine.moves import DRAW, Move
from game.engine.phrases import Phrase, say
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.strategy import Hint

# The score, per item. Tuned by self-play on deals past 1,000,000, which no player is dealt.
FACE_DOWN = -40
DISCARD = -17
DISCARD_WITH_PLACE = 11  # it will have a parent once those above it are played
GAP = 28
ANY_GAP = 34  # the last gap is worth more than a card turned up
UNSEEN_PARENT = 8  # of a build with nothing under it, which will then leave a gap
STRANDED_BUILD = -28  # over face-down cards, with no parent still to come

# Suits do not matter here, so a card is its kind: twice its rank, plus 1 if it is red.
KIND = {card: 2 * rank(card) + is_red(card) for card in DECK}
EMPTY, BLANK = 0, -1  # in place of a pile's head: no card, and a card that has yet to be seen
DISCARDS = -1  # in place of a pile's index


def parent(kind: int) -> int:
    return (kind + 2) ^ 1


class Step(NamedTuple):
    source: int
    to_gap: bool


class Layout(NamedTuple):
    heads: tuple[int, ...]  # the first face-up card of each pile
    depths: tuple[int, ...]  # how many cards lie under it
    ends: tuple[int, ...]  # the cards that have nothing on them, in no order
    discards: tuple[int, ...]

    @classmethod
    def of(cls, view: Position) -> "Layout":
        return cls(
            tuple(KIND[pile.up[0]] if pile.up else EMPTY for pile in view.columns),
            tuple(len(pile.down) for pile in view.columns),
            tuple(KIND[pile.up[-1]] for pile in view.columns if pile.up),
            tuple(KIND[card] for card in view.waste),
        )

    def kind(self, source: int) -> int:
        return self.discards[-1] if source == DISCARDS else self.heads[source]

    def fits(self) -> list[Step]:
        """The moves onto a parent, in the order that a player would make them."""
        piles = [i for i, head in enumerate(self.heads) if head > EMPTY and parent(head) in self.ends]
        steps = [Step(i, False) for i in sorted(piles, key=self.depths.__getitem__)]
        if self.discards and parent(self.discards[-1]) in self.ends:
            steps.append(Step(DISCARDS, False))
        return steps

    def fills(self) -> list[Step]:
        """The moves into a gap, but for those that only leave another."""
        if EMPTY not in self.heads:
            return []
        steps = [Step(i, True) for i, depth in enumerate(self.depths) if depth]
        return [*steps, Step(DISCARDS, True)] if self.discards else steps

    def after(self, step: Step) -> "Layout":
        heads = list(self.heads)
        depths = list(self.depths)
        ends = list(self.ends)
        discards = self.discards
        kind = self.kind(step.source)
        if step.to_gap:
            heads[heads.index(EMPTY)] = kind
        else:
            ends.remove(parent(kind))
        if step.source == DISCARDS:
            discards = discards[:-1]
            ends.append(kind)
        elif depths[step.source]:
            depths[step.source] -= 1
            heads[step.source] = BLANK
        else:
            heads[step.source] = EMPTY
        return Layout(tuple(heads), tuple(depths), tuple(ends), discards)


def advise(rules: Rules, view: Position) -> Steps[list[Hint]]:
    layout = Layout.of(view)
    unseen = Counter(KIND[card] for cards in (view.stock, *(p.down for p in view.columns)) for card in cards)
    fits = layout.fits()
    worths: dict[Hint, int] = {}
    if view.stock and not fits:
        worths[Hint(DRAW, _reason_to_deal(layout))] = _score(layout, unseen)
    for step in fits or layout.fills():
        worths[_hint(rules, view, layout, step)] = yield from _worth(layout, step, unseen)
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _worth(layout: Layout, step: Step, unseen: Counter[int]) -> Steps[int]:
    """The best score that the step leads to, by playing all that fits and spending gaps on discards."""
    yield
    layout = layout.after(step)
    if step.to_gap and step.source != DISCARDS:
        return _score(layout, unseen)  # what to do next depends on the card that turns up
    if fits := layout.fits():
        # Only twins compete for a parent; the order of the rest changes nothing.
        steps = [fit for fit in fits if layout.kind(fit.source) == layout.kind(fits[0].source)]
        scores = []
    else:
        steps = [fill for fill in layout.fills() if fill.source == DISCARDS]
        scores = [_score(layout, unseen)]
    for following in steps:
        scores.append((yield from _worth(layout, following, unseen)))
    return max(scores)


def _score(layout: Layout, unseen: Counter[int]) -> int:
    gaps = layout.heads.count(EMPTY)
    score = (
        FACE_DOWN * sum(layout.depths) + DISCARD * len(layout.discards) + GAP * gaps + ANY_GAP * (gaps > 0)
    )
    for head, depth in zip(layout.heads, layout.depths, strict=True):
        if EMPTY < head < 2 * KING:
            to_come = unseen[parent(head)]
            score += STRANDED_BUILD * (not to_come) if depth else UNSEEN_PARENT * to_come
    ends = list(layout.ends)
    for kind in reversed(layout.discards):
        if parent(kind) in ends:
            ends.remove(parent(kind))
            score += DISCARD_WITH_PLACE
        ends.append(kind)
    return score


def _hint(rules: Rules, view: Position, layout: Layout, step: Step) -> Hint:
    card = view.waste[-1] if step.source == DISCARDS else view.columns[step.source].up[0]
    moves = (Move(card, pile) for pile in rules.columns if bool(view.column(pile).up) != step.to_gap)
    move = next(move for move in moves if not rules.refusal(view, move))
    return Hint(move, _reason(view, layout, step, card))


def _reason_to_deal(layout: Layout) -> Phrase:
    if layout.fills():
        return say("Deal a card, and save the empty pile")
    return say("Nothing fits, so deal a card")


def _reason(view: Position, layout: Layout, step: Step, card: Card) -> Phrase:
    if step.source != DISCARDS:
        if layout.depths[step.source]:
            return say("Uses an empty pile to uncover a card") if step.to_gap else say("Uncovers a card")
        if view.face_down or view.stock or view.waste:
            return say("Empties a pile")
        return say("Joins two builds")
    for fit in layout.after(step).fits():
        if fit.source != DISCARDS and fit not in layout.fits():
            return say("Makes a place for the {card}", card=card_name(view.columns[fit.source].up[0]))
    if len(view.waste) == 1:
        return say("Clears the discard pile")
    if rank(card) == KING:
        return say("A King can only go to an empty pile")
    return say("Frees the {card} beneath it", card=card_name(view.waste[-2]))
