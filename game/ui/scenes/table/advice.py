"""What the table has to say: a hint when asked, and unasked a dead end, an early Finish or the goal."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from game.engine.moves import Move
from game.engine.phrases import say
from game.engine.points import last_points
from game.solver.jobs import Steps
from game.ui.board.narration import move_label
from game.ui.scenes.table.welcome import Welcome
from game.ui.services.late_imports import import_solver
from game.ui.services.play import Play
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.searches import Search, Searches

# The solver is slow to import, so that waits until the table has been drawn.
if TYPE_CHECKING:
    from game.solver.hints import Hint

# How long Hint looks for a winning line: before it says that it is looking, and then in all.
_QUIET_SECONDS, _SECONDS = 0.4, 3.0
_FINISH_EFFORT = 3000  # in positions


class Stuck(Enum):
    DEAD_END = say("No moves left that make progress")
    ONLY_POINTS = say("No way to win, but points remain")
    NO_HINT = say("Hint sees no useful move")
    LOST = say("This position cannot be won")
    NO_LINE = say("Hint found no winning line in time")

    @property
    def is_lost(self) -> bool:
        return self not in (Stuck.NO_HINT, Stuck.NO_LINE)


HintsOrStuck: TypeAlias = "tuple[Hint, ...] | Stuck"  # the hints, or why there is none


class Advice:
    def __init__(
        self,
        play: Play,
        shell: Shell,
        searches: Searches,
        changed: Callable[[], None],
        no_hint: Callable[[Stuck], None],
    ) -> None:
        self._play, self._session, self._shell = play, play.session, shell
        self._searches, self._changed, self._no_hint = searches, changed, no_hint
        self._hints: tuple[Hint, ...] = ()  # the first is the one on show
        self._hinting: Search[Any] | None = None
        self._judging: Search[Any] | None = None
        self._told: Stuck | None = None  # the dead end that the player knows of
        self.dead_end: Stuck | None = None
        self.finishes_early = False
        self.welcome: Welcome | None = None  # until the first move

    @property
    def hint(self) -> "Hint | None":
        return self._hints[0] if self._hints else None

    @property
    def is_news(self) -> bool:
        """Whether the game has come to a dead end that the player has yet to be told of."""
        return self.dead_end is Stuck.DEAD_END and self._told is not self.dead_end

    def note_told(self) -> None:
        self._told = self.dead_end

    def position_changed(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        self._hinting = self.welcome = self.dead_end = None
        self._hints = ()
        self.judge_again()

    def judge_again(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._shell.chores.add("dead end", self._judge)

    def ask(self) -> None:
        """Again, it shows the next best."""
        if self._hints:
            self._show(self._hints[1:] + self._hints[:1])
        elif not (self._hinting and self._hinting.running) and not self._session.won:
            steps = self._find_hints()
            self._hinting = self._searches.start(steps, self._show)
            if self._session.hint_sees_all:
                self._hinting.give_up_at(self._shell.now + _QUIET_SECONDS, partial(self._keep_looking, steps))

    def dismiss(self) -> None:
        self.welcome = None
        self._changed()

    def _judge(self) -> None:
        self._judging = self._searches.start(self._test_for_dead_end(), self._judged)

    def _judged(self, dead_end: Stuck | None) -> None:
        session, self.dead_end = self._session, dead_end
        if dead_end is Stuck.ONLY_POINTS and self._told is not dead_end:
            self._shell.notices.remark(dead_end.value)
        if not self.is_news:
            self.note_told()
        is_open = not (dead_end or session.position.face_down or session.can_finish or session.won)
        # Where nothing was ever hidden, it would offer to play the whole game.
        if self.finishes_early and is_open and not session.rules.mechanics.hides_nothing:
            self._judging = self._searches.start(self._prove_win(), self._offer_finish)

    def _prove_win(self) -> Steps[tuple[Move, ...]]:
        from game.solver.solve import polished, solve

        rules, position = self._session.rules, self._session.position
        moves = (yield from solve(rules, position, _FINISH_EFFORT)).moves
        return moves and (yield from polished(rules, position, moves))

    def _offer_finish(self, win: tuple[Move, ...]) -> None:
        self._session.offer_finish(win)
        self._changed()

    def _test_for_dead_end(self) -> Steps[Stuck | None]:
        yield from import_solver(self._session.rules)
        from game.solver.dead_ends import is_dead_end

        rules, position = self._session.rules, self._session.position
        if not (yield from is_dead_end(rules, position)):
            return None
        return Stuck.ONLY_POINTS if last_points(rules, position) else Stuck.DEAD_END

    def _keep_looking(self, steps: "Steps[HintsOrStuck]") -> None:
        self._shell.notices.remark(say("Looking for a way to win from here…"))
        self._hinting = self._searches.start(steps, self._show)
        self._hinting.give_up_at(self._shell.now + _SECONDS, partial(self._show, Stuck.NO_LINE))

    def _find_hints(self) -> "Steps[HintsOrStuck]":
        self.dead_end = yield from self._test_for_dead_end()
        from game.solver.games import is_modelled
        from game.solver.hints import Hint, hints

        rules, position = self._session.rules, self._session.position
        if self.dead_end:
            return tuple(Hint(*each) for each in last_points(rules, position)) or self.dead_end
        if self._session.hint_sees_all and is_modelled(rules):
            return (yield from self._follow_proved_line())
        return (yield from hints(rules, position)) or Stuck.NO_HINT

    def _follow_proved_line(self) -> "Steps[HintsOrStuck]":
        """It lights no guess, but for the points that a lost game can still score."""
        from game.solver.hints import Hint, hints
        from game.solver.proved import proved_line
        from game.solver.proved.reasons import first_hint

        game, rules, position = self._play.game, self._session.rules, self._session.position
        verdict, line = yield from proved_line(rules, position, game.rescue_line, self._session.undone_moves)
        if verdict == "winnable":
            game.rescue_line = line
            return (first_hint(rules, position, line),)
        if verdict == "unknown":
            return Stuck.NO_LINE
        found = (yield from hints(rules, position)) if rules.scoring.keeps_total else ()
        for_points = (Hint(move, say("No way to win. {reason}", reason=reason)) for move, reason in found)
        return tuple(for_points) or Stuck.LOST

    def _show(self, answer: "HintsOrStuck") -> None:
        self._shell.notices.drop_remark()
        if isinstance(answer, Stuck):
            self._no_hint(answer)
            return
        self._hints = answer
        move, reason = answer[0]
        self.welcome = None
        label = move_label(self._session.rules, move)
        self._shell.announce(say("Hint: {move}. {reason}", move=label, reason=reason))
        self._changed()
