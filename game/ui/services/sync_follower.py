"""Brings the open table up to date after a sync, but only before the player has taken it in hand."""

from game.engine.phrases import say
from game.player.attempts import AttemptId
from game.player.player import Player
from game.ui.services.play import Play
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_GLANCE = 4.0  # seconds after the game came into view. Any longer, and the player is studying the cards.


class SyncFollower:
    def __init__(self, shell: Shell, player: Player, holder: TableHolder) -> None:
        self._shell, self._player, self._holder = shell, player, holder
        self._until = 0.0
        self._in_doubt: Play | None = None  # another device may have played on in it
        self._games_before: set[AttemptId] = set()

    def begin_watching(self) -> None:
        """At the start, and on coming back into view."""
        self._until = self._shell.now + _GLANCE
        self._games_before = {save.attempt.id for save in self._player.tables.every()}
        if play := self._holder.play:
            play.is_in_hand = False

    def follow(self) -> None:
        if not (play := self._holder.play):
            return
        if self._shell.now < self._until and self._holder.is_table_on_top and not play.is_in_hand:
            self._change_table(play)
            return
        # The table is left as it is. If the player moves on, both ways are kept, as with two windows.
        library, notices = self._player.library, self._shell.notices
        play.forget_total()
        if library.was_won_elsewhere(play.game):
            notices.news(say("That game has been won in another window, or on another device."), about=play)
        else:
            self._in_doubt = play

    def offer_other_position(self) -> bool:
        """Once the table is on top and at rest. Says whether it asked."""
        play, nav = self._in_doubt, self._shell.nav
        if not (play and self._holder.is_table_on_top):
            return False
        self._in_doubt = None
        self._holder.save_now()
        if play is not self._holder.play or self._player.library.latest(play.game) is play.game:
            return False

        def stay() -> None:
            nav.pop()
            play.game.saved_as = ("", 0)  # so that it takes its table back
            play.save_soon()

        def go_there() -> None:
            nav.pop()
            self._holder.follow_storage()

        answers = (
            Button("stay", say("Stay here"), stay),
            Button("go", say("Go there"), go_there, primary=True),
        )
        words = say("You have also played this game on another device. Both positions are kept.")
        nav.push(Dialog(self._shell, say("Go on from there?"), words, *answers))
        return True

    def _change_table(self, play: Play) -> None:
        holder = self._holder
        seated = self._player.library.load(play.game.slot)
        if seated and seated.id != play.game.id and play.game.id in self._games_before:
            holder.open(seated)
        else:
            holder.follow_storage()
        if holder.play and holder.play is not play:
            self._shell.notices.news(say("This is where you left off on another device."), about=holder.play)
