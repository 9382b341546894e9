"""A game as it is kept. A save is a replay: the deal number, and the moves grouped into actions."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from dataclasses import field as default
from datetime import date
from functools import lru_cache
from typing import NamedTuple, cast, get_args
from zlib import crc32

from game.engine.cards import DECK
from game.engine.errors import BadInput
from game.engine.games import DAILY_GAMES, GAMES, parse_game
from game.engine.moves import Move, format_moves, parse_move, parse_moves
from game.engine.phrases import say
from game.engine.rules import Rules
from game.engine.session import Action, ActionKind, Session
from game.player.fields import Data, amount, count, day, field, texts
from game.player.records import Kind


def new_id() -> str:
    return os.urandom(16).hex()


class Slot(NamedTuple):
    """Where a game is kept: each of the games has one, and so has each daily deal."""

    rules: Rules
    day: date | None = None

    @property
    def key(self) -> str:
        return f"daily-{self.day}-{self.rules.name}" if self.day else f"game-{self.rules.name}"

    @property
    def shelf_key(self) -> str:
        return f"earlier-{self.key}"

    @property
    def clock_key(self) -> str:
        return f"clock-{self.key}"

    @classmethod
    def from_key(cls, key: str) -> "Slot | None":
        kind, _, rest = key.partition("-")
        try:
            if kind == "daily":
                slot = cls(DAILY_GAMES[rest[11:]], date.fromisoformat(rest[:10]))
            else:
                slot = cls(GAMES[rest])
        except (KeyError, ValueError):
            return None
        return slot if slot.key == key else None


@dataclass
class Game:
    session: Session
    day: date | None = None  # of a daily deal
    on_time: bool = False  # a daily deal that was begun on its day
    uncounted: bool = False  # begun from a position in a link, or a daily deal played again
    counted_in: int = 0  # the era of the statistics in which it was counted as played
    win_counted: bool = False
    rescue_line: tuple[Move, ...] = ()  # its unplayed rest
    id: str = default(default_factory=new_id)
    # Each form in which this window has read or saved it, by `fingerprint`. Any other is another window's.
    past: set[int] = default(default_factory=set, compare=False)
    total_book: str = ""  # the book of a running total in which it was entered
    level: str = ""  # of its deal, once that is rated: "easy", "medium", "hard", "unwinnable" or "unknown"

    @property
    def slot(self) -> Slot:
        return Slot(self.session.rules, self.day)


class Summary(NamedTuple):
    """What a menu shows of a save, read without replaying it."""

    id: str
    deal: int
    seconds: float
    moves: int
    started: bool
    won: bool


def summarise(data: object) -> Summary:
    return Summary(
        field(data, "id", str),
        count(data, "deal"),
        amount(data, "seconds"),
        count(data, "move_count"),
        field(data, "clock_started", bool),
        field(data, "won", bool),
    )


def _check(data: Data) -> None:
    """All but the replay, which is too slow for a glance."""
    summarise(data)
    texts(data, "actions")
    count(data, "undone")
    count(data, "counted_in")
    for name in ("rescued", "on_time", "borrowed", "win_counted"):
        field(data, name, bool)
    if "played_on" in data:
        day(data, "played_on")


GAME = Kind(say("Your saved game"), _check)
SHELF = Kind(say("Your list of earlier games"), lambda data: list(map(_check, field(data, "games", list))))


def fingerprint(save: Data) -> int:
    return hash((save["id"], *save["actions"]))


def attempt_of(save_id: str, slot: Slot) -> str:
    """What the statistics count once: a daily deal however often restarted, a game with all its forks."""
    return slot.key if slot.day else save_id.partition("-")[0][:12]


def name_of(save_id: str, slot: Slot, uncounted: bool) -> str:
    """What has one row in Past games, and one finding. A daily deal played again is a game of its own."""
    return attempt_of(save_id, Slot(slot.rules) if uncounted else slot)


def was_helped(save: Data) -> bool:
    """An earlier release kept no record of help, so a game begun there is not claimed to have had none."""
    return bool(save.get("helped", len(save["actions"]) > 1) or save["rescued"])


def forked(save: Data, others: Iterable[Data]) -> Data:
    """For a game that was taken two ways: with an id that none of the others has, but a copy of it."""
    taken = {each["id"] for each in others if each["actions"] != save["actions"]}
    mark = crc32(" ".join(save["actions"]).encode(errors="replace"))
    while (fork_id := f"{save['id'].partition('-')[0]}-{mark:08x}") in taken:
        mark += 1
    return save | {"id": fork_id}


def leads_to(earlier: Data, later: Data) -> bool:
    """Whether the later save is the same game, with all of the earlier one's actions."""
    is_same = earlier["id"].partition("-")[0] == later["id"].partition("-")[0]
    return bool(is_same and earlier["actions"] == later["actions"][: len(earlier["actions"])])


def encode(game: Game) -> Data:
    session = game.session
    return {
        "id": game.id,
        "game": session.rules.name,
        "deal": session.deal,
        "actions": list(map(_action_text, session.actions)),
        "undone": session.undone,
        "move_count": session.move_count,
        "won": session.won,
        "held": sorted(session.held),
        "losing": sorted(session.losing),
        "seconds": round(session.seconds, 2),
        "clock_started": session.clock_started,
        "rescued": session.rescued,
        "helped": session.helped,
        "plan": format_moves(game.rescue_line),
        "day": game.day and game.day.isoformat(),
        "on_time": game.on_time,
        "borrowed": game.uncounted,
        "counted_in": game.counted_in,
        "win_counted": game.win_counted,
        **({"total_book": game.total_book} if game.total_book else {}),
        **({"level": game.level} if game.level else {}),
    }


def decode(data: Data, slot: Slot | None = None) -> Game:
    """Raises BadInput unless the save replays, and belongs in the slot if one is given."""
    summary = summarise(data)
    actions, undone = list(map(_parse_action, texts(data, "actions"))), count(data, "undone")
    if undone >= len(actions) or actions[0].kind != "deal":
        raise BadInput("the deal's own action is missing")
    session = Session(parse_game(field(data, "game", str)), summary.deal, actions, undone)
    session.held = set(texts(data, "held")).intersection(DECK)
    session.losing = set(texts(data, "losing")) if "losing" in data else set()
    session.seconds, session.clock_started = summary.seconds, summary.started
    session.rescued = field(data, "rescued", bool)
    session.helped = was_helped(data)
    game = Game(
        session,
        day(data, "day") if data.get("day") else None,
        field(data, "on_time", bool),
        field(data, "borrowed", bool),
        count(data, "counted_in"),
        field(data, "win_counted", bool),
        parse_moves(field(data, "plan", str)),
        summary.id,
        {fingerprint(data)},
        field({"total_book": ""} | data, "total_book", str),
        field({"level": ""} | data, "level", str),
    )
    if slot and game.slot != slot:
        raise BadInput("it is another game's save")
    return game


# A long game repeats a few actions many times over, and is written out after every one.
@lru_cache(maxsize=512)
def _action_text(action: Action) -> str:
    return f"{action.kind} {format_moves(action.moves)}".strip()


@lru_cache(maxsize=512)
def _parse_action(text: str) -> Action:
    kind, *moves = text.split(" ")
    if kind not in get_args(ActionKind):
        raise BadInput("an action is of no known kind")
    return Action(cast(ActionKind, kind), tuple(map(parse_move, moves)))
