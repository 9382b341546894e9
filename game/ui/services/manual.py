"""Reads the manuals in `assets/texts`, one for each family of games.

A manual opens with a line for the menu, the number of the deal that the menu pictures, and a line that
states the goal. After that, blocks stand between blank lines: "# id | Chapter",
"## Heading" or "## Heading | the habits that it deals with",
"@ shared" (the blocks of another file), a paragraph, or a picture of a real position:
"! link | piles to show | move to light, if any | caption".
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from game.engine.errors import BadInput
from game.engine.links import parse_link
from game.engine.moves import Move, Pile, parse_moves
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.rules import Rules
from game.resources import asset


class Heading(NamedTuple):
    words: str
    habits: tuple[str, ...] = ()


class Picture(NamedTuple):
    rules: Rules
    position: Position
    piles: tuple[Pile, ...]
    lit: tuple[Move, ...]
    caption: str


Block: TypeAlias = Heading | Picture | str


class Chapter(NamedTuple):
    title: str
    blocks: list[Block]


class Cover(NamedTuple):
    note: str
    deal: int


def cover(rules: Rules) -> Cover:
    note, deal, _ = _source(rules.family.id)[0].splitlines()
    return Cover(say(note), int(deal))


def goal(rules: Rules) -> str:
    return say(_source(rules.family.id)[0].splitlines()[2])


def goal_name(rules: Rules) -> str:
    """By which a profile remembers that the goal was stated."""
    return f"goal-{rules.family.id}"


@cache
def chapters(rules: Rules, has_every_daily: bool = True) -> dict[str, Chapter]:
    """By their ids, which every manual shares. What they say of the Daily Deal needs all of its games."""
    by_id: dict[str, Chapter] = {}
    blocks: list[Block] = []
    for source in _source(rules.family.id)[1:]:
        mark, _, rest = " ".join(source.split()).partition(" ")
        if mark == "#":
            chapter_id, title = rest.split(" | ")
            blocks = []
            by_id[chapter_id] = Chapter(say(title), blocks)
        elif has_every_daily or source != "@ daily":
            blocks += _blocks(source)
    return by_id


def place_of(rules: Rules, habit: str) -> tuple[str, str]:
    """The id of the chapter that deals with it, and the heading there."""
    headings = ((name, block) for name, each in chapters(rules).items() for block in each.blocks)
    found = (
        (name, each.words) for name, each in headings if isinstance(each, Heading) and habit in each.habits
    )
    return next(found, ("strategy", ""))


def odds(rules: Rules) -> str:
    """That chapter's first paragraph."""
    return next(block for block in chapters(rules)["odds"].blocks if isinstance(block, str))


def tips(rules: Rules) -> list[str]:
    return [block for block in chapters(rules)["strategy"].blocks if isinstance(block, str)]


@cache
def _source(name: str) -> list[str]:
    path = asset(f"texts/{name}.txt")
    return path.read_text(encoding="utf-8").strip().split("\n\n")


def _blocks(source: str) -> list[Block]:
    if source.startswith("@ "):
        return [block for each in _source(source[2:]) for block in _blocks(each)]
    return [_block(source)]


def _block(source: str) -> Block:
    words = " ".join(source.split())
    if words.startswith("## "):
        title, _, habits = words[3:].partition(" | ")
        return Heading(say(title), tuple(habits.split()))
    if not words.startswith("! "):
        return say(words)
    address, piles, lit, caption = (part.strip() for part in words[2:].split("|"))
    if not (link := parse_link(address)) or not link.deal:
        raise BadInput(f"A picture names no deal: {address}")
    position = link.rules.replay(link.rules.deal(link.deal), link.moves)
    return Picture(link.rules, position, tuple(piles.split()), parse_moves(lit), say(caption))
