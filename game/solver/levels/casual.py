"""Casual players: each makes a sensible move among the cards in sight, and has no plan.

None takes a card down from a foundation, remembers the stock, or holds a move back.
The levels in assets/levels rest on every choice made here, so a change means making that table again.
"""

from random import Random
from typing import Final, NamedTuple, TypeAlias

from game.engine.cards import DECK, Card, is_red, rank
from game.engine.moves import COLUMNS, DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules

# How much each sort of move appeals. A whim is added each time that a move is seen.
_LOW_CARD_HOME: Final = 100
_UNCOVER: Final = 60
_PER_HIDDEN_CARD: Final = 3
_FROM_WASTE: Final = 45
_EMPTY_A_COLUMN: Final = 45
_SPEND_A_GAP: Final = 10  # on anything but a King
_SPLIT_A_RUN: Final = 0  # to send up the card beneath


class Temper(NamedTuple):
    home: int  # the least appeal of sending a card up
    whim: int  # the most
    overlooks: (
        float  # how often it draws past a card that plays; a fifth as often if that will not come round
    )


# A steady player, one who sends everything up, and one who plays whatever catches the eye.
TEMPERS: Final = Temper(30, 40, 0.1), Temper(120, 20, 0.02), Temper(30, 300, 0.02)

# A card is its place in the deck. Its kind is twice its rank, plus 1 if it is red.
_NUMBER: Final = {card: number for number, card in enumerate(DECK)}
_RANK: Final = [rank(card) for card in DECK]
_KIND: Final = [2 * rank(card) + is_red(card) for card in DECK]
_PARENT: Final = [(kind + 2) ^ 1 for kind in _KIND]
_KING: Final = 13
_WASTE: Final = -1  # in place of a column's index
_FOUNDATION: Final = -2

# How much it appeals, the pile that it leaves, how many cards move, and the pile that they go to.
_Option: TypeAlias = tuple[int, int, int, int]


class CasualGame(NamedTuple):
    won: bool  # or ready for Finish
    moves: list[Move]


def play_casually(rules: Rules, position: Position, seed: int, temper: Temper = TEMPERS[0]) -> CasualGame:
    """The same seed plays the same game, on every platform."""
    player = _CasualPlayer(rules, position, seed, temper)
    return CasualGame(player.play(), player.moves)


def _numbers(cards: tuple[Card, ...]) -> list[int]:
    return [_NUMBER[card] for card in cards]


