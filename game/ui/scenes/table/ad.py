"""The spot before a Rescue: the site's ad if it has one, else five seconds with a tip of ours."""

from collections.abc import Callable
from math import ceil

from game.engine.phrases import say
from game.engine.session import Session
from game.host.base import AdOutcome, Pending
from game.ui.render.geometry import Box
from game.ui.services.manual import tips
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import Button

SPOT_SECONDS = 5
PATIENCE_SECONDS = 120  # for the site's ad to answer


class Ad(Scene):
    def __init__(
        self, shell: Shell, session: Session, ad: Pending[AdOutcome] | None, then: Callable[[AdOutcome], None]
    ) -> None:
        super().__init__(shell)
        self._theirs, self._then = ad, then
        self.title = say("Ad") if self._theirs else say("Tip")
        self._ends = shell.now + (PATIENCE_SECONDS if self._theirs else SPOT_SECONDS)
        self._left = SPOT_SECONDS
        found = tips(session.rules)
        self._tip = found[len(session.actions) % len(found)]
        if not self._theirs:
            shell.announce(say("Tip: {tip}", tip=self._tip))

    def compose(self, canvas: Canvas) -> None:
        safe, theme = canvas.view.safe, canvas.theme
        room = safe.grown(-16, 0).narrowed(440 * canvas.text_scale)
        for words in Canvas(canvas.look).ever_smaller():
            # It is over in seconds, which leaves no time to scroll.
            flow = Flow(Canvas(canvas.look).up_to(words.text_scale), room.x + 22, room.w - 44, 22)
            self._fill(flow)
            if flow.y + 10 <= safe.h - 8:
                break
        top = safe.cy - (flow.y + 10) / 2
        canvas.panel(Box(room.x, top, room.w, flow.y + 10), theme.sheet, 24, theme.accent, 1.5)
        canvas.describe("heading", self.title, Box(room.x, top, room.w, 20), "title")
        canvas.place(flow.canvas, top)
        close = Button(
            "close", say("Close the ad") if self._theirs else say("Close the tip"), self.close, "x"
        )
        widgets.round_button(canvas, safe.right - 32, safe.y + 32, close)

    def _fill(self, flow: Flow) -> None:
        if self._theirs:
            flow.text(say("Waiting for the ad…"), 18, align="centre")
            return
        canvas, head = flow.canvas, flow.take(36)
        canvas.icon("lightbulb", head.x + 14, head.cy, 28, canvas.theme.accent)
        canvas.text(self.title, head.x + 38, head.cy, 26, canvas.theme.accent, "title", within=head.w - 70)
        flow.text(self._tip, 18)
        flow.take(0, 6)
        flow.progress(1 - self._left / SPOT_SECONDS, say("Countdown"))
        flow.text(say("Rescue begins in {seconds}", seconds=self._left), 15, muted=True, align="centre")

    def update(self) -> float:
        left = self._ends - self.shell.now
        if self._theirs:
            if self._theirs.answer or left <= 0:
                self._end(self._theirs.answer or "unavailable")
            return left
        if left <= 0:
            self._end("viewed")
        elif ceil(left) != self._left:
            self._left = ceil(left)
            self.refresh()
        return left % 1 + 0.002

    def close(self) -> None:
        self._end("dismissed")

    def _end(self, outcome: AdOutcome) -> None:
        self.nav.pop()
        self._then(outcome)
