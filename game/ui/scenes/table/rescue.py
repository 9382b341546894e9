"""The one panel for being stuck: where the game stands with every card known, and the ways on."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from game.engine.cards import card_name
from game.engine.moves import CELL, DRAW, FOUNDATION, Move
from game.engine.phrases import say, say_counted
from game.engine.position import Position
from game.engine.rules import Rules
from game.host.base import AdOutcome, Host, Pending
from game.player.saves import Game
from game.solver.rescue import WayBack, split_line, way_back, way_out
from game.solver.solve import Solution
from game.ui.scenes.table.actions import Actions
from game.ui.scenes.table.advice import Stuck
from game.ui.services.game_starter import GameStarter
from game.ui.services.screens import Screens
from game.ui.toolkit import joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.searches import Search
from game.ui.toolkit.widgets import Button

_FIRST_SECONDS, _LONGER = 3.0, 4
_AD_SECONDS = 1.5  # for the site to say whether it has an ad

_Spot = Literal["ad", "tip", ""]  # what comes before the moves


class _AdRequest(NamedTuple):
    is_ready: Pending[bool]
    deadline: float
    solution: Solution


class Rescue(Sheet):
    title: str = say("Rescue")

    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        host: Host,
        starter: GameStarter,
        game: Game,
        actions: Actions,
        stuck: Stuck | None,
    ) -> None:
        """`stuck` is what the table found, if the player did not simply ask."""
        super().__init__(shell)
        self._screens, self._game, self._session, self._actions = screens, game, game.session, actions
        self._host, self._starter, self._stuck = host, starter, stuck
        self._steps = way_out(game.session.rules, game.session.position, game.rescue_line)
        self._body: Callable[[Flow], None]
        self._search: Search[Solution] | None = None
        self._win: tuple[Move, ...] = ()  # from where the way back leads
        self._earlier: WayBack | None = None  # from a position that could not be decided
        self._seeking_earlier: Search[tuple[WayBack, tuple[Move, ...]]] | None = None
        self._ad_request: _AdRequest | None = None  # which the offer waits for
        self._share = 0.0  # of the search's time, as the bar shows it
        self._began, self._seconds = shell.now, _FIRST_SECONDS
        if stuck and stuck.is_lost:
            self._answered(Solution("unwinnable"))
        else:
            self._look_for(_FIRST_SECONDS)

    def fill(self, flow: Flow) -> None:
        if self._stuck and self._stuck is not Stuck.LOST:
            flow.text(say("{sentence}.", sentence=self._stuck.value), 14, muted=True)
        self._body(flow)

    def update(self) -> float:
        share = round((self.shell.now - self._began) / self._seconds * 40) / 40
        if self._search and self._search.running and share != self._share:
            self._share = share
            self.refresh()
        if request := self._ad_request:
            if request.is_ready.answer is None and self.shell.now < request.deadline:
                return min(super().update(), request.deadline - self.shell.now)
            self._ad_request = None
            self._make_offer(request.solution, "ad" if request.is_ready.answer else "")
        return super().update()

    def _look_for(self, seconds: float) -> None:
        """Looking longer goes on from where the search had got to."""
        self._began, self._seconds, self._share = self.shell.now, seconds, 0.0
        self.title, self._body = say("Rescue"), self._fill_searching
        self._search = self.searches.start(self._steps, self._answered)
        self._search.give_up_at(self._began + seconds, partial(self._say_undecided, self._fill_out_of_time))

    def _answered(self, solution: Solution) -> None:
        if self._seeking_earlier and solution.verdict != "unknown":
            self._seeking_earlier.cancel()
        if solution.verdict == "winnable":
            if self._session.hint_sees_all:  # it may not have found the line in its own time
                self._game.rescue_line = solution.moves
            self._prepare_offer(solution)
        elif solution.verdict == "unknown":
            self._say_undecided(self._fill_exhausted)
        else:
            self._say(Stuck.LOST.value, partial(self._fill_lost, None))
            self.searches.start(way_back(self._session.rules, self._session.history), self._found_way_back)

    def _prepare_offer(self, solution: Solution) -> None:
        """An ad is offered only once it is ready. Where the site has none just now, the moves are free."""
        if not self.shell.site.ads:
            self._make_offer(solution, "")
        elif is_ready := self._host.request_ad():
            self._ad_request = _AdRequest(is_ready, self.shell.now + _AD_SECONDS, solution)
        else:
            self._make_offer(solution, "tip")

    def _make_offer(self, solution: Solution, spot: _Spot) -> None:
        self._say(say("This game can be won"), partial(self._fill_offer, solution, spot))

    def _found_way_back(self, found: tuple[WayBack, tuple[Move, ...]]) -> None:
        (way, self._win), title = found, self.title
        if way.certain and way.index is None:
            title = say("Lost from the start")
        elif way.certain:
            title = say("Lost since move {number}", number=self._moves_until(way) + 1)
        self._say(title, partial(self._fill_lost, way))

    def _moves_until(self, way: WayBack) -> int:
        """As the table counts them."""
        return sum(len(action.moves) for action in self._session.actions[: (way.index or 0) + 1])

    def _say_undecided(self, body: Callable[[Flow], None]) -> None:
        self._say(say("Could not tell"), body)
        if not self._seeking_earlier:
            finding = way_back(self._session.rules, self._session.history)
            self._seeking_earlier = self.searches.start(finding, self._found_earlier)

    def _found_earlier(self, found: tuple[WayBack, tuple[Move, ...]]) -> None:
        self._earlier, self._win = found
        if self._earlier.index is not None:
            self._say(self.title, self._body)

    def _say(self, title: str, body: Callable[[Flow], None]) -> None:
        self.title, self._body = title, body
        self.refresh()
        self.shell.focus.clear()
        words = (each.name for each in self.canvas.elements if each.role == "text")
        self.shell.announce(joined.with_stops(title, joined.sentences(*words)))

    def _fill_searching(self, flow: Flow) -> None:
        flow.text(say("Looking for a way to win from here…"))
        flow.progress(self._share, say("Searching"))
        flow.buttons(Button("cancel", say("Cancel"), self.close))

    def _fill_offer(self, solution: Solution, spot: _Spot, flow: Flow) -> None:
        moves, rest = split_line(solution.moves)
        has_ad = spot == "ad"
        draws = say("Draws are played too, and not counted.") if DRAW in moves else ""
        flow.text(joined.sentences(_offer(sum(move != DRAW for move in moves), spot), draws))
        self._warn_of_ranking(flow)

        def after_ad(outcome: AdOutcome) -> None:
            if outcome == "dismissed":
                self.shell.notices.remark(
                    say("The ad was closed early, so no moves were played")
                    if has_ad
                    else say("The tip was closed early, so no moves were played")
                )
            else:
                self._actions.rescue(moves, rest)

        def watch() -> None:
            if spot:
                ad = self._host.show_ad() if has_ad else None
                self.nav.replace(self._screens.ad(self._session, ad, after_ad))
            else:
                self._leave(partial(self._actions.rescue, moves, rest))

        label = say("Watch the ad") if has_ad else say("Rescue me")
        self._fill_ways(flow, Button("watch", label, watch, "play", in_tap="show ad" if has_ad else ""))

    def _fill_out_of_time(self, flow: Flow) -> None:
        flow.text(say("The search ran out of time. This game may or may not be winnable."))
        longer = Button("longer", say("Look longer"), partial(self._look_for, self._seconds * _LONGER))
        self._fill_earlier(flow)
        self._fill_ways(flow, longer)

    def _fill_exhausted(self, flow: Flow) -> None:
        flow.text(say("The search went as far as it can. This game may or may not be winnable."))
        self._fill_earlier(flow)
        self._fill_ways(flow, None)

    def _fill_earlier(self, flow: Flow) -> None:
        if not (way := self._earlier):
            flow.text(say("Looking for the last position that could be won…"), 14, muted=True)
        elif way.index is not None:
            flow.text(say("The game could still be won after move {number}.", number=self._moves_until(way)))
            self._warn_of_ranking(flow)
            flow.buttons(self._way_back(way.index, ""))

    def _way_back(self, index: int, lesson: str) -> Button:
        go_back = partial(self._go_back, len(self._session.history) - 1 - index, lesson)
        return Button("go-back", say("Go back to where it could be won"), go_back)

    def _fill_lost(self, way: WayBack | None, flow: Flow) -> None:
        session, best = self._session, None
        if way is None:
            flow.text(say("Looking for the last position that could be won…"))
        elif way.index is None and way.certain:
            flow.text(say("This deal cannot be won. Nothing that you did cost the game."))
            if session.rules.scoring.keeps_total:
                flow.text(say("Every card on a foundation still scores."))
        elif way.index is None:
            flow.text(say("Rescue found no earlier position that can be won."))
        else:
            # The automatic moves that followed it never cost a game.
            position, move = session.history[way.index], session.actions[way.index + 1].moves[0]
            lesson = _lesson(session.rules, position, move) if way.certain else ""
            flow.text(
                say("{sentence}.", sentence=lesson)
                if lesson
                else say("The game could still be won after move {number}.", number=self._moves_until(way))
            )
            self._warn_of_ranking(flow)
            best = self._way_back(way.index, lesson)
        # With no move to blame, Review may not know why.
        label = say("Review") if way and not (way.certain and way.index is not None) else say("See why")
        review = Button("review", label, self._review, "search")
        self._fill_ways(flow, best or (self._new_game() if way else None), review)

    def _fill_ways(self, flow: Flow, best: Button | None, review: Button | None = None) -> None:
        session, undo = self._session, partial(self._leave, self._actions.undo)
        if best:
            flow.buttons(best._replace(primary=True))
        others = [
            review or Button("play-on", say("Play on"), self.close, "hand"),
            Button("undo", say("Undo"), undo, "undo-2", disabled=not session.can_undo),
            self._new_game(),
        ]
        flow.grid([each for each in others if not best or each.id != best.id], 3)

    def _new_game(self) -> Button:
        return Button(
            "new-game", say("New game"), partial(self._starter.new_game, self._session.rules), "plus"
        )

    def _review(self) -> None:
        self.nav.replace(self._screens.review(self._game))

    def _go_back(self, steps: int, lesson: str) -> None:
        self.close()
        self._game.rescue_line = self._win
        self._actions.take_way_back(steps, lesson)

    def _warn_of_ranking(self, flow: Flow) -> None:
        if self._game.on_time and not self._session.rescued:
            flow.text(say("A daily game that uses Rescue is not ranked."), 14, muted=True)

    def _leave(self, then: Callable[[], None]) -> None:
        self.close()
        then()


def _offer(moves: int, spot: _Spot) -> str:
    if not spot:
        return say_counted(
            "Rescue plays {count} move.",
            "Rescue plays {count} moves.",
            moves,
        )
    if spot == "ad":
        return say_counted(
            "Watch a short ad, and Rescue plays {count} move.",
            "Watch a short ad, and Rescue plays {count} moves.",
            moves,
        )
    return say_counted(
        "After a five-second tip, Rescue plays {count} move.",
        "After a five-second tip, Rescue plays {count} moves.",
        moves,
    )


def _lesson(rules: Rules, position: Position, move: Move) -> str:
    """It names cards, since the columns show no numbers."""
    if move == DRAW and rules.mechanics.deals_rows:
        return say("The game was lost by dealing a row from the {stock}", stock=rules.family.stock)
    if move == DRAW and position.stock:
        return say("The game was lost by drawing from the {stock}", stock=rules.family.stock)
    if move == DRAW:
        return say("The game was lost by turning the waste over")
    card = card_name(move.card)
    if move.target == FOUNDATION:
        return say("The game was lost by moving the {card} to its foundation", card=card)
    if move.pile == CELL:
        return say("The game was lost by moving the {card} to a cell", card=card)
    if onto := position.end_of(move.target):
        return say(
            "The game was lost by moving the {card} onto the {card2}", card=card, card2=card_name(onto)
        )
    return say(
        "The game was lost by moving the {card} to an empty {column}", card=card, column=rules.family.column
    )
