"""What the player has chosen, and the little else that is remembered between visits."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from game.engine.phrases import say
from game.player.storage.records import Kind, Records
from game.player.storage.shapes import Data, checked


@dataclass(frozen=True)
class Settings:
    language: str = ""  # "" leaves it to the link or the system
    auto_move: bool = True
    finish_early: bool = False
    solvable_only: bool = True
    level: str = "any"  # of a family that is not in `levels`
    levels: str = ""  # "klondike:hard vegas:any"
    send_times: bool = True
    table: str = ""  # "" leaves it to the site
    back: str = "blue"
    faces: str = ""  # "" leaves it to the size of the cards
    four_colour: bool = False
    left_handed: bool = False
    stock_at_bottom: bool = False
    speed: str = "normal"
    show_clock: bool = True
    show_score: bool = True
    show_moves: bool = True
    sound: bool = True
    vibration: bool = True
    select_then_place: bool = False
    text_size: int = 100  # per cent, on top of what the system asks for


@dataclass(frozen=True)
class Profile:
    player: str = ""  # a random id for the daily server, made when first needed
    last_game: str = ""  # the key of the game last on the table
    recent_games: str = ""  # their names, the latest first, separated by spaces
    race: str = ""  # the latest link that had a time to beat
    at_table: bool = False
    pointers_seen: str = ""  # the first-time tips' names, separated by spaces; the field's name is stored


Flat = TypeVar("Flat", Settings, Profile)


def _kind(title: str, defaults: Flat) -> Kind[Data]:
    """A field that is absent takes its default, so that adding one needs no new version."""
    shape = {f"{name}?": type(value) for name, value in vars(defaults).items()}
    return Kind(title, lambda data: checked(data, shape), dict, {})


SETTINGS = _kind(say("Your settings"), Settings())
PROFILE = _kind(say("Your profile"), Profile())


class FieldRecord(Generic[Flat]):
    """A record of plain fields. A change writes only its own fields over what is stored."""

    def __init__(self, records: Records, key: str, kind: Kind[Data], defaults: Flat) -> None:
        self._records, self._key, self._kind = records, key, kind
        self._defaults: Flat = defaults
        self.value: Flat = defaults
        self.refresh()

    def refresh(self) -> None:
        stored = self._records.read(self._key, self._kind)
        known = {name: value for name, value in stored.items() if name in vars(self._defaults)}
        self.value = replace(self._defaults, **known)

    def change(self, **changes: Any) -> None:
        self.refresh()
        if (changed := replace(self.value, **changes)) != self.value:
            self.value = changed
            self._records.update(self._key, self._kind, lambda stored: stored | changes)

    def merge(self, theirs: Data) -> None:
        """Takes the fields that were never set here."""
        self._records.update(self._key, self._kind, lambda stored: theirs | stored)
        self.refresh()
