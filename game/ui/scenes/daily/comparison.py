"""A won daily deal among other players' times, or with no server among the player's own.

Only real results are shown, or the reason for none.
"""

from functools import partial

from game.engine.errors import BadInput
from game.engine.phrases import say, say_counted
from game.host.base import Pending, Reply
from game.player.dailies import DailyResult
from game.player.player import Player
from game.player.saves import Slot
from game.player.times import Times, parse_times
from game.ui.scenes.daily.histogram import paint_histogram
from game.ui.scenes.daily.own_times import fill_own_times
from game.ui.services.result_sender import ResultSender
from game.ui.toolkit import formats, joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.widgets import Button

_NOT_RANKED = {
    "rescued": say("Not ranked, because Rescue was used."),
    "late": say("Not ranked, because it was begun after its day."),
    "private": say("Not ranked, because sending was off in Settings."),
    "refused": say("Not ranked: the server did not accept this result."),
    "crowded": say("Not ranked: the server has had too many results for this deal from your network."),
    "unsent": say("Not ranked, because your time was not sent within a week."),
}


class Comparison:
    def __init__(
        self, slot: Slot, player: Player, sender: ResultSender, unrecorded_seconds: float = 0
    ) -> None:
        self._slot, self._player, self._sender = slot, player, sender
        self._unrecorded = DailyResult(unrecorded_seconds, "late")
        self.has_server = sender.has_server
        self._own_times = [] if sender.has_server else player.dailies.other_times(slot)
        self._asked: Pending[Reply] | None = None
        self._asked_as = ""  # the result's standing when the times were asked for
        self._state: object = None
        sender.hurry()

    @property
    def result(self) -> DailyResult:
        return self._player.dailies.result(self._slot) or self._unrecorded

    @property
    def _is_sending(self) -> bool:
        return self._player.settings.value.send_times and self.result.standing == "waiting"

    def has_changed(self) -> bool:
        """Once a frame."""
        result, before = self.result, self._state
        if self.has_server and self._asked_as != result.standing and not self._is_sending:
            self._asked = self._sender.ask_times(self._slot, result.seconds)
            self._asked_as = result.standing
        self._state = (result, self._sender.failure, self._asked and self._asked.answer)
        return self._state != before

    def fill(self, flow: Flow, *figures: tuple[str, str]) -> None:
        """The figures are the player's, and give way to those of other players."""
        is_sending = self._is_sending
        reply = self._sender.failure if is_sending else self._asked.answer if self._asked else None
        times = _times_in(reply) if reply and not is_sending else None
        if times and self._others(times) > 0:
            flow.split(partial(self._fill_chart, times), partial(_fill_figures, times), least=480)
            return
        flow.figures((say("Your time"), formats.clock(self.result.seconds)), *figures)
        if not self.has_server:
            fill_own_times(flow, self._own_times, self.result.seconds)
            return
        flow.text(_why_no_times(reply, times, is_sending), 15)
        if reply and not times:
            flow.buttons(Button("retry", say("Retry"), self._retry, "refresh-cw"))

    def notes(self) -> list[str]:
        """On how it stands with the server."""
        standing = self.result.standing
        if not self.has_server:
            return []
        if standing == "waiting" and not self._player.settings.value.send_times:
            return [say("Your time is not sent, because sending is off in Settings.")]
        reason = self._sender.reason_for_refusal(self._slot) if standing == "refused" else ""
        return list(filter(None, (_NOT_RANKED.get(standing), reason)))

    def _retry(self) -> None:
        self._asked, self._asked_as = None, ""
        self._sender.hurry()

    def _others(self, times: Times) -> int:
        return times.players - (self.result.standing == "ranked")

    def _fill_chart(self, times: Times, flow: Flow) -> None:
        if times.slower is not None:
            others = self._others(times)
            words = say_counted(
                "Faster than {share} of {count:,} other player",
                "Faster than {share} of {count:,} other players",
                others,
                share=formats.percent(min(times.slower, others), others),
            )
            flow.text(words, 16, align="centre")
            flow.y -= 8
        paint_histogram(
            flow.canvas, flow.take(96 + 2 * flow.canvas.growth(16), 6), times, self.result.seconds
        )


def _fill_figures(times: Times, flow: Flow) -> None:
    fastest = formats.clock(times.fastest)
    median = formats.clock(times.median)
    flow.figures(
        (say("Players"), formats.number(times.players)), (say("Fastest"), fastest), (say("Median"), median)
    )


def _why_no_times(reply: Reply | None, times: Times | None, is_sending: bool) -> str:
    if not reply:
        return say("Sending your time…") if is_sending else say("Fetching other players' times…")
    if times:
        sentences = [
            say("Nobody else has finished this deal yet."),
            say("You are the first.") if times.players else "",
        ]
    else:
        later = say("Your time is not sent yet. It is kept, and will be sent later.")
        sentences = [_failure(reply.status), later if is_sending else ""]
    return joined.sentences(*sentences)


def _times_in(reply: Reply) -> Times | None:
    try:
        return parse_times(reply.text) if reply.status == 200 else None
    except BadInput:
        return None


def _failure(status: int) -> str:
    if not status:
        return say("No connection to the times server.")
    if status == 429:
        return say("The times server is busy.")
    if status >= 500:
        return say("The times server is having trouble.")
    return say("The times server's answer made no sense.")
