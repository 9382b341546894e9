"""A quick proof that a position is lost.

It plays a kinder game, in which no move ever spoils another: a place, once there, takes any
number of cards, and a card can be at home and in a column at once. The sets of what could
happen only grow, and each holds at least what the real game allows. So if a card is still
face down or out of reach when they stop growing, it is so in every real line too.
"""

from game.solver.bits import ACE, ACES, BOTH, KING, KINGS, LOW, NOT_ACE, NOT_KING, kinds_of
from game.solver.klondike.model import Model, State
from game.solver.klondike.twins import undecided


def is_surely_lost(model: Model, state: State) -> bool:
    home, up, laid, stock, near, gaps = state
    below, covering, maybe_near = model.below, model.covering, model.talon.maybe_near
    heads = up & ~laid  # those that have not found a way to move yet
    parents = up  # cards that could be face up in a column
    either = undecided(model, state) if model.open_twins else 0
    loose = home | near | either  # cards that could go home when their turn came
    kings = KING if gaps else 0
    in_threes, taken = stock & ~model.talon.free, 0
    while True:
        # `places` and `bare_cards`, written out because half of all solving time is spent here.
        stuck = laid & ~home
        if either & home:
            stuck &= ~(kinds_of(either & home) * BOTH)
        high, low, stuck_high, stuck_low = parents >> 28, parents & LOW, stuck >> 28, stuck & LOW
        one, two = high | low, high & low
        room = (
            (one >> 15 | one << 13) & ~(stuck_high | stuck_low)
            | (two >> 15 | two << 13) & ~(stuck_high & stuck_low)
        ) & NOT_KING
        loose |= up & ((room >> 13 | room << 15) & NOT_ACE | ACE) * BOTH

        new_home = loose & ~(loose + ACES)  # in each suit, the unbroken run from the Ace
        room = (room | kings) * BOTH
        new_parents = parents | (near | new_home) & room
        playable = room | new_home
        going = heads & playable
        if near != stock and near & playable & in_threes != taken:
            taken = near & playable & in_threes
            near |= maybe_near(stock, taken)
            loose |= near
        elif not going and new_parents == parents and new_home == home:
            if kings or not laid & KINGS & ~stuck:
                return True
            kings = KING
        parents, home = new_parents, new_home

        while going:
            card = going & -going
            under = below[card]
            heads ^= card | under
            going ^= card | under & playable
            parents |= under
            loose |= under
            if not under:
                kings = KING
        if not heads & covering and near == stock:
            return False
