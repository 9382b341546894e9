"""The sheet after a win, unless it is of a daily deal."""

from functools import partial

from game.engine.links import Link
from game.engine.phrases import say, say_counted
from game.player.saves import Game
from game.player.stats import Statistics
from game.ui.services.game_starter import GameStarter
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class Win(Sheet):
    title = "You won"
    widest_on_its_side = 520

    def __init__(
        self,
        shell: Shell,
        game: Game,
        statistics: Statistics,
        starter: GameStarter,
        sharing: Sharing,
        show_score: bool,
    ) -> None:
        super().__init__(shell)
        self._game, self._statistics, self._starter, self._sharing = game, statistics, starter, sharing
        self._shows_score = show_score and game.session.rules.scored

    def fill(self, flow: Flow) -> None:
        session, rules = self._game.session, self._game.session.rules
        figures = [("Time", formats.clock(session.seconds)), ("Moves", str(session.move_count))]
        if self._shows_score:
            figures.append(("Score", formats.points(session.score)))
        if self._shows_score and rules.keeps_total and not self._game.uncounted:
            figures.append(("Total", formats.points(self._statistics.running_total(rules))))
        flow.figures(*figures)
        flow.text(" ".join(self._sentences()), 14, muted=True)
        others = [Button("home", "Main menu", self.nav.home, "house")]
        if self._sharing.is_possible:
            others.append(self._sharing.deal_button(Link(rules, session.deal)))
        again = Button("new-game", "New game", partial(self._starter.new_game, rules), primary=True)
        if flow.width > 450:
            flow.buttons(again, *others)
        else:
            flow.buttons(again)
            flow.buttons(*others)

    def _sentences(self) -> list[str]:
        session = self._game.session
        sentences: list[str] = [say("{game}, deal #{deal}.", game=session.rules.title, deal=session.deal)]
        if self._shows_score and (bonus := session.rules.time_bonus(session.seconds)):
            sentences.append(say("Time bonus: {bonus:,}.", bonus=bonus))
        if self._game.uncounted:
            return [*sentences, "It began from a shared position, so your statistics leave it out."]
        tally = self._statistics.tally(session.rules)
        if tally.won > 1 and int(session.seconds) == tally.best_seconds:
            sentences.append("Your best time yet!")
        if tally.streak > 1:
            sentences.append(say_counted("{count} win in a row.", "{count} wins in a row.", tally.streak))
        return sentences
