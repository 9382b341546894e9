"""The table's keys."""

from string import ascii_lowercase

import pygame

from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.session import Session
from game.ui.scenes.table.commands import Commands
from game.ui.toolkit.canvas import Action, Element

_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_META
_DIGITS = tuple("0123456789")
_TARGETS = {"f": FOUNDATION} | {digit: digit for digit in _DIGITS} | {"0": "10"}
_LABELS = {ord(label): label for label in (*ascii_lowercase, *_DIGITS)} | {
    getattr(pygame, f"K_KP{digit}"): digit for digit in _DIGITS
}


def _label(event: pygame.event.Event) -> str:
    """A letter goes by its key, which is Latin on any layout. On AZERTY a digit is only what was typed."""
    return str(event.unicode) if event.unicode in _DIGITS else _LABELS.get(event.key, "")


def move_for(event: pygame.event.Event, session: Session, focused: Element | None) -> Move | None:
    if event.mod & (_COMMAND_KEYS | pygame.KMOD_ALT):
        return None
    label = _label(event)
    if focused and focused.card and label in _TARGETS:
        return Move(session.rules.grip(session.position, focused.card), _TARGETS[label])
    return DRAW if label == "d" or (event.key == pygame.K_SPACE and not focused) else None


def command_for(event: pygame.event.Event, commands: Commands) -> Action | None:
    if event.mod & _COMMAND_KEYS:
        undo = commands.redo if event.mod & pygame.KMOD_SHIFT else commands.undo
        return {pygame.K_z: undo, pygame.K_y: commands.redo}.get(event.key)
    if event.mod & pygame.KMOD_ALT:
        return None
    if event.key == pygame.K_F2:
        return commands.new_game
    letters = {
        "u": commands.undo,
        "h": commands.hint,
        "r": commands.rescue,
        "n": commands.new_game,
        "m": commands.menu,
    }
    return letters.get(_label(event))
