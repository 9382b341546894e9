"""The sheet of a daily deal that was won earlier."""

from functools import partial

from game.engine.phrases import say
from game.player.player import Player
from game.player.saves import Slot
from game.ui.scenes.daily import words
from game.ui.scenes.daily.comparison import Comparison
from game.ui.services.game_starter import GameStarter
from game.ui.services.result_sender import ResultSender
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats, joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class DailyTimes(Sheet):
    title = say("Daily Deal")
    widest_on_its_side = 680

    def __init__(
        self,
        shell: Shell,
        player: Player,
        sender: ResultSender,
        starter: GameStarter,
        sharing: Sharing,
        slot: Slot,
    ) -> None:
        super().__init__(shell)
        assert slot.day
        self._rules = slot.rules
        self._day = slot.day
        self._comparison = Comparison(slot, player, sender)
        self._player, self._starter, self._sharing = player, starter, sharing

    def update(self) -> float:
        if self._comparison.has_changed():
            self.refresh()
        return super().update()

    def fill(self, flow: Flow) -> None:
        rules, day, comparison = self._rules, self._day, self._comparison
        streak = self._player.dailies.streak()
        comparison.fill(flow, words.streak_figure(streak))
        which = say("{game}, {day}.", game=rules.title, day=formats.day(day))
        flow.text(joined.sentences(which, *comparison.notes()), 14, muted=True)
        flow.buttons(
            Button("again", say("Play it again"), partial(self._starter.daily, rules, day), "rotate-ccw"),
            self._sharing.result_button(
                words.line_to_share(self.shell.site.name, rules, day, comparison.result, streak)
            ),
        )
