"""Settings. Each change is saved and shown at once."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.art.cards import BACKS
from game.ui.art.themes import TABLES
from game.ui.canvas import Canvas, Element
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.look import Size
from game.ui.scene import Page
from game.ui.scenes.backup import fill_backup

_SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}
_PREVIEW = Size.of_width(40)


class SettingsPage(Page):
    title = "Settings"
    widest = 860

    def fill(self, flow: Flow) -> None:
        flow.split(self._fill_look, self._fill_play)

    def _fill_look(self, flow: Flow) -> None:
        flow.heading("Table")
        self._previews(flow, "table", {key: theme.title for key, theme in TABLES.items()}, self._paint_table)
        flow.heading("Card back")
        self._previews(flow, "back", BACKS, self._paint_back)
        self._switch(flow, "four_colour", "Four-colour deck", "Orange counts as red, and blue as black.")
        flow.heading("Layout")
        self._switch(flow, "left_handed", "Left-handed", "Mirrors the table and its buttons.")
        self._switch(flow, "stock_at_bottom", "Stock at the bottom")
        self._switch(flow, "show_clock", "Show the clock")
        self._switch(flow, "show_score", "Show the score")

    def _fill_play(self, flow: Flow) -> None:
        app = self.app
        flow.heading("Play")
        self._switch(
            flow,
            "auto_move",
            "Auto-move",
            "In Klondike, cards that the table cannot need go up by themselves. In draw 3 the waste is "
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
        flow.options("Animation", _SPEEDS, app.settings.speed, lambda speed: app.change_settings(speed=speed))
        if app.host.reduced_motion:
            flow.text("Your device asks for reduced motion, so cards move without animation.", 13, muted=True)
        flow.heading("Sound")
        self._switch(flow, "sound", "Sound")
        if app.host.can_vibrate:
            self._switch(flow, "vibration", "Vibration")
        fill_backup(flow, app)

    def _switch(self, flow: Flow, setting: str, label: str, note: str = "") -> None:
        on = getattr(self.app.settings, setting)
        flow.switch(label, note, on, partial(self.app.change_settings, **{setting: not on}))

    def _previews(
        self, flow: Flow, setting: str, titles: Mapping[str, str], paint: Callable[[Canvas, Box, str], None]
    ) -> None:
        canvas, theme = flow.canvas, flow.canvas.theme
        for cell, (key, title) in zip(flow.take(98).across(len(titles), 8), titles.items(), strict=True):
            box, on = cell._replace(h=76), key == getattr(self.app.settings, setting)
            paint(canvas, box, key)
            if on:
                canvas.glow(box, 14, theme.accent, 6)
            colour = theme.accent if on else theme.muted
            canvas.text(title, cell.cx, cell.bottom - 8, 13, colour, "bold", "centre", cell.w)
            choose = partial(self.app.change_settings, **{setting: key})
            name = f"{'Table' if setting == 'table' else 'Card back'}: {title}"
            canvas.add(Element(f"option:{name}", "option", name, box, choose, 14, on))

    def _paint_table(self, canvas: Canvas, box: Box, key: str) -> None:
        canvas.panel(box, TABLES[key].lit, 14, (255, 255, 255, 60))
        card = {"green": "AC", "blue": "KS", "wine": "QH"}.get(key, "JD")
        canvas.card(card, box.cx - _PREVIEW.w / 2, box.cy - _PREVIEW.h / 2, _PREVIEW)

    def _paint_back(self, canvas: Canvas, box: Box, key: str) -> None:
        canvas.panel(box, canvas.theme.panel, 14)
        look = canvas.look
        image = look.back_named(key, _PREVIEW)
        canvas.items.append(look.placed(image, _PREVIEW, box.cx - _PREVIEW.w / 2, box.cy - _PREVIEW.h / 2))
