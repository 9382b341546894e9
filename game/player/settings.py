"""What the player has chosen, and the little else that is remembered between visits."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Generic, TypeVar

from game.player.fields import Data, field
from game.player.records import Records


@dataclass(frozen=True)
class Settings:
    auto_move: bool = True
    solvable_only: bool = True
    send_times: bool = True
    table: str = "green"
    back: str = "blue"
    four_colour: bool = False
    left_handed: bool = False
    stock_at_bottom: bool = False
    speed: str = "normal"
    show_clock: bool = True
    show_score: bool = True
    sound: bool = True
    vibration: bool = True


@dataclass(frozen=True)
class Profile:
    player: str = ""  # a random id for the daily server, made when first needed
    last_game: str = ""  # the key of the game last on the table
    at_table: bool = False
    pointers_seen: str = ""  # names, separated by spaces


Flat = TypeVar("Flat", Settings, Profile)


class Kept(Generic[Flat]):
    """A record of plain fields. A change writes only its own fields over what is stored."""

    def __init__(self, records: Records, key: str, defaults: Flat, what: str) -> None:
        self._records, self._key, self._what = records, key, what
        self._defaults: Flat = defaults
        self.value: Flat = defaults
        self.refresh()

    def refresh(self) -> None:
        if self._records.changed(self._key):
            self.value = self._records.load(self._key, self._parse, self._what) or self.value

    def change(self, **changes: Any) -> None:
        self.refresh()
        if (changed := replace(self.value, **changes)) != self.value:
            self.value = changed
            self._records.save(self._key, asdict(changed))

    def _parse(self, data: Data) -> Flat:
        """A field that is absent takes its default, so that adding one needs no migration."""
        names = [each.name for each in fields(self._defaults) if each.name in data]
        return replace(self._defaults, **{n: field(data, n, type(getattr(self._defaults, n))) for n in names})
