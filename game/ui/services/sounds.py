"""Sounds and vibration, as far as the player wants them."""

from pathlib import Path

from game.engine.events import (
    Dealt,
    Drawn,
    Event,
    Flipped,
    Moved,
    Played,
    Recycled,
    RowDealt,
    RunsFinished,
    Undone,
    Won,
)
from game.engine.moves import FOUNDATION
from game.host.base import Host
from game.player.settings import FieldRecord, Settings
from game.resources import asset
from game.solver.jobs import Steps

_SOUNDS = {
    Dealt: "deal",
    RowDealt: "deal",
    Drawn: "draw",
    Recycled: "recycle",
    Flipped: "flip",
    Undone: "undo",
    Moved: "place",
}


class Sounds:
    def __init__(self, host: Host, settings: FieldRecord[Settings]) -> None:
        self._host, self._settings = host, settings
        self._played: set[str] = set()
        self._ads_have_sound = True

    def load(self) -> Steps[None]:
        names = dict.fromkeys((*_SOUNDS.values(), "home", "refuse", "win"))
        for name in names if self._settings.value.sound else ():
            self._host.load_sound(_path(name))
            yield

    def new_frame(self) -> None:
        """A sound plays once a frame at most, however many cards move in it."""
        self._played.clear()
        if self._ads_have_sound != (is_on := self._settings.value.sound):
            self._ads_have_sound = is_on
            self._host.set_ad_sound(is_on)

    def event(self, event: Event) -> None:
        if isinstance(event, Won):
            self._play("win", buzz=60)
        elif isinstance(event, RunsFinished) or (isinstance(event, Moved) and event.target == FOUNDATION):
            self._play("home", buzz=8)
        else:
            self._play(_SOUNDS[type(event)], buzz=8 if isinstance(event, Played) else 0)

    def refusal(self) -> None:
        self._play("refuse", buzz=25)

    def _play(self, name: str, buzz: int) -> None:
        if name in self._played:
            return
        self._played.add(name)
        settings = self._settings.value
        if settings.sound:
            self._host.play_sound(_path(name))
        if buzz and settings.vibration:
            self._host.vibrate(buzz)


def _path(name: str) -> Path:
    return asset(f"sounds/{name}.mp3")
