"""A won daily deal among other players' times. Only real results are shown, or the reason for none."""

from datetime import date
from functools import partial

from game.engine.errors import BadInput
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.host.base import Pending, Reply
from game.player.player import Player
from game.player.results import Result
from game.player.saves import Game, Slot
from game.player.times import Times, parse_times
from game.ui.scenes.daily.histogram import paint_histogram
from game.ui.services.game_starter import GameStarter
from game.ui.services.result_sender import ResultSender
from game.ui.toolkit import formats
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_NOT_RANKED = {
    "rescued": "Not ranked, because Rescue was used.",
    "late": "Not ranked, because it was begun after its day.",
    "private": "Not ranked, because sending was off in Settings.",
    "refused": "Not ranked: the server did not accept this result.",
    "crowded": "Not ranked: the server has had too many results for this deal from your network.",
    "unsent": "Not ranked, because your time was not sent within a week.",
}


class DailyTimes(Sheet):
    widest_on_its_side = 680

    def __init__(
        self,
        shell: Shell,
        rules: Rules,
        day: date,
        player: Player,
        sender: ResultSender,
        starter: GameStarter,
        just_won: Game | None = None,
    ) -> None:
        super().__init__(shell)
        self._rules, self._day, self._slot, self._just_won = rules, day, Slot(rules, day), just_won
        self._player, self._sender, self._starter = player, sender, starter
        self.title = "You won" if just_won else "Daily Deal"
        self._asked: Pending[Reply] | None = None
        self._asked_as = ""  # the result's standing when the times were asked for
        self._composed_for: object = None
        sender.hurry()

    @property
    def _result(self) -> Result:
        seconds = self._just_won.session.seconds if self._just_won else 0
        return self._player.dailies.result(self._slot) or Result(seconds, False, "late")

    @property
    def _is_sending(self) -> bool:
        return self._player.settings.value.send_times and self._slot in self._player.dailies.waiting()

    def update(self) -> float:
        result = self._result
        if self._sender.has_server and self._asked_as != result.standing and not self._is_sending:
            self._asked, self._asked_as = self._sender.ask_times(self._slot, result.seconds), result.standing
        state = (result, self._sender.failure, self._asked and self._asked.answer)
        if state != self._composed_for:
            self._composed_for = state
            self.refresh()
        return super().update()

    def fill(self, flow: Flow) -> None:
        is_sending = self._is_sending
        reply = self._sender.failure if is_sending else self._asked.answer if self._asked else None
        times = _times_in(reply) if reply and not is_sending else None
        if times and self._others(times) > 0:
            flow.split(partial(self._fill_chart, times), partial(self._fill_figures, times), least=400)
            return
        streak = self._player.dailies.streak(self._player.today())
        days = say_counted("{count:,} day", "{count:,} days", streak)
        flow.figures(("Your time", formats.clock(self._result.seconds)), ("Streak", days))
        flow.text(self._why_no_times(reply, times, is_sending), 15)
        if reply and not times:
            flow.buttons(Button("retry", "Retry", self._retry, "refresh-cw"))
        self._fill_foot(flow)

    def _why_no_times(self, reply: Reply | None, times: Times | None, is_sending: bool) -> str:
        if not self._sender.has_server:
            return "This copy of the game has no times server, so there are no other players' times to show."
        if not reply:
            return "Sending your time…" if is_sending else "Fetching other players' times…"
        if times:
            sentences = [
                "Nobody else has finished this deal yet.",
                "You are the first." if times.players else "",
            ]
        else:
            later = "Your time is not sent yet. It is kept, and will be sent later."
            sentences = [_failure(reply.status), later if is_sending else ""]
        return " ".join(filter(None, sentences))

    def _retry(self) -> None:
        self._asked, self._asked_as = None, ""
        self._sender.hurry()

    def _others(self, times: Times) -> int:
        return times.players - (self._result.standing == "ranked")

    def _fill_chart(self, times: Times, flow: Flow) -> None:
        if times.slower is not None:
            others = self._others(times)
            words = say_counted(
                "Faster than {share} of {count:,} other player",
                "Faster than {share} of {count:,} other players",
                others,
                share=formats.percent(min(times.slower, others), others),
            )
            flow.text(words, 17, align="centre")
        paint_histogram(flow.canvas, flow.take(128), times, self._result.seconds)

    def _fill_figures(self, times: Times, flow: Flow) -> None:
        fastest, median = formats.clock(times.fastest), formats.clock(times.median)
        flow.figures(("Players", f"{times.players:,}"), ("Fastest", fastest), ("Median", median))
        self._fill_foot(flow)

    def _fill_foot(self, flow: Flow) -> None:
        flow.text(" ".join(filter(None, self._notes())), 14, muted=True)
        if self._just_won:
            flow.buttons(Button("home", "Main menu", self.nav.home, "house", primary=True))
        else:
            again = partial(self._starter.daily, self._rules, self._day)
            flow.buttons(Button("again", "Play it again", again, "rotate-ccw"))

    def _notes(self) -> list[str]:
        game, day, result = self._rules.title, formats.day(self._day), self._result
        notes: list[str] = [say("{game}, {day}.", game=game, day=day)]
        if session := self._just_won and self._just_won.session:
            notes = [say("{game}, {day}, deal #{deal}.", game=game, day=day, deal=session.deal)]
            if int(session.seconds) != int(result.seconds):
                time = formats.clock(session.seconds)
                notes.append(say("This win took {time}, but your first stands.", time=time))
        if self._sender.has_server:
            notes.append(_NOT_RANKED.get(result.standing, ""))
            if result.standing == "refused":
                notes.append(self._sender.reason_for_refusal(self._slot))
            elif result.standing == "waiting" and not self._player.settings.value.send_times:
                notes.append("Your time is not sent, because sending is off in Settings.")
        return notes


def _times_in(reply: Reply) -> Times | None:
    try:
        return parse_times(reply.text) if reply.status == 200 else None
    except BadInput:
        return None


def _failure(status: int) -> str:
    if not status:
        return "No connection to the times server."
    if status == 429:
        return "The times server is busy."
    if status >= 500:
        return "The times server is having trouble."
    return "The times server's answer made no sense."
