"""Klondike as a maze for the explorer: which steps are worth trying, and in what order."""

from collections.abc import Iterator, Sequence

from game.engine.position import Position
from game.solver.klondike.bits import (
    ACES,
    ALL,
    BOTH,
    CARD,
    CHILDREN,
    KING,
    KINGS,
    TWIN,
    bare_cards,
    places,
    safe_cards,
)
from game.solver.klondike.chains import Way, possible_room, send_home, then, ways_to_lay, ways_to_make_room
from game.solver.klondike.doom import is_doomed
from game.solver.klondike.forced import settle
from game.solver.klondike.table import State, Step, Table
from game.solver.noise import card_bonuses

_NOISE = 12, 25, 50


class KlondikeMaze:
    def __init__(self, position: Position, in_threes: int, returns: bool = True) -> None:
        self._table = Table(position, in_threes)
        self._returns = returns
        self._bonus = dict.fromkeys(CARD, 0)
        self._seen: dict[int, dict[int, int]] = {}
        self.start = self._table.start

    def settle(self, state: State) -> tuple[State, Sequence[Step]]:
        return settle(self._table, state, self._returns)

    def is_won(self, state: State) -> bool:
        return state[0] == ALL

    def enter(self, state: State) -> int | None:
        home, up, laid, stock, near, _ = state
        seen, key = self._seen.setdefault(up ^ laid, {}), home | stock << 56
        known = seen.get(key, -1)
        if known >= 0 and not near & ~known:
            return None
        seen[key] = near if known < 0 else near | known
        return known

    def forget(self, state: State, receipt: int) -> None:
        home, up, laid, stock, _, _ = state
        self._seen[up ^ laid][home | stock << 56] = receipt

    def shuffle(self, run: int) -> None:
        self._bonus = card_bonuses(run, _NOISE[run % 3])

    def branches(self, state: State) -> Iterator[Way]:
        table = self._table
        if is_doomed(table, state):
            return
        home, up, laid, stock, near, gaps = state
        heads, bonus, deep, depth = up ^ laid, self._bonus, table.deep, table.depth
        room = places(up, laid)
        bare = bare_cards(room)
        safe = safe_cards(home)
        lazy = stock & table.talon.free
        spare = lazy | home if self._returns else lazy
        if gaps:
            room |= KING
        maybe = possible_room(room, spare) * BOTH & ~safe
        room *= BOTH
        options = []
        todo = heads & maybe
        while todo:
            c = todo & -todo
            todo ^= c
            if c & deep:
                options.append((bonus[c] + 20 + depth[c] - (0 if c & room else 6), c, False))
            elif not gaps and KINGS & (heads | near | home):
                options.append((bonus[c] + (19 if KINGS & heads else 9 if KINGS & near else 0), c, False))
        due = home + ACES
        todo = ((home | lazy) + ACES) & ~(home | lazy) & (up | near)
        while todo:
            c = todo & -todo
            todo ^= c
            if c & stock:
                options.append((bonus[c] + (17 if c & safe else 13 if c << 1 & heads else 8), c, True))
            elif c & bare or TWIN[c] & spare & (maybe | safe):
                score = 21 + depth[c] if c & heads & deep else 10 if c & heads else 5
                options.append((bonus[c] + score - (0 if c & due else 4) - (0 if c & bare else 5), c, True))
        todo = near & maybe & ~lazy
        while todo:
            c = todo & -todo
            todo ^= c
            score = 16 if CHILDREN[c] & heads & ~room else 7 if CHILDREN[c] & stock else 6
            options.append(
                (bonus[c] + score - (0 if c & room else 8) - (4 if TWIN[c] & heads else 0), c, False)
            )
        options.sort(reverse=True)
        here: Way = state, ()
        for _, c, goes_home in options:
            if not goes_home:
                for way in (here,) if c & room else ways_to_make_room(table, here, c, spare):
                    yield then(table, way, c, False)
            else:
                for way in (here,) if c & (bare | stock) else ways_to_lay(table, here, TWIN[c], spare):
                    yield send_home(table, way, c)
