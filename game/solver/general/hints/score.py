"""How good a position looks to a player who cannot see its hidden cards."""

from functools import lru_cache
from typing import NamedTuple

from game.solver.bits import ACES, ALL, BOTH, KINGS, LOWER_IN_SUIT, child_kinds, kinds_of, parent_kinds
from game.solver.general.space import Space, State
from game.solver.general.talon import reach_of


class Weights(NamedTuple):
    """What each of these adds to the score."""

    face_down: int
    depth_squared: int  # for each column, so that the deepest is dug first
    home: int
    gap: int
    shallow_column: int = 0  # one run that is no King's, with nothing under it
    parent_for_a_gap: int = 0  # an unseen card that would take such a run
    parent_for_a_head: int = 0  # an unseen card that would take a run with cards under it
    parent_in_talon: int = 0  # a card there that would take either
    place_for_unseen: int = 0  # an unseen card that could be laid now
    king_for_a_gap: int = 0  # an unseen King, while there is a gap
    covered_run: int = 0  # face up, under a dealt card
    tangle: int = 0  # a run over a card that it is waiting for
    talon: int = 0  # a card there
    waste: int = 0
    waste_over_lower: int = 0  # a waste card over a lower one of its suit
    playable_near: int = 0  # a card that drawing can reach, and that can be played
    playable_next_pass: int = 0
    redeal: int = 0
    uncovering_at_once: int = 0  # for a route that turns a card up before it commits to more
    drawing: int = 0  # for a route that ends in turning unseen cards from the stock
    effort: int = 12  # the positions to score beyond each route


# Tuned by self-play, on shuffles that no deal number gives.
_OPEN_GAPS = Weights(
    -160, -8, 20, 50, covered_run=-50, tangle=-15, talon=-50, uncovering_at_once=36, drawing=-37
)
_KINGS_DRAW_1 = Weights(-140, -10, 20, -40, talon=-140, uncovering_at_once=50, drawing=-15)
_KINGS_DRAW_MORE = Weights(
    -130,
    -12,
    20,
    -40,
    talon=-50,
    waste=-20,
    playable_near=50,
    redeal=320,
    uncovering_at_once=60,
    drawing=-30,
    effort=100,
)


class Scorer:
    def __init__(self, space: Space) -> None:
        piles, home, (cards, _, _) = space.start
        self._unseen = ALL & ~(home | sum(cards) | sum((pile.run | pile.buried) & ALL for pile in piles))
        self._space = space
        by_draw = _KINGS_DRAW_1 if space.draw == 1 else _KINGS_DRAW_MORE
        self.weights = _OPEN_GAPS if space.gap_cards == ALL else by_draw

    def score(self, state: State) -> int:
        piles, home, talon = state
        per, unseen = self.weights, self._unseen
        score = ends = heads = shallow = gaps = 0
        for pile in piles:
            ends |= pile.end
            if depth := pile.depth:
                heads |= pile.head
                score += (
                    per.face_down * pile.hidden
                    + per.covered_run * (depth - pile.hidden)
                    + per.depth_squared * depth * depth
                    + per.tangle * pile.tangle
                )
            else:
                shallow |= pile.head
                gaps += not pile.run
        heads, shallow, room = heads & ALL, shallow & ALL & ~KINGS, child_kinds(kinds_of(ends)) * BOTH
        for_heads, for_gaps = parent_kinds(kinds_of(heads)) * BOTH, parent_kinds(kinds_of(shallow)) * BOTH
        cards, drawn, redeals = talon
        reach, draw = reach_of(talon, self._space.draw), self._space.draw
        playable = room | home + ACES | (self._space.gap_cards if gaps else 0)
        next_pass = sum(cards[draw - 1 :: draw]) if redeals else 0
        return (
            score
            + per.home * home.bit_count()
            + per.gap * gaps
            + per.shallow_column * shallow.bit_count()
            + per.parent_for_a_gap * (for_gaps & unseen).bit_count()
            + per.parent_for_a_head * (for_heads & unseen).bit_count()
            + per.parent_in_talon * ((for_heads | for_gaps) & reach.cards).bit_count()
            + per.place_for_unseen * (room & unseen).bit_count()
            + per.king_for_a_gap * (gaps and (KINGS & unseen).bit_count())
            + per.talon * len(cards)
            + per.waste * drawn
            + per.waste_over_lower * _over_lower(cards[:drawn])
            + per.playable_near * (reach.near & playable).bit_count()
            + per.playable_next_pass * (next_pass & playable).bit_count()
            + per.redeal * redeals
        )


@lru_cache(maxsize=256)
def _over_lower(waste: tuple[int, ...]) -> int:
    count = under = 0
    for card in waste:
        count += bool(LOWER_IN_SUIT[card] & under)
        under |= card
    return count
