"""A won daily deal among other players' times. Only real results are shown, or the reason for none."""

import json
from functools import partial
from typing import TYPE_CHECKING

from game.engine.errors import BadInput
from game.host.base import Pending, Reply
from game.player.results import Result
from game.player.saves import Game, Slot
from game.player.times import Times, parse_times
from game.ui import opening, widgets, words
from game.ui.courier import route
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Sheet
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_NOT_RANKED = {
    "rescued": "Not ranked, because Rescue was used.",
    "late": "Not ranked, because it was begun after its day.",
    "private": "Not ranked, because sending was off in Settings.",
    "refused": "Not ranked: the server did not accept this result.",
    "crowded": "Not ranked: the server has had too many results for this deal from your network.",
    "unsent": "Not ranked, because your time was not sent within a week.",
}


def _failure(status: int) -> str:
    if not status:
        return "No connection to the times server."
    if status == 429:
        return "The times server is busy."
    return (
        "The times server is having trouble." if status >= 500 else "The times server's answer made no sense."
    )


class DailyTimes(Sheet):
    widest_on_its_side = 680

    def __init__(self, app: "App", slot: Slot, just_won: Game | None = None) -> None:
        super().__init__(app)
        self._slot, self._just_won = slot, just_won
        self._name = f"{slot.rules.title}, {words.day(slot.day) if slot.day else ''}"
        self.title = "You won" if just_won else "Daily Deal"
        self._asked: Pending[Reply] | None = None
        self._asked_as = ""  # the result's standing when the times were asked for
        self._state: object = None
        app.courier.hurry()

    @property
    def _result(self) -> Result:
        seconds = self._just_won.session.seconds if self._just_won else 0
        return self.app.player.dailies.result(self._slot) or Result(seconds, False, "late")

    @property
    def _is_sending(self) -> bool:
        return self.app.settings.send_times and self._slot in self.app.player.dailies.waiting()

    @property
    def _reply(self) -> Reply | None:
        if self._is_sending:
            return self.app.courier.failure
        return self._asked.answer if self._asked else None

    def _retry(self) -> None:
        self._asked, self._asked_as = None, ""
        self.app.courier.hurry()

    def update(self) -> float:
        app, result = self.app, self._result
        if app.host.server and not self._is_sending and self._asked_as != result.standing:
            # With sending off, not even the question carries the player's time.
            query = f"?seconds={result.seconds}" if app.settings.send_times else ""
            self._asked = app.host.request(route(app.host.server, self._slot) + query)
            self._asked_as = result.standing
        state = (result, app.courier.failure, self._asked and self._asked.answer)
        if state != self._state:
            self._state = state
            self.refresh()
        return super().update()

    def fill(self, flow: Flow) -> None:
        times = self._times()
        if isinstance(times, Times):
            flow.split(partial(self._fill_chart, times), partial(self._fill_figures, times), least=400)
        else:
            flow.figures(("Your time", words.clock(self._result.seconds)), self._streak())
            flow.text(times, 15)
            if self._has_failed():
                flow.buttons(Button("Retry", self._retry, "refresh-cw"))
            self._fill_foot(flow)

    def _times(self) -> Times | str:
        """The times, or why there are none."""
        app = self.app
        if not app.host.server:
            return "This copy of the game has no times server, so there are no other players' times to show."
        if not (reply := self._reply):
            return "Sending your time…" if self._is_sending else "Fetching other players' times…"
        if not (times := self._parsed(reply)):
            later = (
                " Your time is not sent yet. It is kept, and will be sent later." if self._is_sending else ""
            )
            return _failure(reply.status) + later
        if self._others(times) > 0:
            return times
        return "Nobody else has finished this deal yet." + (" You are the first." if times.players else "")

    def _parsed(self, reply: Reply) -> Times | None:
        try:
            return parse_times(reply.text) if reply.status == 200 and not self._is_sending else None
        except BadInput:
            return None

    def _has_failed(self) -> bool:
        return bool((reply := self._reply) and not self._parsed(reply))

    def _others(self, times: Times) -> int:
        return times.players - (self._result.standing == "ranked")

    def _fill_chart(self, times: Times, flow: Flow) -> None:
        canvas, theme, seconds = flow.canvas, flow.canvas.theme, self._result.seconds
        if times.slower is not None:
            others = self._others(times)
            share = words.percent(min(times.slower, others), others)
            flow.text(f"Faster than {share} of {words.counted(others, 'other player')}", 17, align="centre")
        box = flow.take(128)
        mine, plot = times.bin_of(int(seconds)), Box(box.x, box.y + 26, box.w, box.h - 46)
        bar = widgets.bars(canvas, plot, [each.players for each in times.bins], mine)[mine]
        label = f"You {words.clock(seconds)}"
        half = canvas.measure(label, 14, "bold") / 2
        canvas.panel(Box(bar.cx - 0.75, box.y + 20, 1.5, max(bar.y - box.y - 20, 1)), theme.accent, 0)
        canvas.text(
            label,
            min(max(bar.cx, box.x + half), box.right - half),
            box.y + 9,
            14,
            theme.accent,
            "bold",
            "centre",
        )
        half_way = len(times.bins) // 2
        x = box.x + box.w * half_way / len(times.bins)
        canvas.text(
            words.clock(times.bins[half_way].start), x, box.bottom - 8, 12, theme.muted, align="centre"
        )
        canvas.text(words.clock(times.bins[0].start), box.x, box.bottom - 8, 12, theme.muted)
        canvas.text(
            f"{words.clock(times.bins[-1].start)}+", box.right, box.bottom - 8, 12, theme.muted, align="right"
        )
        counts = ", ".join(
            f"{each.players} from {words.clock(each.start)}" for each in times.bins if each.players
        )
        canvas.describe(
            "image", f"Histogram of times: {counts}. Yours is {words.clock(seconds)}", box, "histogram"
        )

    def _fill_figures(self, times: Times, flow: Flow) -> None:
        fastest, median = words.clock(times.fastest), words.clock(times.median)
        flow.figures(("Players", f"{times.players:,}"), ("Fastest", fastest), ("Median", median))
        self._fill_foot(flow)

    def _streak(self) -> tuple[str, str]:
        return "Streak", words.counted(self.app.player.dailies.streak(self.app.host.today()), "day")

    def _fill_foot(self, flow: Flow) -> None:
        app, game, (rules, day) = self.app, self._just_won, self._slot
        notes = [f"{self._name}{f', deal #{game.session.deal}' if game else ''}."]
        if game and int(game.session.seconds) != int(self._result.seconds):
            notes.append(f"This win took {words.clock(game.session.seconds)}, but your first stands.")
        if app.host.server and self._result.standing in _NOT_RANKED:
            reason = self._servers_reason() if self._result.standing == "refused" else ""
            notes += [_NOT_RANKED[self._result.standing], reason]
        if app.host.server and self._result.standing == "waiting" and not app.settings.send_times:
            notes.append("Your time is not sent, because sending is off in Settings.")
        flow.text(" ".join(notes).strip(), 14, muted=True)
        if game:
            flow.buttons(Button("Main menu", app.home, "house", primary=True))
        elif day:
            flow.buttons(Button("Play it again", partial(opening.daily, app, rules, day), "rotate-ccw"))

    def _servers_reason(self) -> str:
        try:
            reason = json.loads(self.app.courier.receipts[self._slot].text)["detail"]
        except (LookupError, TypeError, ValueError):
            return ""
        return reason[:160] if isinstance(reason, str) and reason.isprintable() else ""
