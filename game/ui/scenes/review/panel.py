"""Composes all of Review but its board: the finding, the two moves, the timeline and the buttons."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.engine.phrases import say
from game.ui.render.geometry import Box
from game.ui.scenes.review import words
from game.ui.scenes.review.choices import Choice
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.scenes.review.odds_bars import bars_height, paint_bars
from game.ui.scenes.review.playback import Playback
from game.ui.scenes.review.study import Study
from game.ui.scenes.review.timeline import paint_timeline, verdict_colour
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Callback, Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import TOUCH, Button

TEXT_SIZES = 16, 15, 14, 13


class ReviewCommands(NamedTuple):
    step: Callable[[int], None]
    play_or_pause: Callback
    choose: Callable[[str], None]
    explain: Callback
    try_again: Callback
    close: Callback


class Panel:
    def __init__(
        self, layout: ReviewLayout, study: Study, playback: Playback, commands: ReviewCommands
    ) -> None:
        self._layout, self._study, self._playback, self._commands = layout, study, playback, commands
        self._finding = study.finding

    def compose(self, canvas: Canvas, choices: Mapping[str, Choice], chosen: str) -> None:
        layout = self._layout
        header = self._layout.header
        body = Canvas(canvas.look)
        corner = [Button("close", say("Close Review"), self._commands.close, "x")]
        if self._study.is_running:
            title: str = say("Looking back…")
            self._compose_search(body)
        else:
            title, text, gist = words.words_for(self._finding, self._playback.counts, self._study.is_done)
            corner += self._compose_finding(body, text, gist)
        title_box = header._replace(w=header.w - TOUCH * len(corner) + 10)
        canvas.panel(layout.panel, canvas.theme.sheet, 22)
        canvas.text(title, header.x + 2, header.cy + 1, 24, canvas.theme.ink, "title", within=title_box.w - 4)
        canvas.describe("heading", title, title_box, "title")
        canvas.include(body)
        if chosen:
            self._compose_caption(canvas, choices[chosen])
        self._compose_choices(canvas, choices, chosen)
        self._compose_try_again(canvas)
        self._compose_timeline(canvas)
        for number, button in enumerate(corner):
            widgets.round_button(
                canvas, header.right - 12 - TOUCH * number, header.cy - 1, button, filled=False
            )

    def _compose_search(self, canvas: Canvas) -> None:
        box = self._layout.words
        flow = Flow(canvas, box.x, box.w, box.y + 2)
        doing = words.what_it_is_doing(self._finding)
        if box.h > max(76, canvas.height_of(doing, 14, box.w) + 18):
            flow.text(doing, 14, muted=True)
        flow.progress(self._study.progress, say("Searching"))

    def _compose_finding(self, canvas: Canvas, whole: str, gist: str) -> list[Button]:
        """As large as it fits, with bars if they fit too. Gives a button for the header if not all does."""
        box, odds = self._layout.words, self._finding.odds
        rooms = (bars_height(canvas) + 4, 0) if odds and odds.layouts > 1 else (0,)
        fitting = (
            (text, size, bars)
            for bars in rooms
            for text in filter(None, (whole, gist))
            for size in TEXT_SIZES
            if canvas.height_of(text, size, box.w) + bars <= box.h - 6
        )
        text, size, bars = next(fitting, ("", 0, 0))
        why = Button("why", say("Why"), self._commands.explain, "circle-help")
        if not text and box.h < TOUCH:
            return [why]
        flow = Flow(canvas, box.x, box.w, box.y)
        if text:
            flow.text(text, size)
        else:
            widgets.pill(canvas, box._replace(h=TOUCH), why)
        if odds and bars:
            flow.y -= 6
            paint_bars(flow, odds)
        return [] if text in (whole, "") else [why._replace(id="more")]

    def _compose_caption(self, canvas: Canvas, choice: Choice) -> None:
        box, board = self._layout.caption, self._playback.board
        is_played_on = board.position != self._playback.history[choice.start]
        paint_caption(canvas, box, say("The winning line") if is_played_on else choice.caption)
        if board.lit and choice.loses is not None:
            paint_mark(canvas, board.lit_boxes()[0], choice.loses)

    def _compose_choices(self, canvas: Canvas, choices: Mapping[str, Choice], chosen: str) -> None:
        box, study = self._layout.choices, self._study
        if study.is_running:
            widgets.pill(canvas, box, Button("cancel", say("Cancel"), study.cancel))
        elif not study.is_done:
            widgets.pill(canvas, box, Button("longer", say("Look longer"), study.go_on))
        elif choices:
            labels = {key: choice.label for key, choice in choices.items()}
            Flow(canvas, box.x, box.w, box.y).options(
                "move", labels, chosen, self._commands.choose, padding=4, one_row=True
            )

    def _compose_try_again(self, canvas: Canvas) -> None:
        box, won = self._layout.try_again, self._finding.bounds.won
        if self._study.is_running or self._finding.outcome == "won" or won < 0:
            return
        if self._playback.index <= won:
            name = say("Try again from here")
        elif self._finding.bounds.lost <= self._playback.last:
            name = say("Try again from before the loss")
        else:
            name = say("Try again from move {number}", number=self._playback.counts[won])
        button = Button("try-again", say("Try again"), self._commands.try_again, primary=True, name=name)
        widgets.pill(
            canvas, box, button._replace(label=name) if box.w > 220 * canvas.text_scale else button, size=15
        )

    def _compose_timeline(self, canvas: Canvas) -> None:
        playback, box, bounds = self._playback, self._layout.timeline, self._finding.bounds
        index, last, step = playback.index, playback.last, self._commands.step
        risks = (call.index for call in self._finding.close_calls)
        paint_timeline(canvas, box, last, index, bounds.won, bounds.lost, risks)
        standing = words.where_it_stands(self._finding, playback.counts, index)
        label = canvas.up_to(1 + (box.h - TOUCH) / 12)
        y = box.bottom - 9 - label.growth(12) * 0.7
        label.text(standing, box.cx, y, 12, canvas.theme.muted, "bold", "centre", box.w + 4)
        canvas.describe("image", say("Timeline. {standing}", standing=standing), box, "timeline")
        name, icon = (say("Pause"), "pause") if playback.is_playing else (say("Play through"), "play")
        offers_line = bool(playback.side_line) and not playback.is_playing
        name = say("Watch the winning line") if offers_line else name
        buttons = (
            Button("back", say("Previous move"), partial(step, -1), "chevron-left", disabled=not index),
            Button("play", name, self._commands.play_or_pause, icon, offers_line, disabled=not last),
            Button("on", say("Next move"), partial(step, 1), "chevron-right", disabled=index == last),
        )
        for cell, button in zip(self._layout.steps, buttons, strict=True):
            widgets.round_button(canvas, cell.cx, cell.cy, button)


def paint_caption(canvas: Canvas, box: Box, caption: str) -> None:
    TextBlock(canvas, box.w, Words(caption, 15, canvas.theme.ink, "bold"), tallest=box.h).paint(box, "centre")
    canvas.describe("text", caption, box, "caption")


def paint_mark(canvas: Canvas, on: Box, loses: bool) -> None:
    """A cross or a tick at the corner of the cards that a move takes."""
    x = min(on.right - 2, canvas.view.safe.right - 13)
    badge = Box(x, on.bottom - 4, 0, 0).grown(12, 12)
    canvas.panel(badge, verdict_colour(canvas.theme, loses), 12, canvas.theme.sheet, 2)
    canvas.icon("x" if loses else "check", badge.cx, badge.cy, 15, canvas.theme.sheet)
