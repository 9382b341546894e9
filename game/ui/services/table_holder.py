"""Holds the one game that is on the table: puts it there, runs its clock, and lets go of it."""

from collections.abc import Callable

from game.engine.phrases import say
from game.host.base import Host
from game.player.player import Player
from game.player.saves import Game
from game.ui.services.play import SAVE, Play
from game.ui.services.result_sender import ResultSender
from game.ui.services.screens import Screens
from game.ui.toolkit.chores import Chores
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.timestep import FOREVER


class TableHolder:
    def __init__(
        self,
        host: Host,
        player: Player,
        sender: ResultSender,
        stack: SceneStack,
        notices: Notices,
        chores: Chores,
        screens: Screens,
    ) -> None:
        self.play: Play | None = None
        self.on_open: list[Callable[[Play], None]] = []
        self._host, self._player, self._sender = host, player, sender
        self._stack, self._notices, self._screens = stack, notices, screens
        self._chores = chores
        self._table: Scene | None = None
        stack.before_change.append(self.save_now)
        stack.after_change.append(self._let_go_if_closed)

    @property
    def is_table_on_top(self) -> bool:
        return self._stack.top is self._table

    @property
    def is_between_games(self) -> bool:
        """At the menu, or at a table whose game has not begun."""
        if self.play:
            return self.is_table_on_top and not self.play.session.clock_started
        return len(self._stack.scenes) == 1

    def save_now(self) -> None:
        """Before anything else reads or changes the stored games."""
        self._chores.finish(SAVE)

    def open(self, game: Game) -> Play:
        """Lays a game on the table, over the menu."""
        self.save_now()
        player, left = self._player, self.play
        game.after_win |= player.library.was_won_elsewhere(game)
        play = Play(game, self._host, player, self._sender, self._chores)
        self.play, self._table = play, self._screens.table(play)
        if left:
            self._let_go(left)
        if not left or left.game.id != game.id:
            player.note_last_game(game.slot, at_table=True)
        self._stack.push_over_home(self._table, slides=not game.session.events)  # a deal is entrance enough
        if left and left.game.slot != game.slot and (words := self._where_it_is(left.game)):
            self._notices.news(words, about=play)
        for listener in self.on_open:
            listener(play)
        return play

    def pause_clock(self) -> None:
        """Stops the clock and saves it, until the table is next seen to be in view."""
        self.save_now()
        if self.play:
            self.play.clock.watch(in_view=False)
        self._player.records.queue.retry()

    def update(self) -> float:
        """Says how long until the clock's next second."""
        if not self.play or not self._table:
            return FOREVER
        shows = all(scene.shows_cards for scene in self._stack.over(self._table))
        return self.play.clock.watch(self._host.in_view and shows)

    def follow_storage(self) -> None:
        """Takes up what another window, or a backup, has changed."""
        self.save_now()
        player = self._player
        player.records.queue.retry()
        player.import_old_records()
        player.settings.refresh()
        if play := self.play:
            play.forget_total()
            if player.library.was_won_elsewhere(play.game):
                play.clock.abandon()
                self._stack.home()
                self._notices.news(say("That game has been won in another window, or on another device."))
            elif (game := player.library.latest(play.game)) is not play.game:
                play.clock.abandon()
                self.open(game)
        self._sender.hurry()
        self._stack.top.refresh()

    def _let_go_if_closed(self) -> None:
        if (left := self.play) and self._table not in self._stack.scenes:
            self.play = self._table = None
            self._let_go(left)
            self._player.profile.change(at_table=False)

    def _let_go(self, left: Play) -> None:
        left.clock.watch(in_view=False)
        self._notices.forget(left)

    def _where_it_is(self, left: Game) -> str:
        """Of a game that stays in its own slot while another kind takes the table; "" if it is not missed."""
        stored = self._player.library.going(left.slot)
        is_stored = stored and stored.id == left.id and self._player.records.queue.all_saved
        if not left.session.clock_runs or not is_stored or self._host.storage_is_fleeting:
            return ""
        if left.day:
            return say("Your daily game is kept: Main menu, then Daily Deal.")
        return say("Your {game} game is kept: Main menu, then All games.", game=left.session.rules.title)
