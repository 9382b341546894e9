"""The guided game: the opening of a real deal, in which each move shows one rule, and then a last move."""

from functools import cache
from typing import NamedTuple

from game.engine.games import GAMES
from game.engine.moves import Move, parse_move
from game.engine.phrases import say
from game.engine.position import Column, Position

RULES = GAMES["klondike1"]
_DEAL = 3805
_OPENING = (
    (
        "AC-F",
        say("The goal"),
        say("Stack each suit from Ace up to King, on the foundations. Tap the Ace to begin."),
    ),
    (
        "3H-5",
        say("Build down"),
        say("Columns go down, red and black in turn. Tap the red 3, or drag it to the black 4."),
    ),
    (
        "KH-1",
        say("Empty columns"),
        say("Only a King can start one. Tap the red King, and the card under it turns up."),
    ),
    (
        "4C-4",
        say("Move a run"),
        say("Cards in order move together. Tap the black 4, and its 3 goes along to the red 5."),
    ),
    (
        "D",
        say("The stock"),
        say("Tap the stock for a new card whenever you need one. You can go through it again."),
    ),
    ("4H-7", say("Play what you draw"), say("The red 4 that you drew fits the black 5. Tap it.")),
)
_ENDING = (
    "KS-F",
    say("The last card"),
    say("Go on like that, and a game ends like this. Tap the last King to win."),
)
_ONE_KING_LEFT = Position(
    tuple(Column((), ("KS",) if pile == "2" else ()) for pile in RULES.columns), (), (), (13, 13, 13, 12)
)


class GuidedMove(NamedTuple):
    position: Position
    move: Move
    title: str
    words: str


@cache
def steps() -> list[GuidedMove]:
    position, found = RULES.deal(_DEAL), []
    for move, title, words in _OPENING:
        found.append(GuidedMove(position, parse_move(move), title, words))
        position = RULES.play(position, found[-1].move)
    move, title, words = _ENDING
    return [*found, GuidedMove(_ONE_KING_LEFT, parse_move(move), title, words)]
