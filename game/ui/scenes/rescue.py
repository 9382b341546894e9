"""Rescue: a search with every card known, and its three honest answers."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.moves import DRAW
from game.host.base import AdOutcome
from game.solver.hints import losing_mark
from game.solver.jobs import complete
from game.solver.rescue import WayBack, last_winnable, split_line, way_out
from game.solver.solve import Solution
from game.ui.flow import Flow
from game.ui.scene import Sheet
from game.ui.scenes.ad import Ad
from game.ui.scenes.new_game import NewGame
from game.ui.table.narration import move_in_words
from game.ui.widgets import Button
from game.ui.words import counted

if TYPE_CHECKING:
    from game.ui.scenes.table import Table

_FIRST_SECONDS, _LONGER = 3.0, 4


class Rescue(Sheet):
    title = "Rescue"

    def __init__(self, table: "Table") -> None:
        super().__init__(table.app)
        self._table, self._session = table, table.session
        self._steps = way_out(table.session.rules, table.session.position, table.game.plan)
        self._body: Callable[[Flow], None]
        self._share = 0.0
        self._look(_FIRST_SECONDS)

    def fill(self, flow: Flow) -> None:
        self._body(flow)

    def update(self) -> float:
        if "way out" in self.searches and (share := self._share_spent()) != self._share:
            self._share = share
            self.refresh()
        return super().update()

    def _share_spent(self) -> float:
        return round((self.app.now - self._began) / self._seconds * 40) / 40

    def _look(self, seconds: float) -> None:
        """Looking longer goes on from where the search had got to."""
        self._began, self._seconds, self._share = self.app.now, seconds, 0.0
        self._ran_out = Solution("unknown")
        self.title, self._body = "Rescue", self._searching
        self.search("way out", self._steps, self._answered, seconds, self._ran_out)

    def _answered(self, solution: Solution) -> None:
        if solution.verdict == "winnable":
            self._say("There is a way out", partial(self._offer, solution))
        elif solution.verdict == "unknown":
            self._say("Rescue could not tell", partial(self._undecided, solution is self._ran_out))
        else:
            self._say("There is no way out", partial(self._lost, None, ""))
            searching = last_winnable(self._session.rules, self._session.history)
            self.search("way back", searching, self._found_way_back)

    def _found_way_back(self, way: WayBack) -> None:
        session, lesson = self._session, ""
        if way.index is not None and way.certain:
            # The automatic moves that followed it never cost a game.
            position, move = session.history[way.index], session.actions[way.index + 1].moves[0]
            session.losing.add(complete(losing_mark(session.rules, position, move)))
            lesson = f"The game was lost by {move_in_words(session.rules, position, move)}"
        self._say(self.title, partial(self._lost, way, lesson))

    def _say(self, title: str, body: Callable[[Flow], None]) -> None:
        self.title, self._body = title, body
        self.refresh()
        self.app.controls.focus = ""
        self.app.host.announce(
            ". ".join(e.name for e in self.canvas.elements if e.role in ("heading", "text"))
        )

    def _searching(self, flow: Flow) -> None:
        flow.text("Looking for a way to win from here…")
        flow.progress(self._share, "Searching")
        flow.buttons(Button("Cancel", self.close))

    def _offer(self, solution: Solution, flow: Flow) -> None:
        count = sum(move != DRAW for move in split_line(solution.moves)[0])
        flow.text(f"This game can still be won. Watch a short ad, and Rescue plays {counted(count, 'move')}.")
        self._warn_of_ranking(flow)
        watch = Button(
            "Watch the ad",
            lambda: self.app.replace(Ad(self.app, partial(self._after_ad, solution))),
            "play",
            True,
        )
        flow.buttons(Button("No thanks", self.close), watch)

    def _after_ad(self, solution: Solution, outcome: AdOutcome) -> None:
        if outcome == "dismissed":
            self.app.notices.remark("The ad was closed early, so no moves were played")
        else:
            self._table.rescue(*split_line(solution.moves))

    def _undecided(self, can_go_on: bool, flow: Flow) -> None:
        if can_go_on:
            flow.text("The search ran out of time. This game may or may not be winnable.")
            longer = Button("Look longer", partial(self._look, self._seconds * _LONGER), primary=True)
            flow.buttons(Button("Play on", self.close), longer)
        else:
            flow.text("The search went as far as it can. This game may or may not be winnable.")
            flow.buttons(Button("Play on", self.close, primary=True))

    def _lost(self, way: WayBack | None, lesson: str, flow: Flow) -> None:
        app, session = self.app, self._session
        if way is None:
            flow.text("This position cannot be won. Looking for the last one that could…")
        elif way.index is None and way.certain:
            flow.text("This deal was lost from the start. Nothing that you did cost the game.")
        elif way.index is None:
            flow.text("This position cannot be won, and Rescue found no earlier one that can.")
        else:
            steps = len(session.history) - 1 - way.index
            which = "The last one that could be won" if way.certain else "One that can be won"
            if lesson:
                flow.text(f"{lesson}.")
            flow.text(f"This position cannot be won. {which} is {counted(steps, 'move')} back.")
            self._warn_of_ranking(flow)
            go_back = partial(self._leave, partial(self._table.take_way_back, steps, lesson))
            flow.buttons(Button("Go back to it", go_back, "history", primary=True))
        flow.buttons(
            Button("Undo", partial(self._leave, self._table.undo), "undo-2", disabled=not session.can_undo),
            Button("New deal", lambda: app.replace(NewGame(app, session.rules)), "plus"),
        )

    def _warn_of_ranking(self, flow: Flow) -> None:
        if self._table.game.on_time and not self._session.rescued:
            flow.text("A daily game that uses Rescue is not ranked.", 14, muted=True)

    def _leave(self, then: Callable[[], None]) -> None:
        self.close()
        then()