class _CasualPlayer:
    """It keeps the cards in lists of its own, since the engine's positions take thirty times as long."""

    def __init__(self, rules: Rules, position: Position, seed: int, temper: Temper) -> None:
        self.moves: list[Move] = []
        self._chance = Random(seed).random
        self._has_foundations, self._deals_rows = rules.mechanics.has_foundations, rules.mechanics.deals_rows
        self._draw_size = rules.mechanics.draw
        self._redeals = rules.redeals_left(position)
        self._home, self._whim = temper.home, temper.whim
        self._overlooks = temper.overlooks if rules.mechanics.leafs_freely else temper.overlooks / 5
        self._starts_a_gap = [rules.mechanics.gap in ("", card[0]) for card in DECK]
        self._down = [_numbers(column.down) for column in position.columns]
        self._up = [_numbers(column.up) for column in position.columns]
        self._stock = _numbers(position.stock[::-1])
        self._waste = _numbers(position.waste)
        self._due = [False] * len(DECK)  # on its foundation
        for suit, height in enumerate(position.foundations):
            if self._has_foundations and height < _KING:
                self._due[suit * _KING + height] = True
        self._ends: dict[int, int] = {}  # the column that ends in each kind of card
        self._gap = -1

    def play(self) -> bool:
        while self._stock or self._waste or any(self._down) or not self._are_runs():
            self._look()
            options = self._column_options() + self._waste_options()
            if not options and self._deals_rows and self._stock:
                self._deal_a_row()
                continue
            options = options or self._leaf()
            if not options:
                return False
            self._choose(options)
        return True

    def _are_runs(self) -> bool:
        return all(self._run_length(up) == len(up) for up in self._up if up)

    def _run_length(self, up: list[int]) -> int:
        if not self._deals_rows:
            return len(up)
        length = 1
        while length < len(up) and _PARENT[up[-length]] == _KIND[up[-length - 1]]:
            length += 1
        return length

    def _look(self) -> None:
        self._ends, self._gap = {}, -1
        for column, up in enumerate(self._up):
            if up:
                self._ends[_KIND[up[-1]]] = column
            else:
                self._gap = column

    def _column_options(self) -> list[_Option]:
        options: list[_Option] = []
        for column, up in enumerate(self._up):
            if not up:
                continue
            length = self._run_length(up)
            head = up[-length]
            covered = len(self._down[column]) + len(up) - length
            appeal = _UNCOVER + _PER_HIDDEN_CARD * covered if covered else _EMPTY_A_COLUMN
            if self._due[up[-1]]:
                plain = max(appeal, self._home) if length == 1 else self._home
                options.append((_LOW_CARD_HOME if _RANK[up[-1]] <= 2 else plain, column, 1, _FOUNDATION))
            if _PARENT[head] in self._ends:
                options.append((appeal, column, length, self._ends[_PARENT[head]]))
            elif covered and self._gap >= 0 and self._starts_a_gap[head]:
                options.append((appeal if _RANK[head] == _KING else _SPEND_A_GAP, column, length, self._gap))
            for count in range(1, length):
                beneath = up[-count - 1]
                if self._due[beneath] and _KIND[beneath] in self._ends:
                    options.append((_SPLIT_A_RUN, column, count, self._ends[_KIND[beneath]]))
        return options

    def _waste_options(self) -> list[_Option]:
        options: list[_Option] = []
        if self._waste:
            card = self._waste[-1]
            if self._due[card]:
                plain = max(_FROM_WASTE, self._home)
                options.append((_LOW_CARD_HOME if _RANK[card] <= 2 else plain, _WASTE, 1, _FOUNDATION))
            if _PARENT[card] in self._ends:
                options.append((_FROM_WASTE, _WASTE, 1, self._ends[_PARENT[card]]))
            elif self._gap >= 0 and self._starts_a_gap[card]:
                options.append((_FROM_WASTE if _RANK[card] == _KING else _SPEND_A_GAP, _WASTE, 1, self._gap))
        return options

    def _leaf(self) -> list[_Option]:
        """Draws until it notices a card that plays. It gives up after a whole pass that shows none."""
        is_fruitless = False
        while True:
            if not self._stock:
                if is_fruitless or not self._waste or self._redeals == 0:
                    return []
                self._stock, self._waste, is_fruitless = self._waste[::-1], [], True
                self._redeals = self._redeals and self._redeals - 1
                self.moves.append(DRAW)
            for _ in range(min(self._draw_size, len(self._stock))):
                self._waste.append(self._stock.pop())
            self.moves.append(DRAW)
            if options := self._waste_options():
                if self._chance() >= self._overlooks:
                    return options
                is_fruitless = False

    def _deal_a_row(self) -> None:
        for up in self._up[: len(self._stock)]:
            up.append(self._stock.pop())
        self.moves.append(DRAW)

    def _choose(self, options: list[_Option]) -> None:
        best, most = options[0], -1.0
        if len(options) > 1:
            for option in options:
                if (liking := option[0] + self._whim * self._chance()) > most:
                    best, most = option, liking
        appeal, source, count, target = best
        self._move(source, count, target)
        if appeal == _SPLIT_A_RUN:
            self._move(source, 1, _FOUNDATION)

    def _move(self, source: int, count: int, target: int) -> None:
        pile = self._waste if source == _WASTE else self._up[source]
        cards = pile[-count:]
        del pile[-count:]
        if source != _WASTE and not pile and self._down[source]:
            pile.append(self._down[source].pop())
        card = cards[0]
        if target == _FOUNDATION:
            self._due[card] = False
            if _RANK[card] < _KING:
                self._due[card + 1] = True
        else:
            self._up[target] += cards
        self.moves.append(Move(DECK[card], FOUNDATION if target == _FOUNDATION else COLUMNS[target]))
