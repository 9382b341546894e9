"""What Review finds out about one game. It fills in as the search goes, so a part can be shown or kept."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bounds import Bounds
from game.solver.explorer import MOST_POSITIONS
from game.solver.hints import hints
from game.solver.jobs import Steps
from game.solver.rescue import WAY_BACK_ROUNDS
from game.solver.review import lines
from game.solver.review.close_calls import CloseCall, close_call
from game.solver.review.lines import Line
from game.solver.review.luck import of_a_lost_deal, of_bad_luck
from game.solver.review.odds import Odds, weigh
from game.solver.review.why import Why, explain
from game.solver.solve import polished, solve

LossCause: TypeAlias = Literal["mistake", "luck"]
Outcome: TypeAlias = Literal["won", "winnable", "lost", "lost from the start", "unknown"]

_ROUNDS = *WAY_BACK_ROUNDS, (3, 60_000), (2, MOST_POSITIONS)
_RIVAL_EFFORT = 5000
_SHARE_OF_BOUNDS = 0.3  # of the progress
_MOST_CALLS = 600  # the positions of a win that are looked at


class Finding:
    def __init__(self, rules: Rules, history: Sequence[Position], played: Sequence[Move]) -> None:
        """`played[i]` leads on from `history[i]`. Moves that can never lose may have followed it."""
        self.rules, self.history, self.played = rules, history, played
        self.bounds = Bounds(rules, history, lost=len(history))
        self.better: Line = ()  # in place of the losing move; it keeps the win as the cards really lie
        self.is_rival = False  # the better line is the one that the counts are of
        self.win: Line = ()  # the better line, and on to the end
        self.odds: Odds | None = None
        self.why = Why()
        self.is_hinted = False  # the losing move is the one that Hint gives
        self.close_calls: list[CloseCall] = []  # of a win: wherever another move would have lost
        self.progress = 0.0
        if rules.is_won(history[-1]):
            self.bounds.won = len(history) - 1

    @property
    def outcome(self) -> Outcome:
        if not self.bounds.is_exact:
            return "unknown"
        if self.bounds.lost == len(self.history):
            return "won" if self.rules.is_won(self.history[-1]) else "winnable"
        return "lost" if self.bounds.lost else "lost from the start"

    @property
    def cause(self) -> LossCause | None:
        if not self.odds:
            return None
        return "mistake" if self.odds.is_mistake else "luck"

    @property
    def closest_call(self) -> CloseCall | None:
        return max(self.close_calls, key=lambda call: call.danger, default=None)

    def search(self) -> Steps[None]:
        if self.outcome == "won":
            yield from self._find_close_calls()
        else:
            yield from self.find_losing_move()
            yield from self.bounds.polish()
        if self.outcome == "lost":
            yield from self._find_cause()
        elif self.outcome == "lost from the start":
            self.why = yield from of_a_lost_deal(self.rules, self.history[0])
        self.progress = 1.0

    def find_losing_move(self) -> Steps[None]:
        bounds, last = self.bounds, len(self.history) - 1
        rounds = _ROUNDS if bounds.proves_losses else WAY_BACK_ROUNDS
        for number, (probes, effort) in enumerate(rounds):
            if bounds.lost > last and not bounds.is_exact:  # most games end where this is quick to say
                yield from bounds.probe(last, effort)
            yield from bounds.narrow(probes, effort)
            self.progress = _SHARE_OF_BOUNDS * (number + 1) / len(rounds)

    def _find_cause(self) -> Steps[None]:
        rules = self.rules
        position = self.history[self.bounds.won]
        played = self.played[self.bounds.won]
        # What a free look at the stock would have shown is no reason to end the line.
        seen = replace(position, unseen_stock=0) if rules.mechanics.leafs_freely else position
        *shorter, self.better = yield from lines.from_win(rules, seen, self.bounds.win)
        self.win = self.bounds.win
        if rules.mechanics.hides_nothing:  # so there is no luck, and nothing to reshuffle
            self.why = explain(rules, position, played, self.win)
            self.is_rival = True
            self.odds = Odds((self.better,), layouts=1, played=0, rival=1, is_mistake=True, is_exact=True)
            return
        odds = yield from weigh(rules, position, played, self._tell_progress)
        rivals = odds.rivals if odds else ()
        for number, begun in enumerate([*rivals, *shorter]):
            line = yield from lines.carried_on(rules, position, begun)
            end = rules.replay(position, line)
            verdict, rest = yield from solve(rules, end, _RIVAL_EFFORT)
            if verdict == "winnable":
                self.win = (*line, *(yield from polished(rules, end, rest)))
                self.better, self.is_rival = line, bool(odds) and not number
                break
        why = explain(rules, position, played, self.win)
        if not (odds and odds.is_mistake):
            why = (yield from of_bad_luck(rules, position, played, why)) if odds else why._replace(habit="")
        self.is_hinted = [hint.move for hint in (yield from hints(rules, position))[:1]] == [played]
        self.odds, self.why = odds, why

    def _tell_progress(self, share: float) -> None:
        self.progress = _SHARE_OF_BOUNDS + (1 - _SHARE_OF_BOUNDS) * share

    def _find_close_calls(self) -> Steps[None]:
        """A position that came round again is looked at once."""
        firsts: dict[Position, int] = {}
        for index, position in enumerate(self.history[:-1]):
            yield
            if self.bounds.proves_losses or not position.stock:  # else no move could be shown to lose
                firsts.setdefault(position, index)
            if len(firsts) == _MOST_CALLS:
                break
        for done, (position, index) in enumerate(firsts.items()):
            self.progress = done / len(firsts)
            call = yield from close_call(self.rules, index, position, self.played[index])
            if call.losing:
                self.close_calls.append(call)
