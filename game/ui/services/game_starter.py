"""The ways in which a player gets a game onto the table.

The solver is slow to import, so it is imported where it is used.
"""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice
from random import SystemRandom

from game.engine.deals import LAST_DEAL
from game.engine.phrases import say
from game.engine.rules import Rules
from game.host.site import Site
from game.player.attempts import AttemptId
from game.player.level_deals import WINNABLE, level_deals, offered_levels
from game.player.player import Player
from game.player.replays import Replay
from game.player.saves import Game, Slot
from game.solver.jobs import Steps
from game.solver.solution import Solution
from game.ui.services.deal_rater import DealRater
from game.ui.services.late_imports import import_solver
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.searches import Search

_CHECK_SECONDS = 3.0
_LATELY = 100  # games
_SILENT_SECONDS = 0.4  # of looking for a deal, before the player is told
_TOO_FEW = {
    "easy": say("This game has too few easy deals to offer, so this one may be of any level."),
    "medium": say("This game has too few medium deals to offer, so this one may be of any level."),
    "hard": say("This game has too few hard deals to offer, so this one may be of any level."),
}


class GameStarter:
    def __init__(self, player: Player, holder: TableHolder, stack: SceneStack, site: Site) -> None:
        self._site = site
        self._player = player
        self._library = player.library
        self._holder = holder
        self._stack = stack
        self._dealing: Search[int] | None = None
        self._dealt: set[int] = set()  # by level, in this visit
        stack.before_change.append(self._stop_dealing)
        holder.on_open.append(DealRater(player, holder, stack).rate_when_calm)

    @property
    def is_dealing(self) -> bool:
        """Whether a winnable deal is being looked for."""
        return bool(self._dealing and self._dealing.running)

    @property
    def first_level(self) -> str:
        """A newcomer's deals are easy until they choose otherwise, or unless the site has."""
        rules = self._site.games[0]
        level = self._chosen_levels().get(rules.family.id) or self._first_default()
        return level if level in offered_levels(rules) else "any"

    def favourites(self) -> list[Rules]:
        """The site's games: the last played first, then any that is going, then in the site's order."""
        recent = self._player.profile.value.recent_games.split()

        def place(rules: Rules) -> int:
            if rules.name in recent:
                return recent.index(rules.name)
            return len(recent) + (not self._library.going(Slot(rules)))

        return sorted(self._site.games, key=place)

    def deals_are_winnable(self, rules: Rules) -> bool:
        """Not for a variant that the solver does not know."""
        from game.solver.games import is_modelled

        return self._player.settings.value.solvable_only and is_modelled(rules)

    def level_for(self, rules: Rules) -> str:
        """The one that the player last chose, if this game offers it; else "any"."""
        level = self._wanted_level(rules)
        return level if level in offered_levels(rules) else "any"

    def choose_level(self, rules: Rules, level: str) -> None:
        """For its whole family."""
        chosen = self._chosen_levels() | {rules.family.id: level}
        self._player.settings.change(levels=" ".join(map(":".join, chosen.items())))

    def ease_in(self) -> None:
        """As a newcomer goes from the menu to a first game, whichever it is."""
        if not self._player.profile.value.last_game:
            self._player.settings.change(level=self._first_default())

    def from_menu(self, rules: Rules) -> None:
        self.ease_in()
        self.resume(rules)

    def resume(self, rules: Rules) -> None:
        """The game of that kind that is going, or a new one."""
        self._holder.pause_clock()
        game = self._library.load(Slot(rules))
        if game and not game.session.won:
            self._holder.open(game)
        else:
            self.new_game(rules)

    def new_game(self, rules: Rules, level: str = "") -> None:
        """Of that level or "any"; by default, of the one that the player last chose."""
        self._stop_dealing()
        level = level or self._wanted_level(rules)
        if self._player.settings.value.solvable_only and level_deals(rules, WINNABLE):
            level = WINNABLE
        if level in (WINNABLE, *offered_levels(rules)):
            self.start(rules, self._fresh_deal(rules, level), level)
            return

        def start(deal: int) -> None:
            self.start(rules, deal)
            if level in _TOO_FEW and offered_levels(rules):
                self._stack.top.shell.notices.news(_TOO_FEW[level], about=self._holder.play)

        if self.deals_are_winnable(rules):
            from game.solver.deals import winnable_deal

            self._deal_when_found(winnable_deal(rules, _random_deals()), start)
        else:
            start(next(_random_deals()))

    def start(self, rules: Rules, deal: int, level: str = "") -> None:
        self._holder.pause_clock()
        self._holder.open(self._library.start(rules, deal, level))

    def restart(self, game: Game) -> None:
        self._holder.pause_clock()
        self._holder.open(self._library.restart(game))

    def daily(self, rules: Rules, day: date, afresh: bool = False) -> None:
        self._holder.pause_clock()
        game = self._library.daily(rules, day)
        self._holder.open(self._library.restart(game) if afresh and game.session.can_undo else game)

    def bring_back(self, attempt_id: AttemptId, way: Replay | None = None) -> None:
        self._holder.pause_clock()
        if game := self._library.bring_back(attempt_id, way):
            self._holder.open(game)

    def _chosen_levels(self) -> dict[str, str]:
        return dict(each.partition(":")[::2] for each in self._player.settings.value.levels.split())

    def _wanted_level(self, rules: Rules) -> str:
        return self._chosen_levels().get(rules.family.id, self._player.settings.value.level)

    def _first_default(self) -> str:
        level = self._player.settings.value.level
        is_chosen = level != "any" or "level" in self._site.settings
        return level if is_chosen or "easy" not in offered_levels(self._site.games[0]) else "easy"

    def _fresh_deal(self, rules: Rules, level: str) -> int:
        """Not one that was dealt in this visit or played lately, while there are others."""
        deals = level_deals(rules, level)
        lately = islice(self._player.attempts(), _LATELY)
        seen = self._dealt | {each.id.deal for each in lately if each.id.game == rules.name}
        deal = SystemRandom().choice([each for each in deals if each not in seen] or deals)
        self._dealt.add(deal)
        return deal

    def _deal_when_found(self, finding: Steps[int], start: Callable[[int], None]) -> None:
        scene = self._stack.top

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
    yield from import_solver(rules)
    from game.solver.solve import solve

    return (yield from solve(rules, rules.deal(deal)))


def _random_deals() -> Iterator[int]:
    source = SystemRandom()
    while True:
        yield source.randint(1, LAST_DEAL)
