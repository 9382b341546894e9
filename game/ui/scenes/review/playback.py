"""Steps, scrubs and plays a game on a board, and shows other moves there. The game itself is left alone."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from game.engine.cards import Cards
from game.engine.events import Cause, Event, Undone, events_of
from game.engine.moves import DRAW, Move
from game.engine.position import Position
from game.engine.session import Session
from game.ui.board.board import Board
from game.ui.board.layout import Places
from game.ui.render.look import Look

_PAUSE, _PAUSE_AFTER_DRAW = 0.45, 0.1  # while it plays, in seconds


class Playback:
    def __init__(self, session: Session, look: Look, places: Places) -> None:
        self.rules, self.history = session.rules, session.history
        actions = session.actions[: len(self.history)]
        self._moves = [action.moves for action in actions[1:]]  # those that lead on from each position
        self.played = [moves[0] for moves in self._moves]
        self.counts = list(accumulate(len(action.moves) for action in actions))  # of moves, at each position
        self.index = self.last
        self.is_playing = False
        self.board = Board(self.rules, self.history[-1], look, places)
        self._wait = 0.0
        self._to_light: tuple[Move, ...] = ()
        self.side_line: Sequence[Move] = ()  # what playing on would show, in place of the game

    @property
    def last(self) -> int:
        return len(self.history) - 1

    @property
    def is_moving(self) -> bool:
        return self.is_playing or self.board.busy or bool(self._to_light)

    def go_to(self, index: int) -> list[Event]:
        """Gives the events of an action, if it is one step on."""
        index = min(max(index, 0), self.last)
        self._to_light = ()
        self.board.lit = ()
        self.side_line, self.board.named = (), ()
        events: list[Event] = []
        if index == self.index + 1 and self.board.position == self.history[self.index]:
            events = self._events(self.history[self.index], self._moves[self.index], Cause.AUTO)
            self.board.follow(events)
        elif self.board.position != self.history[index]:
            self.board.follow([Undone(self.history[index])])
        self.index = index
        return events

    def show(self, index: int, move: Move, named: Cards, side_line: Sequence[Move]) -> None:
        """Lights a move in that position, and the named cards."""
        self.is_playing, self.index, self.side_line = False, index, side_line
        self.board.follow([Undone(self.history[index])])
        self.board.lit = ()
        self.board.named = named
        self._to_light = (move,)

    def play_or_pause(self) -> None:
        self.is_playing, self._wait = not self.is_playing, 0
        if self.is_playing and not self.side_line:
            self.go_to(0 if self.index == self.last else self.index)

    def step(self, seconds: float) -> bool:
        """Says whether there is something new to tell."""
        if self.board.busy:
            self.board.animator.step(seconds)
            return not self.board.busy
        if self._to_light:
            self.board.lit, self._to_light = self._to_light, ()
            return True
        self._wait -= seconds * self.board.animator.speed
        if not self.is_playing or self._wait > 0:
            return False
        if self.side_line:
            move, *self.side_line = self.side_line
            self.board.lit = self.board.named = ()
            self.board.follow(self._events(self.board.position, [move], Cause.RESCUE))
            self._wait = _PAUSE_AFTER_DRAW if move == DRAW else _PAUSE
            self.is_playing = bool(self.side_line)
            return True
        self._wait = _PAUSE_AFTER_DRAW if self.played[self.index] == DRAW else _PAUSE
        self.go_to(self.index + 1)
        self.is_playing = self.index < self.last
        return True

    def _events(self, position: Position, moves: Iterable[Move], cause: Cause) -> list[Event]:
        events = []
        for move in moves:
            before, position = position, self.rules.play(position, move)
            events += events_of(before, move, position, Cause.AUTO if move == DRAW else cause)
        return events
