"""The ways in which a player gets a game onto the table.

The solver is slow to import, so it is imported where it is used.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from random import SystemRandom

from game.engine.deals import LAST_DEAL
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.player import Player
from game.player.saves import Game, Slot
from game.solver.jobs import Steps
from game.solver.solution import Solution
from game.ui.services.late_imports import import_solver
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.searches import Search

_CHECK_SECONDS = 3.0
_SILENT_SECONDS = 0.4  # of looking for a deal, before the player is told


class GameStarter:
    def __init__(self, player: Player, holder: TableHolder, stack: SceneStack) -> None:
        self._player, self._library, self._holder, self._stack = player, player.library, holder, stack
        self._dealing: Search[int] | None = None
        stack.before_change.append(self._stop_dealing)

    @property
    def is_dealing(self) -> bool:
        """Whether a winnable deal is being looked for."""
        return bool(self._dealing and self._dealing.running)

    def deals_are_winnable(self, rules: Rules) -> bool:
        """Not for a variant that the solver does not know."""
        from game.solver.games import is_modelled

        return self._player.settings.value.solvable_only and is_modelled(rules)

    def resume(self, rules: Rules) -> None:
        """The game of that kind that is going, or a new one."""
        self._holder.pause_clock()
        game = self._library.load(Slot(rules))
        if game and not game.session.won:
            self._holder.open(game)
        else:
            self.new_game(rules)

    def new_game(self, rules: Rules) -> None:
        self._stop_dealing()
        if self.deals_are_winnable(rules):
            from game.solver.deals import winnable_deal

            self._deal_when_found(rules, winnable_deal(rules, _random_deals()))
        else:
            self.start(rules, next(_random_deals()))

    def start(self, rules: Rules, deal: int) -> None:
        self._holder.pause_clock()
        self._holder.open(self._library.start(rules, deal))

    def restart(self, game: Game) -> None:
        if game.day:
            self._holder.pause_clock()
            self._holder.open(self._library.restart_daily(game))
        else:
            self.start(game.session.rules, game.session.deal)

    def daily(self, rules: Rules, day: date) -> None:
        self._holder.pause_clock()
        slot = Slot(rules, day)
        game = self._library.load(slot)
        if not game or game.session.won:
            game = self._library.start_daily(rules, day, again=bool(self._player.dailies.result(slot)))
        self._holder.open(game)

    def bring_back(self, slot: Slot, game_id: str) -> None:
        self._holder.pause_clock()
        if game := self._library.bring_back(slot, game_id):
            self._holder.open(game)

    def _deal_when_found(self, rules: Rules, finding: Steps[int]) -> None:
        scene, start = self._stack.top, partial(self.start, rules)

        def say_so_and_go_on() -> None:
            scene.shell.notices.remark(say("Looking for a deal that can be won…"))
            self._dealing = scene.searches.start(finding, start)

        self._dealing = scene.searches.start(finding, start)
        self._dealing.give_up_at(scene.shell.now + _SILENT_SECONDS, say_so_and_go_on)

    def _stop_dealing(self) -> None:
        if self._dealing:
            self._dealing.cancel()


def check_deal(scene: Scene, rules: Rules, deal: int, then: Callable[[str], object]) -> Search[Solution]:
    """`then` gets a warning for the player, or "" if the deal can be won."""

    def judged(solution: Solution) -> None:
        if solution.verdict == "unwinnable":
            then(say("Deal #{deal} cannot be won.", deal=deal))
        elif solution.verdict == "unknown":
            then(say("The solver could not tell in time whether deal #{deal} can be won.", deal=deal))
        else:
            then("")

    search = scene.searches.start(_solve(rules, deal), judged)
    search.give_up_at(scene.shell.now + _CHECK_SECONDS, lambda: judged(Solution("unknown")))
    return search


def _solve(rules: Rules, deal: int) -> Steps[Solution]:
    yield from import_solver()
    from game.solver.solve import solve

    return (yield from solve(rules, rules.deal(deal)))


def _random_deals() -> Iterator[int]:
    source = SystemRandom()
    while True:
        yield source.randint(1, LAST_DEAL)
