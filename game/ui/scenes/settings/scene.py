"""Settings. Each change is saved and shown at once."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine.phrases import say, say_as
from game.host.base import Host
from game.player.languages import LANGUAGES
from game.player.milestones import locked_rewards
from game.player.player import Player
from game.solver.jobs import Steps
from game.ui.parts.sync_status import sync_status
from game.ui.render.art.cards import BACKS
from game.ui.render.geometry import Box
from game.ui.scenes.settings import samples
from game.ui.scenes.settings.backup import Backups
from game.ui.scenes.settings.languages import LanguageList
from game.ui.scenes.settings.large_print import fill_faces, fill_text_size
from game.ui.scenes.settings.own_back import OwnBackSheet
from game.ui.scenes.settings.previews import Previews
from game.ui.services.language_choice import LanguageChoice
from game.ui.services.screens import Screens
from game.ui.services.sync_runner import SyncRunner
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH, Button

_SPEEDS = {"slow": say("Slow"), "normal": say("Normal"), "fast": say("Fast"), "off": say("Off")}
_TWO_COLUMNS, _THREE_COLUMNS = 520, 900  # the least width for each


class SettingsPage(Page):
    title = say("Settings")
    widest = 980

    def __init__(
        self,
        shell: Shell,
        host: Host,
        screens: Screens,
        player: Player,
        change_settings: Callable[..., None],
        backups: Backups,
        language: LanguageChoice,
        sync: SyncRunner,
    ) -> None:
        super().__init__(shell)
        self._sync, self._now = sync, player.now
        self._host, self._settings, self._change, self._backups = (
            host,
            player.settings,
            change_settings,
            backups,
        )
        self._language, self._screens, self._locked = language, screens, locked_rewards(player)

    def entered(self) -> None:
        super().entered()
        self.shell.chores.prepare("themes", self._paint_other_themes())

    def _paint_other_themes(self) -> Steps[None]:
        """Their words and panels, so that choosing one has only its felt left to paint."""
        for theme in self.shell.look.themes:
            if self.is_on_top and theme not in self._locked:
                self.compose(Canvas(self.shell.look.with_theme(theme)))
                yield

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        column = self.scroll.window.grown(-14, 0)
        if column.w >= _THREE_COLUMNS * canvas.text_scale and (language := self._language_button()):
            widgets.pill(canvas, Box(column.right - 280, column.y - TOUCH - 6, 280, TOUCH), language)

    def fill(self, flow: Flow) -> None:
        look = _in_turn(self._fill_faces, self._fill_tables, self._fill_backs)
        feel = _in_turn(self._fill_layout, self._fill_motion_and_sound)
        games = _in_turn(self._fill_play, self._fill_sync, self._backups.fill)
        words = _in_turn(self._fill_language, self._fill_text_size)
        width = flow.width / flow.canvas.text_scale
        if width >= _THREE_COLUMNS:
            flow.columns(
                (look, 0.255),
                (_in_turn(self._fill_text_size, feel), 0.28),
                (games, 0.465),
            )
        elif width >= _TWO_COLUMNS and not flow.canvas.view.is_short:
            words(flow)
            self._fill_faces(flow)
            flow.columns((self._fill_tables, 0.5), (self._fill_backs, 0.5))
            flow.columns((feel, 0.5), (games, 0.5))
        else:
            rest = _in_turn(self._fill_play, self._fill_motion_and_sound, self._fill_sync, self._backups.fill)
            flow.split(_in_turn(words, look, self._fill_layout), rest, _TWO_COLUMNS)

    def _fill_language(self, flow: Flow) -> None:
        if language := self._language_button():
            flow.link(language)

    def _language_button(self) -> Button | None:
        """It comes first and has an icon, for whoever cannot read the rest."""
        if tuple(self.shell.site.languages) == (code := self.shell.look.translate.code,):
            return None
        sheet = partial(LanguageList, self.shell, self._settings, self._change, self._language)
        label = say("{label}: {value}", label=LanguageList.title, value=LANGUAGES[code].name)
        return Button("language", label, lambda: self.nav.push(sheet()), "languages")

    def _fill_text_size(self, flow: Flow) -> None:
        fill_text_size(flow, self._settings.value.text_size, self._change)

    def _fill_tables(self, flow: Flow) -> None:
        look = flow.canvas.look
        themes = self._unlocked({key: theme.title for key, theme in look.themes.items()}, look.table)
        Previews("table", say("Table"), themes, samples.paint_table).fill(flow, look.table, self._change)

    def _fill_backs(self, flow: Flow) -> None:
        chosen = back if isinstance(back := flow.canvas.look.back, str) else ""
        backs = Previews("back", say("Card back"), self._unlocked(BACKS, chosen), samples.paint_back)
        backs.fill(flow, chosen, self._change)
        own = partial(self._screens.make, OwnBackSheet)
        flow.link(
            Button(
                "own-back", OwnBackSheet.title, lambda: self.nav.push(own()), "image" if chosen else "check"
            )
        )

    def _unlocked(self, titles: Mapping[str, str], in_use: str) -> dict[str, str]:
        return {key: title for key, title in titles.items() if key == in_use or key not in self._locked}

    def _fill_faces(self, flow: Flow) -> None:
        fill_faces(flow, self._change)
        flow.text(say("Automatic picks Classic where the cards are large."), 13, muted=True)
        self._switch(
            flow, "four_colour", say("Four-colour deck"), say("Orange counts as red, and blue as black.")
        )

    def _fill_layout(self, flow: Flow) -> None:
        flow.heading(say("Layout"))
        self._switch(flow, "left_handed", say("Left-handed"), say("Mirrors the table and its buttons."))
        self._switch(flow, "stock_at_bottom", say("Stock at the bottom"))
        self._switch(flow, "show_clock", say("Show the clock"))
        self._switch(flow, "show_score", say("Show the score"))
        self._switch(flow, "show_moves", say("Show the move counter"))

    def _fill_motion_and_sound(self, flow: Flow) -> None:
        flow.heading(say("Animation"))
        speed = self._settings.value.speed
        flow.options(
            "speed", _SPEEDS, speed, lambda chosen: self._change(speed=chosen), title=say("Animation")
        )
        if self._host.reduced_motion:
            flow.text(
                say("Your device asks for reduced motion, so cards move without animation."), 13, muted=True
            )
        self._switch(flow, "sound", say("Sound"))
        if self._host.can_vibrate:
            self._switch(flow, "vibration", say("Vibration"))

    def _fill_play(self, flow: Flow) -> None:
        flow.heading(say_as("heading", "Play"))
        self._switch(
            flow,
            "select_then_place",
            say("Select, then place"),
            say("Tap a card, then tap where it should go."),
        )
        self._switch(
            flow,
            "auto_move",
            say("Auto-move"),
            say(
                "Cards that the table cannot need go to the foundations by themselves. In draw 3 the waste "
                "is left to you until the stock is empty, since taking even an Ace from it can lose the game."
            ),
        )
        note = say(
            "Offers Finish once no column hides a card and a win is proved."
            " Never in a daily deal or FreeCell."
        )
        self._switch(flow, "finish_early", say("Finish early"), note)
        self._switch(
            flow, "solvable_only", say("Solvable deals only"), say("New games are proved winnable first.")
        )
        if self.shell.site.daily_games:
            note = say("Sends the moves, the time and a random id, and nothing personal.")
            self._switch(flow, "send_times", say("Send my daily times"), note)
        if url := self.shell.site.privacy_url:  # the page opens it, within the press
            flow.link(
                Button("privacy", say("Privacy policy"), lambda: None, "link", share=url, in_tap="open link")
            )

    def _fill_sync(self, flow: Flow) -> None:
        if self._sync.is_offered:
            flow.heading(say("Sync"))
            flow.link(
                Button("sync", say("Play on another device"), lambda: self.nav.push(self._screens.sync()))
            )
            if self._sync.is_on:
                flow.text(sync_status(self._sync, self._now()), 13, muted=True)

    def _switch(self, flow: Flow, setting: str, label: str, note: str = "") -> None:
        on = getattr(self._settings.value, setting)
        flow.switch(setting, label, note, on, partial(self._change, **{setting: not on}))


def _in_turn(*parts: Callable[[Flow], None]) -> Callable[[Flow], None]:
    def fill(flow: Flow) -> None:
        for part in parts:
            part(flow)

    return fill
