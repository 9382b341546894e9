"""The result of a win, unless it is of a daily deal."""

from functools import partial

from game.engine.cards import Card
from game.engine.links import Link
from game.engine.phrases import say, say_counted
from game.player.player import Player
from game.player.saves import Game
from game.ui.board.layout import Spot
from game.ui.parts.victory.bests import BEST_WORDS, milestone_news, personal_bests
from game.ui.parts.victory.inscription import Inscription
from game.ui.parts.victory.scene import Victory, throw_of
from game.ui.services.game_starter import GameStarter
from game.ui.services.play import time_to_beat
from game.ui.services.screens import Screens
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats, joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class Win(Victory):
    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        player: Player,
        starter: GameStarter,
        sharing: Sharing,
        game: Game,
        cards: dict[Card, Spot] | None,
    ) -> None:
        every_game, settings = player.figures(), player.settings.value
        super().__init__(shell, throw_of(cards, every_game))
        figures = every_game[game.id.game]
        self._screens, self._game, self._figures = screens, game, figures
        self._starter, self._sharing, rules = starter, sharing, game.session.rules
        self._shows_score = settings.show_score and rules.scored
        self._is_first = figures.won == 1 and not (figures.was_reset or game.id.uncounted)
        bests = personal_bests(game, figures)
        self._bests = [figure for figure in bests if figure != "score" or self._shows_score]
        self._to_beat = time_to_beat(player, game)
        self._milestones = milestone_news(player, game, every_game)
        self.caption = say("{game}, deal #{deal}", game=rules.title, deal=game.session.deal)

    def inscription(self) -> Inscription:
        honour = say("First win") if self._is_first else say("Personal best") if self._bests else ""
        return Inscription(formats.clock(self._game.session.seconds), honour)

    def fill(self, flow: Flow) -> None:
        session, rules = self._game.session, self._game.session.rules
        figures = {
            "time": (say("Time"), formats.clock(session.seconds)),
            "moves": (say("Moves"), str(session.move_count)),
        }
        if self._shows_score:
            figures["score"] = say("Score"), formats.number(session.score)
        if self._shows_score and rules.scoring.keeps_total and not self._game.id.uncounted:
            figures["total"] = say("Total"), formats.number(self._figures.total)
        flow.figures(*figures.values(), starred=[figures[best] for best in self._bests])
        if self._to_beat:
            flow.text(_of_the_race(int(session.seconds), self._to_beat))
        if sentences := self._sentences():
            flow.text(joined.sentences(*sentences), 14, muted=True)

    def ways(self) -> list[Button]:
        game, session, sharing = self._game, self._game.session, self._sharing
        link = Link(session.rules, session.deal)
        share = sharing.deal_button(link) if game.id.uncounted else sharing.race_button(link, session.seconds)
        buttons = [
            Button("new-game", say("New game"), partial(self._starter.new_game, session.rules), "plus", True),
            Button("home", say("Main menu"), self.nav.home, "house"),
            Button("review", say("Review"), lambda: self.nav.push(self._screens.review(game)), "search"),
        ]
        return [*buttons, share] if sharing.is_possible else buttons

    def _sentences(self) -> list[str]:
        session, streak = self._game.session, self._figures.streak
        sentences: list[str] = [
            *filter(None, [self._milestones]),
            *(BEST_WORDS[best] for best in self._bests[:1]),
        ]
        if self._shows_score and (bonus := session.rules.scoring.time_bonus(session.seconds)):
            sentences.append(say("Time bonus: {bonus:,}.", bonus=bonus))
        if self._game.id.uncounted:
            sentences.append(say("It began from a shared position, so your statistics leave it out."))
        elif streak > 1:
            sentences.append(say_counted("{count} win in a row.", "{count} wins in a row.", streak))
        return sentences


def _of_the_race(ours: int, theirs: int) -> str:
    times = {"time": formats.clock(theirs), "gap": formats.clock(abs(ours - theirs))}
    if ours == theirs:
        return say("A tie: your friend took {time} too.", time=times["time"])
    if ours < theirs:
        return say("You beat your friend's {time} by {gap}.", **times)
    return say("Your friend's {time} wins by {gap}.", **times)
