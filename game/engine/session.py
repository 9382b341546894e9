"""One game in progress: its actions, Undo and Redo, auto-move, the clock and the score."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from game.engine.cards import Card
from game.engine.errors import IllegalMove
from game.engine.events import Cause, Dealt, Event, Undone, Won, events_of
from game.engine.moves import DRAW, FOUNDATION, Move, Pile
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.score import Score
from game.engine.taps import tap_targets

ActionKind = Literal["deal", "move", "rescue", "finish"]


class Action(NamedTuple):
    """What one Undo takes back. A "move" is one move by hand, then the automatic ones that followed."""

    kind: ActionKind
    moves: tuple[Move, ...]


class _Snapshot(NamedTuple):
    position: Position
    score: Score
    move_count: int


class _Tap(NamedTuple):
    card: Card
    targets: tuple[Pile, ...]  # the first is where the card is now
    was_held: bool  # before the first tap


class Session:
    def __init__(self, rules: Rules, deal: int, actions: Sequence[Action], undone: int = 0) -> None:
        """Replays the actions, the deal's own first, with no events. `Session.dealt` starts a new game."""
        self.rules = rules
        self.deal = deal
        self.actions = list(actions)
        self.auto_move = True
        self.held: set[Card] = set()  # cards that the player chose to keep down, which auto-move leaves
        self.rescued = False  # by Rescue's moves or by going back; Hint then follows a proved line
        self.helped = False  # by Hint, Undo, Rescue or an early Finish
        self.seconds = 0.0
        self.clock_started = False
        self.events: deque[Event] = deque()
        self._tap: _Tap | None = None
        self._early_finish: tuple[Position, tuple[Move, ...]] | None = None
        self._states: list[_Snapshot] = []  # the state after each action, the undone ones included
        state = _Snapshot(rules.deal(deal), Score(rules.scoring.opening), 0)
        for action in actions:
            for move in action.moves:
                state = self._after(state, move)
            self._states.append(state)
        self._at = len(actions) - 1 - undone

    @classmethod
    def dealt(cls, rules: Rules, deal: int, auto_move: bool = True) -> "Session":
        session = cls(rules, deal, [Action("deal", ())])
        session.auto_move = auto_move
        session.events.append(Dealt(session.position, points=rules.scoring.opening))
        action = Action("deal", session._automatic(session.position))
        session._states[0] = session._perform(action)
        session.actions[0] = action
        return session

    @property
    def position(self) -> Position:
        return self._states[self._at].position

    @property
    def history(self) -> list[Position]:
        """The position after each action that stands, from the deal on."""
        return [state.position for state in self._states[: self._at + 1]]

    @property
    def moves(self) -> list[Move]:
        """The game as links, the solver and the server know it."""
        return [move for action in self.actions[: self._at + 1] for move in action.moves]

    @property
    def undone_moves(self) -> list[Move]:
        """What Redo would play, from here to its end."""
        return [move for action in self.actions[self._at + 1 :] for move in action.moves]

    @property
    def move_count(self) -> int:
        return self._states[self._at].move_count

    @property
    def undone(self) -> int:
        return len(self.actions) - 1 - self._at

    @property
    def hint_sees_all(self) -> bool:
        """It then follows a proved line."""
        return self.rescued or self.rules.mechanics.hides_nothing

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_finish(self) -> bool:
        return self.rules.can_finish(self.position) or bool(self._early_win)

    @property
    def _early_win(self) -> tuple[Move, ...]:
        position, win = self._early_finish or (None, ())
        return win if position is self.position else ()

    @property
    def has_next_place(self) -> bool:
        """Whether tapping the last tapped card again would send it somewhere else."""
        return self._tap is not None and len(self._tap.targets) > 1

    @property
    def won(self) -> bool:
        return self.rules.is_won(self.position)

    @property
    def score(self) -> int:
        return self._states[self._at].score.points + self.won * self.rules.scoring.time_bonus(self.seconds)

    @property
    def clock_runs(self) -> bool:
        return self.clock_started and not self.won

    def tick(self, seconds: float) -> None:
        """Counts time for which the table was in view."""
        if self.clock_runs:
            self.seconds += seconds

    def play(self, move: Move) -> None:
        """A move by hand. Raises IllegalMove, and changes nothing, if the rules refuse it."""
        after = self.rules.play(self.position, move)
        if move != DRAW and self.position.pile_of(move.card) == FOUNDATION:
            self.held.add(move.card)
        self._record(Action("move", (self.rules.written(self.position, move), *self._automatic(after))))

    def tap(self, card: Card, lit: Move | None = None) -> bool:
        """Sends a card to its best place, or on to its next. False if a tap has none for it.

        `lit` is the move that Hint is showing, which a tap on any of its cards plays.
        """
        position = self.position
        tap = self._tap
        card = self.position.card_named(card)
        # Where builds move whole, a tap on any card of the one that moved is the same tap again.
        leader = self.rules.grip(position, card)
        again = tap and card in position.run(tap.card) and self.rules.grip(position, tap.card) == leader
        if tap and again and self.has_next_place and not lit:
            self._at -= 1
            tap = tap._replace(targets=tap.targets[1:] + tap.targets[:1])
            if tap.targets[0] != FOUNDATION:
                self.held.add(tap.card)
            elif not tap.was_held:
                self.held.discard(tap.card)
        else:
            hinted: list[Pile] = []
            if lit and card in (run := position.run(lit.card)):
                leader, hinted = run[0], [lit.target]
            targets = tuple(dict.fromkeys(hinted + tap_targets(self.rules, position, leader)))
            if not targets:
                return False
            tap = _Tap(leader, targets, leader in self.held)
        self.play(Move(tap.card, tap.targets[0]))
        self._tap = tap
        return True

    def rescue(self, moves: Iterable[Move]) -> None:
        action = Action("rescue", tuple(moves))
        self.rules.replay(self.position, action.moves)
        self.rescued = self.helped = True
        self._record(action)

    def offer_finish(self, win: tuple[Move, ...]) -> None:
        """Lets Finish play this line from the present position. With no moves, it takes the offer back."""
        self._early_finish = self.position, win

    def finish(self) -> None:
        if not self.can_finish:
            raise IllegalMove(say("Finish needs every card face up in the columns"))
        moves = list(self._early_win)
        position = self.rules.replay(self.position, moves)
        self.helped |= bool(moves)  # the solver has played the end
        while not self.rules.is_won(position):
            moves.append(self.rules.finishing_move(position))
            position = self.rules.play(position, moves[-1])
        self._record(Action("finish", tuple(moves)))

    def undo(self, count: int = 1) -> None:
        count = min(count, self._at)
        for _ in range(count):
            action = self.actions[self._at]
            if action.kind == "move":
                self.held.update(move.card for move in action.moves[1:])
            self._at -= 1
        if count:
            self._tap, self.helped = None, True
            self.events.append(Undone(self.position, points=self._states[self._at].score.points))

    def redo(self) -> None:
        if self.undone:
            self._perform(self.actions[self._at + 1])
            self._at += 1

    def _record(self, action: Action) -> None:
        state = self._perform(action)
        self._at += 1
        self.actions[self._at :] = [action]
        self._states[self._at :] = [state]
        self._tap = None
        self.clock_started = True

    def _perform(self, action: Action) -> _Snapshot:
        """Plays an action on from the present state, and queues its events."""
        state = self._states[self._at]
        cause = {"deal": Cause.AUTO, "move": Cause.HAND}.get(action.kind) or Cause(action.kind)
        for move in action.moves:
            before, state = state.position, self._after(state, move)
            self.events += events_of(before, move, state.position, cause, state.score.points)
            if cause is Cause.HAND:
                cause = Cause.AUTO
        if self.rules.is_won(state.position):
            self.events.append(Won(state.position, points=state.score.points))
        return state

    def _after(self, state: _Snapshot, move: Move) -> _Snapshot:
        position = self.rules.play(state.position, move)
        score = self.rules.scoring.after(
            state.score, state.position, position, move, self.rules.mechanics.draw
        )
        return _Snapshot(position, score, state.move_count + 1)

    def _automatic(self, position: Position) -> tuple[Move, ...]:
        moves = []
        while self.auto_move and not self.rules.can_finish(position):
            move = next((m for m in self.rules.automatic_moves(position) if m.card not in self.held), None)
            if move is None:
                break
            moves.append(move)
            position = self.rules.play(position, move)
        return tuple(moves)
