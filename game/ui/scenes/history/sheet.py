"""One attempt, and what can be done with it."""

from functools import partial

from game.engine.games import GAMES
from game.engine.links import Link
from game.engine.phrases import say, say_counted
from game.player.attempts import Attempt
from game.player.player import Player
from game.player.replays import Replay
from game.player.saves import deal_of
from game.ui.scenes.history import words
from game.ui.services.game_starter import GameStarter
from game.ui.services.screens import Screens
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats, joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class AttemptSheet(Sheet):
    widest_on_its_side = 560

    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        player: Player,
        starter: GameStarter,
        sharing: Sharing,
        attempt: Attempt,
    ) -> None:
        super().__init__(shell)
        self._screens, self._player, self._starter, self._sharing = screens, player, starter, sharing
        self._attempt = attempt
        self._rules = GAMES[attempt.id.game]
        self.title = words.outcome(attempt)[0]

    def fill(self, flow: Flow) -> None:
        attempt = self._attempt = self._player.tables.find(self._attempt.id) or self._attempt
        self.title = words.outcome(attempt)[0]
        ways = self._player.tables.ways(attempt)
        told = next((way for way in ways if way.won == attempt.won), None)  # the one that the row tells of
        begun = formats.short_day_and_year(attempt.begun) if attempt.begun else ""
        flow.text(joined.with_dots(self._rules.title, words.deal(attempt), begun), 14, muted=True)
        figures = {
            say("Time"): formats.clock(attempt.seconds),
            say("Moves"): formats.number(attempt.moves) if attempt.moves or not attempt.won else "",
            say("Level"): formats.level(attempt.level),
        }
        flow.figures(*((label, value) for label, value in figures.items() if value))
        if not told:
            flow.text(say("The moves of this game were not kept."), 14, muted=True)
        self._fill_actions(flow, told)
        for number, way in enumerate((way for way in ways if way is not told and not way.won), 1):
            time = formats.clock(way.seconds)
            note = say_counted("{time} · {count:,} move", "{time} · {count:,} moves", way.moves, time=time)
            label = say("Another try")
            go_on = partial(self._starter.bring_back, attempt.id, way)
            flow.link(Button(f"try:{number}", label, go_on, name=joined.with_commas(label, note)), note)

    def _fill_actions(self, flow: Flow, told: Replay | None) -> None:
        attempt = self._attempt
        review = Button("review", say("Review"), partial(self._review, told), "search", disabled=not told)
        again = Button("play-again", say("Play again"), self._play_again, "rotate-ccw")
        if attempt.won or not told:
            first, *others = (review, again) if told else (again, review)
        else:
            go_on = partial(self._starter.bring_back, attempt.id, told)
            first = Button("go-on", say("Go on"), go_on, "play")
            others = [review, again]
        if self._sharing.is_possible and (attempt.won or not attempt.id.day):  # a daily's number is hidden
            link = Link(self._rules, deal_of(attempt.id))
            sharing = self._sharing
            is_race = attempt.won and not (attempt.id.uncounted or attempt.id.day)
            others.append(
                sharing.race_button(link, attempt.seconds) if is_race else sharing.deal_button(link)
            )
        flow.buttons(first._replace(primary=True))
        flow.grid(others, 3)

    def _review(self, way: Replay | None) -> None:
        if game := way and self._player.library.open(self._attempt, way):
            self.nav.replace(self._screens.review(game))

    def _play_again(self) -> None:
        """A daily deal stays one, which keeps its number hidden and a second win out of the statistics."""
        attempt = self._attempt
        if attempt.id.day:
            self._starter.daily(self._rules, attempt.id.day, afresh=True)
        else:
            self._starter.start(self._rules, attempt.id.deal, attempt.level)
