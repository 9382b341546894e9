"""The choices within a family of games, which New game then remembers."""

from functools import partial

from game.engine.games import GAMES
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.level_deals import offered_levels
from game.player.player import Player
from game.player.saves import Slot
from game.ui.parts import game_words
from game.ui.scenes.new_game.keypad import Keypad
from game.ui.services.game_starter import GameStarter
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_MEANINGS = {
    "easy": say("Sensible moves usually win it."),
    "medium": say("Needs care. Following Hint wins it."),
    "hard": say("Can be won, but not by Hint alone."),
}
_WITH_NOTHING_HIDDEN = _MEANINGS | {"hard": say("Can be won, but needs a plan.")}  # Hint wins them all


class Options(Sheet):
    widest_on_its_side = 640

    def __init__(
        self, shell: Shell, player: Player, starter: GameStarter, holder: TableHolder, rules: Rules
    ) -> None:
        super().__init__(shell)
        self.title, self._rules = rules.family.name, rules
        self._player, self._starter, self._holder = player, starter, holder
        starter.ease_in()

    def fill(self, flow: Flow) -> None:
        rules, starter, play = self._rules, self._starter, self._holder.play
        if len(self.shell.site.family_of(rules)) > 1:
            flow.split(self._fill_variants, self._fill_levels, share=0.4)
        else:
            self._fill_levels(flow)
        going = None if play and play.game.slot == Slot(rules) else self._player.library.going(Slot(rules))
        deal = partial(starter.new_game, rules, starter.level_for(rules))
        flow.buttons(
            Button("number", say("Deal number"), self._ask_number, "hash"),
            Button("new-game", say("New game"), deal, primary=not (going and going.order)),
        )
        if going and going.order:
            go_on = Button("continue", say("Continue"), partial(starter.resume, rules), primary=True)
            flow.chips((go_on, game_words.progress(going)))

    def _fill_variants(self, flow: Flow) -> None:
        variants = {each.name: each.variant for each in self.shell.site.family_of(self._rules)}
        flow.options("game", variants, self._rules.name, self._choose)
        flow.text(game_words.variant(self._rules), 14, muted=True, align="centre")

    def _fill_levels(self, flow: Flow) -> None:
        rules = self._rules
        starter = self._starter
        chosen = self._starter.level_for(self._rules)
        levels = {level: game_words.level(level) for level in (*offered_levels(rules), "any")}
        if len(levels) > 1:
            flow.options("level", levels, chosen, partial(starter.choose_level, rules), say("Level"))
        is_winnable = starter.deals_are_winnable(rules)
        of_any = say("Any deal that can be won.") if is_winnable else say("Any deal, picked at random.")
        meanings = _WITH_NOTHING_HIDDEN if rules.mechanics.hides_nothing else _MEANINGS
        flow.text(meanings.get(chosen, of_any), 14, muted=True, align="centre")

    def _ask_number(self) -> None:
        self.nav.replace(Keypad(self.shell, self._rules, self._player.settings, self._starter))

    def _choose(self, name: str) -> None:
        self._rules = GAMES[name]
