"""The table's keys."""

from string import ascii_lowercase
from typing import TYPE_CHECKING

import pygame

from game.engine.moves import DRAW, FOUNDATION, Move

if TYPE_CHECKING:
    from game.ui.scenes.table import Table

_DIGITS = tuple("0123456789")
_TARGETS = {"f": FOUNDATION} | {digit: digit for digit in _DIGITS} | {"0": "10"}
_LABELS = {ord(label): label for label in (*ascii_lowercase, *_DIGITS)} | {
    getattr(pygame, f"K_KP{digit}"): digit for digit in _DIGITS
}


def _label(event: pygame.event.Event) -> str:
    """A letter goes by its key, which is Latin on any layout. On AZERTY a digit is only what was typed."""
    return str(event.unicode) if event.unicode in _DIGITS else _LABELS.get(event.key, "")


def use_key(table: "Table", event: pygame.event.Event) -> bool:
    """Does what the key is for, and says whether it was for anything."""
    controls, letter = table.app.controls, _label(event)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        undo = table.redo if event.mod & pygame.KMOD_SHIFT else table.undo
        action = {pygame.K_z: undo, pygame.K_y: table.redo}.get(event.key)
    elif event.mod & pygame.KMOD_ALT:
        return False
    elif (focused := controls.find(controls.focus)) and focused.card and letter in _TARGETS:
        session = table.session
        table.play(Move(session.rules.grip(session.position, focused.card), _TARGETS[letter]))
        return True
    elif letter == "d" or (event.key == pygame.K_SPACE and not focused):
        table.play(DRAW)
        return True
    elif event.key == pygame.K_F2:
        action = table.choose_new_game
    else:
        action = {
            "u": table.undo,
            "h": table.advice.ask,
            "r": table.ask_rescue,
            "n": table.choose_new_game,
            "m": table.open_menu,
        }.get(letter)
    if action:
        action()
    return action is not None
