"""The result of a daily deal that has just been won, and the way on to the next."""

from functools import partial

from game.engine.cards import Card
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.host.base import Host
from game.player.player import Player
from game.player.saves import Game
from game.ui.board.layout import Spot
from game.ui.parts.victory.bests import BEST_WORDS, milestone_news, personal_bests
from game.ui.parts.victory.inscription import Inscription
from game.ui.parts.victory.scene import Victory, throw_of
from game.ui.scenes.daily import words
from game.ui.scenes.daily.comparison import Comparison
from game.ui.services.game_starter import GameStarter
from game.ui.services.result_sender import ResultSender
from game.ui.services.screens import Screens
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats, joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_CHART_TO_COME = 92


class DailyWin(Victory):
    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        host: Host,
        player: Player,
        sender: ResultSender,
        starter: GameStarter,
        sharing: Sharing,
        game: Game,
        cards: dict[Card, Spot] | None,
    ) -> None:
        every_game = player.figures()
        comparison = Comparison(game.slot, player, sender, game.session.seconds)
        super().__init__(shell, throw_of(cards, every_game))
        assert game.day
        self._screens = screens
        self._game = game
        self._day = game.day
        self._comparison = comparison
        self._player, self._starter, self._sharing = player, starter, sharing
        self._seconds_to_midnight, self._rules = host.seconds_to_midnight, game.session.rules
        self._is_best_time = "time" in personal_bests(game, every_game[game.id.game])
        self._next_minute = 0.0
        self._milestones = milestone_news(player, game, every_game)
        self.caption = say("{game}, {day}", game=self._rules.title, day=formats.day(game.day))
        self.room_to_come = _CHART_TO_COME if comparison.has_server else 0

    def update(self) -> float:
        if self._comparison.has_changed():
            self.refresh()
        if self.shell.now >= self._next_minute:
            self._next_minute = self.shell.now + self._seconds_to_midnight() % 60 + 0.01
            self.refresh()
        return min(super().update(), self._next_minute - self.shell.now)

    def inscription(self) -> Inscription:
        time = formats.clock(self._game.session.seconds)
        streak = self._streak()
        if self._is_best_time:
            return Inscription(time, say("Personal best"))
        return Inscription(time, words.streak_badge(streak) if streak else "", "flame")

    def fill(self, flow: Flow) -> None:
        left = len(self._still_to_win())
        deals = len(self.shell.site.daily_games)
        today = say("{won} of {all}", won=deals - left, all=deals)
        self._comparison.fill(flow, words.streak_figure(self._streak()), (say("Won today"), today))
        flow.text(joined.sentences(*self._notes(is_day_done=not left)), 14, muted=True)

    def ways(self) -> list[Button]:
        game, today = self._game, self._player.today()
        line = words.line_to_share(
            self.shell.site.name, self._rules, self._day, self._comparison.result, self._streak()
        )
        home = Button("home", say("Main menu"), self.nav.home, "house")
        review = Button("review", say("Review"), lambda: self.nav.push(self._screens.review(game)), "search")
        share = self._sharing.result_button(line)
        for rules in self._still_to_win():
            name = say("Next daily: {game}", game=rules.title)
            play = partial(self._starter.daily, rules, today)
            return [
                Button("next", say("Next daily"), play, "play", primary=True, name=name),
                home,
                review,
                share,
            ]
        return [share._replace(primary=True), home, review]

    def _notes(self, is_day_done: bool) -> list[str]:
        session, notes = self._game.session, [self._milestones]
        if is_day_done:
            notes.append(
                say("Tomorrow's deals come in {wait}.", wait=formats.wait(self._seconds_to_midnight()))
            )
        if self._is_best_time:
            notes.append(BEST_WORDS["time"])
        if int(session.seconds) != int(self._comparison.result.seconds):
            notes.append(
                say("This win took {time}, but your first stands.", time=formats.clock(session.seconds))
            )
        return [
            *notes,
            *self._comparison.notes(),
            say_counted(
                "You won deal #{deal} in {count} move.",
                "You won deal #{deal} in {count} moves.",
                session.move_count,
                deal=session.deal,
            ),
        ]

    def _still_to_win(self) -> list[Rules]:
        """Of today's deals."""
        won = {slot.rules for slot in self._player.dailies.won_on(self._player.today())}
        return [rules for rules in self.shell.site.daily_games if rules not in won]

    def _streak(self) -> int:
        return self._player.dailies.streak()
