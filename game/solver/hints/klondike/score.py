"""How promising a position looks. The weights come from self-play."""

from game.solver.hints.klondike.outlook import Outlook
from game.solver.klondike.bits import ACES, BOTH, KING, KINGS, LOW, places
from game.solver.klondike.chains import possible_room
from game.solver.klondike.table import State

_TEN_TO_KING = ACES * 0b1111 << 9


def uncovering_bonus(outlook: Outlook, card: int) -> int:
    return outlook.table.depth[card] * (2 if outlook.draw == 1 else 7)


def score(outlook: Outlook, state: State) -> int:
    home, up, laid, stock, near, gaps = state
    hidden, deep = outlook.hidden, outlook.table.deep
    if not hidden:
        return home.bit_count() - 3 * stock.bit_count()
    room = places(up, laid) | (KING if gaps else 0)
    placeable = possible_room(room, home | stock) * BOTH
    lone_heads = (up ^ laid) & ~deep
    stuck = (laid >> 28 | (laid & LOW) << 28) & ~placeable & ~KINGS
    if outlook.draw == 1:
        return 2 * stock.bit_count() + 2 * lone_heads.bit_count() - 3 * (hidden & stuck).bit_count()
    playable = room * BOTH | home + ACES
    return (
        7 * stock.bit_count()
        + 7 * lone_heads.bit_count()
        - 6 * (hidden & stuck).bit_count()
        + 4 * home.bit_count()
        - 3 * ((home | home >> 14 | home >> 28 | home >> 42) & 0x1FFF).bit_length()
        + 6 * ((up ^ laid) & deep & room * BOTH).bit_count()
        + 4 * (lone_heads & placeable).bit_count()
        + 2 * (hidden & placeable).bit_count()
        - 4 * (stock & _TEN_TO_KING).bit_count()
        - (5 + 4 * (hidden & KINGS).bit_count() if gaps else 0)
        + 3 * (near & playable).bit_count()
        + 5 * (outlook.table.talon.fresh_pass(stock)[1] & playable).bit_count()
    )
