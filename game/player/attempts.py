"""One row for each game played, and the one merge of two copies of a row."""

import os
from collections.abc import Sequence
from datetime import date
from enum import IntEnum
from itertools import repeat
from typing import NamedTuple, TypeAlias

from game.engine.deals import LAST_DEAL
from game.engine.errors import BadInput
from game.engine.phrases import say
from game.player.storage.records import Kind, deflated, inflated
from game.player.storage.shapes import COUNT, INTEGER, Data, checked

TOKENS = 2**24
# How a daily win stands with the server. Of two wins of one deal, that which is further on here is kept.
STANDINGS = ("", "rescued", "late", "private", "unsent", "refused", "crowded", "ranked")
# Bits of `Attempt.inherited`: what an earlier release counted of the game, and so the baseline has.
PLAYED, WON, REVIEWED, TOTALLED = 1, 2, 4, 8
TAKEN_UP = 16  # it has been played on since


class Help(IntEnum):
    NONE = 0
    UNKNOWN = 1  # an earlier release did not say, or could not be sure
    SOME = 2  # Hint, Undo or Review
    RESCUE = 3


class AttemptId(NamedTuple):
    """A daily deal has the same one on every device, so it is one attempt wherever it is begun."""

    dealt: date  # for a daily deal, its own day
    game: str
    deal: int = 0  # 0 for a daily deal, whose number stays hidden
    token: int = 0  # random, but 0 for a daily deal that is not being played again
    uncounted: bool = False  # begun from a shared position, or a daily deal played again

    @classmethod
    def new(cls, dealt: date, game: str, deal: int, uncounted: bool = False) -> "AttemptId":
        return cls(dealt, game, deal, int.from_bytes(os.urandom(3)) + 1, uncounted)

    @classmethod
    def parse(cls, text: str) -> "AttemptId":
        try:
            dealt, game, deal, token, uncounted = text.split(".")
            parsed = cls(date.fromisoformat(dealt), game, int(deal), int(token), uncounted == "1")
        except ValueError:
            raise BadInput("it is not a game's id") from None
        checked([parsed.deal, parsed.token], (_COLUMNS["deal"], _COLUMNS["token"]))
        return parsed

    def __str__(self) -> str:
        return f"{self.dealt}.{self.game}.{self.deal}.{self.token}.{self.uncounted:d}"

    @property
    def day(self) -> date | None:
        """Of a daily deal."""
        return None if self.deal else self.dealt

    @property
    def month(self) -> str:
        """The one whose record holds it: "2026-12"."""
        return self.dealt.isoformat()[:7]


class Attempt(NamedTuple):
    id: AttemptId
    # When it was begun: the time in seconds, but always after every game that the device knew of, so that a
    # wrong clock cannot reorder them. It is 0 until the first move, before which this is no attempt yet.
    order: int = 0
    begun: date | None = None  # an earlier release dated few games
    won: bool = False  # from then on the row describes that first win
    revision: int = 0  # goes up with each action
    seconds: float = 0
    moves: int = 0
    score: int = 0
    help: int = Help.NONE
    level: str = ""  # once the deal is rated: "easy", "medium", "hard", "unwinnable" or "unknown"
    on_time: bool = False  # a daily deal that was opened on its day
    standing: str = ""
    finding: str = ""  # why Review last found it lost: "mistake" or "luck"
    habit: str = ""  # behind that mistake, if one fits
    found_at: int = 0  # the revision that Review looked at
    # A reset makes these odd, which leaves the game out. Playing on makes them even, which counts it afresh.
    resets: int = 0
    total_resets: int = 0
    inherited: int = 0


Rows: TypeAlias = dict[AttemptId, Attempt]


def merge(one: Attempt, other: Attempt) -> Attempt:
    """Of two copies of one attempt. It gives the same in any order, any number of times."""
    if one == other:
        return one
    behind, ahead = sorted((one, other), key=_progress)
    if behind.won == ahead.won:
        ahead = ahead._replace(
            resets=max(one.resets, other.resets), total_resets=max(one.total_resets, other.total_resets)
        )
    if not ahead.won:  # no other try turns the clock back, or takes help back
        ahead = ahead._replace(seconds=max(one.seconds, other.seconds), help=max(one.help, other.help))
    found_at, finding, habit = max((row.found_at, row.finding, row.habit) for row in (one, other))
    return ahead._replace(
        order=min(filter(None, (one.order, other.order)), default=0),
        begun=min(filter(None, (one.begun, other.begun)), default=None),
        level=max(one.level, other.level),
        on_time=one.on_time or other.on_time,
        finding=finding,
        habit=habit,
        found_at=found_at,
        inherited=one.inherited | other.inherited,
    )


def _progress(row: Attempt) -> tuple[float, ...]:
    """A win beats an unfinished copy, and then the higher revision wins. The rest only breaks ties."""
    return row.won, STANDINGS.index(row.standing), row.revision, row.moves, row.score, -row.seconds, row.help


# Rows are stored as a column for each field, since like values side by side deflate to little.

_DAYS = range(date.max.toordinal() + 1)
_TEXT = ("game", "level", "finding", "habit")
_COLUMNS: Data = (
    dict.fromkeys((*AttemptId._fields, *Attempt._fields[1:]), COUNT)
    | {"dealt": _DAYS[1:], "begun": _DAYS, "deal": range(LAST_DEAL + 1), "token": range(TOKENS + 1)}
    | {"seconds": float, "score": INTEGER, "help": range(len(Help)), "standing": set(STANDINGS)}
    | dict.fromkeys(("uncounted", "won", "on_time"), bool)
    | dict.fromkeys(_TEXT, str)
)
_USUAL: Data = AttemptId._field_defaults | Attempt._field_defaults | {"begun": 0, "help": 0}
_SHAPE = {(f"{name}?" if name in _USUAL else name): [shape] for name, shape in _COLUMNS.items()}


def to_columns(attempts: Sequence[Attempt]) -> Data:
    """A column is left out if it holds only the usual value."""
    fields = zip(*((*row.id, *row[1:]) for row in attempts), strict=True)
    columns = dict(zip(_COLUMNS, fields, strict=True))
    for name in ("dealt", "begun"):
        columns[name] = tuple(day.toordinal() if day else 0 for day in columns[name])
    return {name: list(column) for name, column in columns.items() if set(column) != {_USUAL.get(name)}}


def from_columns(data: object) -> list[Attempt]:
    stored = checked(data, _SHAPE)
    if {len(stored[name]) for name in stored.keys() & _COLUMNS.keys()} != {len(stored["game"]) or None}:
        raise BadInput("its columns are empty, or differ in length")
    columns = {name: stored.get(name, repeat(_USUAL.get(name))) for name in _COLUMNS}
    for name in ("dealt", "begun"):
        columns[name] = (date.fromordinal(day) if day else None for day in columns[name])
    ids = map(AttemptId._make, zip(*map(columns.pop, AttemptId._fields), strict=False))
    return list(map(Attempt._make, zip(ids, *columns.values(), strict=False)))


MONTH = Kind[Rows](
    say("A month of your History"),
    lambda data: {row.id: row for row in from_columns(inflated(data))},
    lambda rows: deflated(to_columns(sorted(rows.values(), key=lambda row: (row.order, row.id)))),
    {},
)
