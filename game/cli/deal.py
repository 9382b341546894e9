"""`deal`: shows a position."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from game.cli.position_json import position_fields
from game.cli.reports import Report, add_position_arguments, report_each
from game.engine.cards import face, suit
from game.engine.position import Column, Position
from game.engine.rules import Rules


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)


def run(options: Namespace) -> None:
    report_each(options, _describe)


def _describe(rules: Rules, position: Position) -> Report:
    legal = [str(move) for move in rules.legal_moves(position)]
    won = rules.is_won(position)
    rows = {f"{rules.family.column} {pile}": _column(position.column(pile)) for pile in rules.columns}
    if rules.mechanics.has_stock:
        rows[f"{rules.family.stock}, next first"] = _listed(map(face, position.stock))
    if position.cells:
        rows["cells"] = _listed(card or "-" for card in position.cells)
    if rules.mechanics.has_waste:
        rows[f"{rules.family.waste}, top last"] = _listed(position.waste)
    if rules.mechanics.most_redeals is not None:
        rows["redeals left"] = str(rules.redeals_left(position))
    if rules.mechanics.has_foundations:
        rows["foundations"] = _listed(position.foundation_tops())
    if rules.mechanics.goal == "runs":
        rows["finished runs"] = _listed(suit(run[0]) for run in position.finished)
    rows["legal moves"] = _listed(legal)
    width = max(map(len, rows))
    lines = "".join(f"\n  {label:{width}}  {cards}" for label, cards in rows.items())
    fields = position_fields(rules, position) | {"legal": legal, "won": won}
    return Report(fields, (": won" if won else "") + lines)


def _column(column: Column) -> str:
    up = map(face, column.up)
    return _listed([f"({_listed(map(face, column.down))})", *up] if column.down else up)


def _listed(words: Iterable[str]) -> str:
    return " ".join(words) or "-"
