"""Every scene that is opened from outside its own folder. A new one needs only its line in `Screens`.

A scene is imported when it is first wanted, so that the first screen comes sooner. Each parameter of its
constructor that is named after one of the wiring's services is given that, and the caller gives the rest.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Generic, ParamSpec

from game.engine.cards import Card, Cards
from game.engine.rules import Rules
from game.engine.session import Session
from game.host.base import AdOutcome, Pending
from game.player.daily_puzzles import Puzzle
from game.player.saves import Game, Slot
from game.player.sync.protocol import Invitation
from game.ui.board.layout import Spot
from game.ui.services.play import Play
from game.ui.toolkit.scene import Scene

P = ParamSpec("P")


class Screen(Generic[P]):
    def __init__(self, path: str) -> None:
        """Of a class or a function, within `scenes`."""
        self.module, self._name = f"game.ui.scenes.{path}".rsplit(".", 1)

    def maker(self) -> Callable[..., Scene]:
        maker: Callable[..., Scene] = getattr(import_module(self.module), self._name)
        return maker

    def __get__(self, screens: "Screens", _: object) -> Callable[P, Scene]:
        def make(*args: P.args, **kwargs: P.kwargs) -> Scene:
            return screens.make(self.maker(), *args, **kwargs)

        return make


class Screens:
    """Each call makes a new scene. They are imported in this order, so the likeliest come first."""

    menu = Screen[[]]("menu.scene.Menu")
    table = Screen[[Play]]("table.variants.open_table")
    game_menu = Screen[[Game]]("table.game_menu.GameMenu")
    rescue = Screen[...]("table.rescue.Rescue")
    all_games = Screen[[]]("menu.all_games.AllGames")
    options = Screen[[Rules]]("new_game.options.Options")
    # With the cards as they lie, these two begin by throwing them about.
    win = Screen[[Game, dict[Card, Spot] | None]]("table.win.Win")
    daily_win = Screen[[Game, dict[Card, Spot] | None]]("daily.win.DailyWin")
    daily_times = Screen[[Slot]]("daily.times.DailyTimes")
    calendar = Screen[[]]("daily.calendar.Calendar")
    how_to_play = Screen[[Rules]]("manual.scene.HowToPlay")
    habit_advice = Screen[[Rules, str]]("manual.scene.HowToPlay")
    guide = Screen[[Callable[[], None]]]("guide.scene.Guide")
    statistics = Screen[[Rules]]("statistics.scene.StatisticsPage")
    milestones = Screen[[]]("milestones.MilestonesPage")
    history = Screen[[]]("history.scene.HistoryPage")
    large_print = Screen[[]]("settings.large_print.LargePrintSheet")
    settings = Screen[[]]("settings.scene.SettingsPage")
    waste_viewer = Screen[[Rules, Cards]]("table.viewers.of_waste")
    ad = Screen[[Session, Pending[AdOutcome] | None, Callable[[AdOutcome], None]]]("table.ad.Ad")
    review = Screen[[Game]]("review.entrance.open_review")
    puzzle = Screen[[Puzzle]]("review.puzzle.PuzzleScene")
    sync = Screen[[]]("sync.scene.SyncSheet")
    invitation = Screen[[Invitation]]("sync.scene.InvitationSheet")

    def __init__(self, services: object) -> None:
        self._services = services

    def make(self, maker: Callable[..., Scene], *args: object, **named: object) -> Scene:
        """Also for a scene that only its own folder opens."""
        code = getattr(maker, "__code__", None) or getattr(maker, "__init__").__code__  # noqa: B009
        names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        given = {name: getattr(self._services, name) for name in names if hasattr(self._services, name)}
        others = [name for name in names if name not in given]
        return maker(**given, **dict(zip(others[: len(args)], args, strict=True)), **named)

    @classmethod
    def modules(cls) -> list[str]:
        return [each.module for each in vars(cls).values() if isinstance(each, Screen)]
