"""A program written against the first release's engine gets the same answers today."""

import ast
import importlib
import inspect

import pytest

from tests.support.released import check_out, run_released
from tests.support.shared import ROOT

PROGRAM = """
import json
from random import Random
from game.engine.events import Moved
from game.engine.games import GAMES, families, parse_game
from game.engine.klondike import Klondike
from game.engine.links import Link, parse_link
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.session import Session

class Open(Rules):
    family, heights, redeals, scored = "Open", (2,) * 5, True, True
    def is_won(self, position): return False
    def grip(self, position, card): return card
    def gap_refusal(self, card): return None
    def foundation_refusal(self, position, card): return "It has none"
    def finishing_move(self, position): raise NotImplementedError

GAMES["open"], GAMES["klondike2"] = Open("open"), Klondike("klondike2", "Draw 2", 2)
seen = [[each.title for each in family] for family in families() if family[0].family in ("Klondike", "Open")]
for name in ("klondike1", "klondike3", "westcliff-strict", "klondike2", "open"):
    rules, chance = parse_game(name), Random(name)
    session = Session.dealt(rules, 42)
    for step in range(150):
        legal = rules.legal_moves(session.position)
        if legal and chance.random() < 0.9:
            session.play(chance.choice(legal))
        else:
            session.undo()
        at = session.position
        assert at == Position(at.columns, at.stock, at.waste, at.foundations)
        seen.append([legal, [[each.down, each.up] for each in at.columns], at.stock, at.waste, session.score])
    seen.append([each.cards if isinstance(each, Moved) else type(each).__name__ for each in session.events])
    seen.append(str(parse_link(str(Link(rules, 42, tuple(session.moves))))))
print(json.dumps(seen))
"""


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return check_out(tmp_path_factory.mktemp("released"), "game/__init__.py", "game/engine")


def test_a_program_with_games_of_its_own_plays_the_same(released):
    assert run_released(ROOT, PROGRAM) == run_released(released, PROGRAM)


def definitions(body, today):
    """Each public name that the old source defines, with what now has that name."""
    for node in body:
        target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
        name = getattr(node, "name", None) or getattr(target, "id", "_")
        is_declared_only = isinstance(node, ast.AnnAssign) and not node.value
        if name == "__init__" or not (name.startswith("_") or is_declared_only):
            yield node, getattr(today, name)
            if isinstance(node, ast.ClassDef):
                yield from definitions(node.body, getattr(today, name))


def test_every_name_is_still_there_and_takes_the_arguments_that_it_took(released):
    functions = 0
    for path in (released / "game/engine").glob("[a-z]*.py"):
        module = importlib.import_module(f"game.engine.{path.stem}")
        for node, today in definitions(ast.parse(path.read_text()).body, module):
            if isinstance(node, ast.FunctionDef) and not node.decorator_list:
                names, signature = [each.arg for each in node.args.args], inspect.signature(today)
                assert list(signature.parameters)[: len(names)] == names
                assert signature.bind(*names[: len(names) - len(node.args.defaults)])
                functions += 1
    assert functions > 50
