"""Settings. Each change is saved and shown at once."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine.phrases import say
from game.host.base import Host
from game.player.settings import FieldRecord, Settings
from game.solver.jobs import Steps
from game.ui.render.art.cards import BACKS
from game.ui.render.art.themes import THEMES
from game.ui.render.geometry import Box
from game.ui.render.look import Size
from game.ui.scenes.settings.backup import Backups
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell

_SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}
_PREVIEW = Size.of_width(40)


class SettingsPage(Page):
    title = "Settings"
    widest = 860

    def __init__(
        self,
        shell: Shell,
        host: Host,
        settings: FieldRecord[Settings],
        change: Callable[..., None],
        backups: Backups,
    ) -> None:
        super().__init__(shell)
        self._host, self._settings, self._change, self._backups = host, settings, change, backups

    def entered(self) -> None:
        super().entered()
        self.shell.chores.prepare("themes", self._paint_other_themes())

    def _paint_other_themes(self) -> Steps[None]:
        """Their words and panels, so that choosing one has only its felt left to paint."""
        for theme in THEMES:
            if self.is_on_top:
                self.compose(Canvas(self.shell.look.with_theme(theme)))
                yield

    def fill(self, flow: Flow) -> None:
        flow.split(self._fill_look, self._fill_play)

    def _fill_look(self, flow: Flow) -> None:
        themes = {key: theme.title for key, theme in THEMES.items()}
        self._previews(flow, "table", "Table", themes, self._paint_theme)
        self._previews(flow, "back", "Card back", BACKS, self._paint_back)
        self._switch(flow, "four_colour", "Four-colour deck", "Orange counts as red, and blue as black.")
        flow.heading("Layout")
        self._switch(flow, "left_handed", "Left-handed", "Mirrors the table and its buttons.")
        self._switch(flow, "stock_at_bottom", "Stock at the bottom")
        self._switch(flow, "show_clock", "Show the clock")
        self._switch(flow, "show_score", "Show the score")

    def _fill_play(self, flow: Flow) -> None:
        flow.heading("Play")
        self._switch(
            flow,
            "auto_move",
            "Auto-move",
            "Cards that the table cannot need go to the foundations by themselves. In draw 3 the waste is "
            "left to you until the stock is empty, since taking even an Ace from it can lose the game.",
        )
        self._switch(flow, "solvable_only", "Solvable deals only", "New games are proved winnable first.")
        self._switch(
            flow,
            "send_times",
            "Send my daily times",
            "Sends the moves, the time and a random id, and nothing personal.",
        )
        flow.heading("Animation")
        speed = self._settings.value.speed
        flow.options("speed", _SPEEDS, speed, lambda chosen: self._change(speed=chosen), title="Animation")
        if self._host.reduced_motion:
            flow.text("Your device asks for reduced motion, so cards move without animation.", 13, muted=True)
        flow.heading("Sound")
        self._switch(flow, "sound", "Sound")
        if self._host.can_vibrate:
            self._switch(flow, "vibration", "Vibration")
        self._backups.fill(flow)

    def _switch(self, flow: Flow, setting: str, label: str, note: str = "") -> None:
        on = getattr(self._settings.value, setting)
        flow.switch(setting, label, note, on, partial(self._change, **{setting: not on}))

    def _previews(
        self,
        flow: Flow,
        setting: str,
        heading: str,
        titles: Mapping[str, str],
        paint: Callable[[Canvas, Box, str], None],
    ) -> None:
        canvas, theme = flow.canvas, flow.canvas.theme
        flow.heading(heading)
        for cell, (key, title) in zip(flow.take(98).across(len(titles), 8), titles.items(), strict=True):
            box, on = cell._replace(h=76), key == getattr(self._settings.value, setting)
            paint(canvas, box, key)
            if on:
                canvas.glow(box, 14, theme.accent, 6)
            colour = theme.accent if on else theme.muted
            canvas.text(title, cell.cx, cell.bottom - 8, 13, colour, "bold", "centre", cell.w)
            choose = partial(self._change, **{setting: key})
            name = say("{label}: {value}", label=heading, value=title)
            canvas.add(Element(f"option:{setting}:{key}", "option", name, box, choose, 14, on))

    def _paint_theme(self, canvas: Canvas, box: Box, key: str) -> None:
        canvas.panel(box, THEMES[key].lit, 14, (255, 255, 255, 60))
        card = {"green": "AC", "blue": "KS", "wine": "QH"}.get(key, "JD")
        canvas.card(card, box.cx - _PREVIEW.w / 2, box.cy - _PREVIEW.h / 2, _PREVIEW)

    def _paint_back(self, canvas: Canvas, box: Box, key: str) -> None:
        canvas.panel(box, canvas.theme.panel, 14)
        look = canvas.look
        image = look.back_named(key, _PREVIEW)
        canvas.items.append(look.placed(image, _PREVIEW, box.cx - _PREVIEW.w / 2, box.cy - _PREVIEW.h / 2))
