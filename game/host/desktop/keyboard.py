"""Pasting, and shortcuts on a keyboard whose letters are not Latin."""

import string
import unicodedata

import pygame
from pygame.event import Event

# SDL numbers the places of the letters in alphabetical order, and then those of the digits from 1.
_LATIN_AT = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_GRAVE: "`",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}
_LONGEST_PASTE = 300
_PAST_LATIN = range(0x370, 0x110000)  # from Greek on; keys that type nothing are numbered higher still


def keys_for(press: Event) -> list[Event]:
    """Pasted text comes a letter at a time, with no key, so that none of it is a shortcut."""
    press = _with_latin_key(press)
    if press.key != pygame.K_v or not press.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return [press]
    text = " ".join(pygame.scrap.get_text()[:_LONGEST_PASTE].split())
    return [Event(pygame.KEYDOWN, key=pygame.K_UNKNOWN, mod=0, unicode=letter) for letter in text]


def _with_latin_key(press: Event) -> Event:
    """A key of another script becomes the one at its place on a US keyboard. What it types is unchanged."""
    if press.key not in _PAST_LATIN or "LATIN" in unicodedata.name(chr(press.key), ""):
        return press
    latin = _LATIN_AT.get(getattr(press, "scancode", 0))
    return Event(press.type, press.dict | {"key": ord(latin)}) if latin else press
