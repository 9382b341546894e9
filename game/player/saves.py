"""A game that is open, and the place where one is kept."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.games import DAILY_GAMES, GAMES, parse_game
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.session import Action, Session
from game.player.attempts import Attempt, AttemptId, Help
from game.player.daily_deals import daily_deal
from game.player.packed_actions import pack, unpack
from game.player.replays import Replay


class Slot(NamedTuple):
    """One of the games, or one day's deal of it."""

    rules: Rules
    day: date | None = None

    @property
    def key(self) -> str:
        return f"daily-{self.day}-{self.rules.name}" if self.day else f"game-{self.rules.name}"

    @property
    def daily_id(self) -> AttemptId:
        assert self.day
        return AttemptId(self.day, self.rules.name)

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

    @classmethod
    def of(cls, attempt_id: AttemptId) -> "Slot | None":
        """None for a game that this release lacks."""
        rules = (DAILY_GAMES if attempt_id.day else GAMES).get(attempt_id.game)
        return cls(rules, attempt_id.day) if rules else None


@dataclass
class Game:
    id: AttemptId
    session: Session
    on_time: bool = False  # a daily deal that was opened on its day
    level: str = ""
    after_win: bool = False  # it has been won, and this copy knows it
    rescue_line: tuple[Move, ...] = ()  # its unplayed rest
    # Each form in which this window has read or saved it, as the hash of its actions.
    past: set[int] = field(default_factory=set)
    saved_as: tuple[str, int] = ("", 0)  # the last of them, with how many were undone

    @property
    def day(self) -> date | None:
        return self.id.day

    @property
    def slot(self) -> Slot:
        return Slot(self.session.rules, self.day)

    @classmethod
    def opened(cls, attempt: Attempt, replay: Replay) -> "Game":
        """Raises BadInput unless it replays."""
        actions, slot = unpack(replay.actions), Slot.of(attempt.id)
        if not slot or replay.undone >= len(actions) or actions[0].kind != "deal":
            raise BadInput("the deal's own action is missing")
        session = Session(slot.rules, deal_of(attempt.id), actions, replay.undone)
        session.held = set(replay.held.split()).intersection(session.rules.mechanics.pack)
        session.seconds = replay.seconds
        session.clock_started = bool(attempt.order or slot.day)
        game = cls(attempt.id, session, after_win=replay.won or replay.after_win)
        game.rescue_line = tuple(move for action in unpack(replay.plan) for move in action.moves)
        game.past = {hash(replay.actions)}
        game.saved_as = (replay.actions, replay.undone)
        game.catch_up(attempt)
        return game

    def catch_up(self, attempt: Attempt) -> None:
        """With what any try at it, in any window or on any device, has stored."""
        session = self.session
        self.on_time = self.on_time or attempt.on_time
        self.level = self.level or attempt.level
        session.helped |= attempt.help >= Help.SOME
        session.rescued |= attempt.help == Help.RESCUE
        if not attempt.won:
            session.seconds = max(session.seconds, attempt.seconds)

    def facts(self) -> Attempt:
        """What holds for the attempt whichever way it is played on."""
        session = self.session
        help_had = Help.RESCUE if session.rescued else Help.SOME if session.helped else Help.NONE
        seconds = int(session.seconds * 100) / 100
        return Attempt(self.id, seconds=seconds, help=help_had, level=self.level, on_time=self.on_time)

    def replay(self) -> Replay:
        """With no revision yet."""
        session = self.session
        return Replay(
            revision=0,
            moves=session.move_count,
            score=session.score if session.rules.scored else 0,
            seconds=self.facts().seconds,
            won=session.won,
            after_win=self.after_win,
            actions=pack(session.actions),
            undone=session.undone,
            held=" ".join(sorted(session.held)),
            plan=pack(Action("move", (move,)) for move in self.rescue_line),
        )


def deal_of(attempt_id: AttemptId) -> int:
    return attempt_id.deal or daily_deal(parse_game(attempt_id.game), attempt_id.dealt)
