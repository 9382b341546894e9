"""A position as JSON. Reading one checks all that the solver and Hint take for granted."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

from game.engine.cards import DECK, RANKS, SUIT_NAMES, SUITS, Card, Cards, face, parse_card, rank, suit
from game.engine.deals import parse_deal
from game.engine.errors import BadInput, quoted
from game.engine.games import parse_game
from game.engine.position import Column, Position
from game.engine.rules import Rules


def position_fields(rules: Rules, position: Position) -> dict[str, object]:
    fields: dict[str, object] = {
        "columns": [
            {"down": list(map(face, each.down)), "up": list(map(face, each.up))} for each in position.columns
        ],
        "stock": list(map(face, position.stock)),
        "waste": position.waste,
        "foundations": position.foundation_tops(),
    }
    if rules.mechanics.most_redeals is not None:
        fields["redeals_left"] = rules.redeals_left(position)
    if rules.mechanics.redeals:
        fields["unseen_stock"] = position.unseen_stock
    if position.cells:
        fields["cells"] = [card or None for card in position.cells]
    if rules.mechanics.goal == "runs":
        fields["finished"] = [suit(run[0]) for run in position.finished]
    return fields


def parse_position(rules: Rules, record: object) -> tuple[int | None, Position]:
    """The deal number that the record names, if any, and its position."""
    if not isinstance(record, dict) or not isinstance(record.get("columns"), list):
        raise BadInput('A position is an object with a list of "columns", as deal --json prints it')
    if record.get("game") is not None and (named := parse_game(_text(record["game"]))) != rules:
        raise BadInput(f"It is a position of {named.name}, not of {rules.name}")
    if len(record["columns"]) != len(rules.columns):
        raise BadInput(f"{rules.describe_columns()}, not {len(record['columns'])}")
    position = Position(
        tuple(_column(column, f"Column {number}") for number, column in enumerate(record["columns"], 1)),
        _cards(record.get("stock"), "The stock"),
        _cards(record.get("waste"), "The waste"),
        _foundations(rules, _cards(record.get("foundations"), "The foundations", gaps=True)),
        _redeals_used(rules, record.get("redeals_left")),
        cells=_cells(rules, record.get("cells")),
        finished=_finished(rules, record.get("finished")),
    )
    position = replace(position, unseen_stock=_unseen_stock(rules, position, record.get("unseen_stock")))
    if position.waste and rules.mechanics.deals_rows:
        raise BadInput(f"{rules.family.name} has no waste: its stock deals onto the columns")
    if position.stock + position.waste and not rules.mechanics.has_stock:
        raise BadInput(f"{rules.family.name} has no stock and no waste")
    _check_whole_deck(rules, position)
    position = _told_apart(rules, position)
    _check_builds(rules, position)
    _check_counts(rules, position)
    return None if record.get("deal") is None else parse_deal(_text(record["deal"])), position


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")


def _card(value: object, where: str) -> Card:
    try:
        return parse_card(_text(value))
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None


def _cards(value: object, where: str, gaps: bool = False) -> Cards:
    if value is None:
        return ()
    if not isinstance(value, list) or len(value) > 2 * len(DECK):
        raise BadInput(f'{where} must be a list of the game\'s cards, such as ["7H", "TS"]')
    return tuple(_card(card, where) for card in value if not (gaps and card in (None, "")))


def _column(value: object, where: str) -> Column:
    if not isinstance(value, dict):
        raise BadInput(f'{where} must be an object with "down" and "up"')
    return Column(
        _cards(value.get("down"), f'{where}\'s "down"'), _cards(value.get("up"), f'{where}\'s "up"')
    )


def _foundations(rules: Rules, tops: Cards) -> tuple[int, ...]:
    if tops and not rules.mechanics.has_foundations:
        raise BadInput(f"{rules.family.name} has no foundations")
    heights: dict[str, int] = {}
    for card in tops:
        if suit(card) in heights:
            raise BadInput(f"The foundations name {SUIT_NAMES[suit(card)]} twice: give only each top card")
        heights[suit(card)] = rank(card)
    return tuple(heights.get(each, 0) for each in SUITS)


def _cells(rules: Rules, value: object) -> Cards:
    """Those that the file leaves out are free."""
    count = rules.mechanics.cells
    cards = [] if value is None else value
    if cards and not count:
        raise BadInput(f"{rules.family.name} has no cells")
    if not isinstance(cards, list) or len(cards) > count:
        raise BadInput(f'"cells" must be a list of at most {count} cards or nulls, such as ["7H", null]')
    held = ("" if card in (None, "") else _card(card, "The cells") for card in cards)
    return (*held, *[""] * (count - len(cards)))


def _finished(rules: Rules, suits: object) -> tuple[Cards, ...]:
    if not suits:
        return ()
    if rules.mechanics.goal != "runs":
        raise BadInput(f'No runs leave in {rules.family.name}: leave out "finished"')
    if not isinstance(suits, list) or len(suits) > len(rules.mechanics.packs):
        raise BadInput('"finished" must be a list with a suit for each finished run, such as ["S", "H"]')
    try:
        return tuple(
            tuple(parse_card(each + _text(named).strip()) for each in RANKS[::-1]) for named in suits
        )
    except BadInput:
        raise BadInput('A suit in "finished" is one of C, D, H and S') from None


def _redeals_used(rules: Rules, left: object) -> int:
    """None are, unless the file says how many are left."""
    if left is None:
        return 0
    most = rules.redeals_left(rules.deal(1))
    text = _text(left).strip()
    if most is None:
        raise BadInput(f'{rules.title} has no limit on redeals: leave out "redeals_left"')
    if text not in map(str, range(most + 1)):
        allowed = f"a whole number from 0 to {most}" if most else "0"
        raise BadInput(f'In {rules.title}, "redeals_left" is {allowed}, not {quoted(text)}')
    return most - int(text)


def _unseen_stock(rules: Rules, position: Position, count: object) -> int:
    """Unless the file says, a stock is unseen only in the first of a limited number of passes."""
    most = len(rules.deal(1).stock)
    if count is None:
        count = 0 if rules.mechanics.leafs_freely or position.redeals_used else most
    if (text := _text(count).strip()) not in map(str, range(most + 1)):
        raise BadInput(f'"unseen_stock" is a whole number from 0 to {most}, not {quoted(text)}')
    return min(int(text), len(position.stock))  # an edit may have taken cards from the stock


def _check_whole_deck(rules: Rules, position: Position) -> None:
    pack = Counter(map(face, rules.mechanics.pack))
    seen = Counter(position.stock + position.waste + position.cells)
    seen.update(card for column in position.columns for card in column.down + column.up)
    seen.update(card for each in SUITS for card in position.foundation(each))
    seen.update(card for run in position.finished for card in run)
    times = max(pack.values())
    faults = {
        "more than once" if times == 1 else "too often": [card for card in DECK if seen[card] > pack[card]],
        "missing": [card for card in DECK if seen[card] < pack[card]],
    }
    if named := [f"{' '.join(cards)} {fault}" for fault, cards in faults.items() if cards]:
        often = {1: "once", 2: "twice"}.get(times, f"{times} times")
        raise BadInput(
            f"A position holds each of the {len(pack)} cards {often}, but this has {' and '.join(named)}"
        )


def _told_apart(rules: Rules, position: Position) -> Position:
    """A file gives only faces, which may repeat."""
    pack = list(rules.mechanics.pack)

    def taken(faces: Cards) -> Cards:
        return tuple(pack.pop(list(map(face, pack)).index(each)) for each in faces)

    columns = tuple(Column(taken(column.down), taken(column.up)) for column in position.columns)
    return replace(
        position, columns=columns, stock=taken(position.stock), finished=tuple(map(taken, position.finished))
    )


def _check_builds(rules: Rules, position: Position) -> None:
    """A dealt row may leave any card on any other, and so may a deal that shows several."""
    game = rules.mechanics
    for number, column in enumerate(position.columns, 1):
        if column.down and not column.up:
            raise BadInput(f"Column {number} ends in a face-down card, which would have turned up")
        if game.goal == "runs" and column.ends_in_a_whole_run:
            raise BadInput(
                f'Column {number} ends in a whole run, which would have left: put it in "finished"'
            )
        for below, above in pairwise(column.up):
            if not game.deals_rows and game.face_up == 1 and not game.fits(above, below):
                raise BadInput(
                    f"Column {number} has {above} on {below}, but builds run down in alternating colours"
                )


def _check_counts(rules: Rules, position: Position) -> None:
    """The order of the columns makes no difference to play, so any may be the deepest."""
    if rules.mechanics.stock == "full rows" and len(position.stock) % len(position.columns):
        raise BadInput(
            f"The stock holds whole rows of {len(position.columns)}, not {len(position.stock)} cards"
        )
    limits = _limits(rules)
    for where, count in _counts(rules, position).items():
        if count > limits[where]:
            raise BadInput(f"{rules.family.name} has at most {limits[where]} cards {where}, not {count}")


@cache
def _limits(rules: Rules) -> dict[str, int]:
    """No count ever rises above that of a fresh deal."""
    return _counts(rules, rules.deal(1))


def _counts(rules: Rules, position: Position) -> dict[str, int]:
    undealt = "in the stock" if rules.mechanics.deals_rows else "in the stock and the waste together"
    return {
        "face down in one column": max(len(column.down) for column in position.columns),
        "face down in the columns": position.face_down,
        undealt: len(position.stock + position.waste),
    }
