"""The ways in which a game gets onto the table."""

from collections.abc import Iterator
from datetime import date
from random import SystemRandom
from typing import TYPE_CHECKING

from game.engine.deals import LAST_DEAL
from game.engine.games import GAMES
from game.engine.links import Link
from game.engine.rules import Rules
from game.player.saves import Game, Slot
from game.solver.deals import winnable_deal
from game.solver.solve import Solution, solve

if TYPE_CHECKING:
    from game.ui.app import App

DEALING = "deal"  # the search for a new game
CHECK_SECONDS = 3.0
DEAL_NEWS = {
    "unwinnable": "Deal #{} cannot be won.",
    "unknown": "The solver could not tell in time whether deal #{} can be won.",
}


def first_screen(app: "App", link: Link | None) -> None:
    """The game that was asked for; else the table that the player left open; else the menu."""
    profile = app.player.profile.value
    slot = Slot.from_key(profile.last_game) if profile.at_table else None
    if link:
        follow(app, link, fresh=False)
    elif game := slot and app.player.library.load(slot):
        app.play(game)


def follow(app: "App", link: Link | None, fresh: bool) -> None:
    """Opens a link; `fresh` is a host page asking for a new game."""
    if link is None:
        if fresh:
            new_game(app, app.table.session.rules if app.table else next(iter(GAMES.values())))
    elif link.deal is None:
        (new_game if fresh else resume)(app, link.rules)
    else:
        app.put_away()
        library, deal = app.player.library, link.deal
        table = app.play(library.start(link.rules, deal) if fresh else library.open_link(link, deal))

        def tell(solution: Solution) -> None:
            if solution.verdict in DEAL_NEWS:
                app.notices.news(DEAL_NEWS[solution.verdict].format(deal), about=table)

        if app.settings.solvable_only:
            checking = solve(link.rules, link.rules.deal(deal))
            table.search("check", checking, tell, CHECK_SECONDS, otherwise=Solution("unknown"))


def go_on_in_host_page(app: "App", link: str) -> bool:
    """A host page opens its deal at each load, but the player may have gone on to another game there."""
    library, last = app.player.library, app.player.host_pages.last_game(link)
    game = library.bring_back(*last) if last else None
    if game and not game.session.won:
        app.play(game)
        return True
    return False


def resume(app: "App", rules: Rules) -> None:
    game = app.player.library.load(Slot(rules))
    if game and not game.session.won:
        app.play(game)
    else:
        new_game(app, rules)


def new_game(app: "App", rules: Rules) -> None:
    if app.settings.solvable_only:
        app.scene.search(DEALING, winnable_deal(rules, _random_deals()), lambda deal: start(app, rules, deal))
    else:
        start(app, rules, next(_random_deals()))


def start(app: "App", rules: Rules, deal: int) -> None:
    app.put_away()
    app.play(app.player.library.start(rules, deal))


def restart(app: "App", game: Game) -> None:
    if game.day:
        app.put_away()
        app.play(app.player.library.restart_daily(game))
    else:
        start(app, game.session.rules, game.session.deal)


def daily(app: "App", rules: Rules, day: date) -> None:
    app.put_away()
    player, slot = app.player, Slot(rules, day)
    game = player.library.load(slot)
    if not game or game.session.won:
        game = player.library.start_daily(rules, day, again=bool(player.dailies.result(slot)))
    app.play(game)


def _random_deals() -> Iterator[int]:
    source = SystemRandom()
    while True:
        yield source.randint(1, LAST_DEAL)
