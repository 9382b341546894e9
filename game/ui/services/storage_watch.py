"""Looks after storage between frames, and tells the player what they must know of it, and how to keep it."""

from collections.abc import Callable
from itertools import islice

from game.engine.games import GAMES
from game.engine.phrases import say
from game.host.base import Host
from game.player.player import Player
from game.player.saves import Slot
from game.player.tables import Displaced
from game.ui.services.installing import offer_to_install
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.timestep import FOREVER

_RETRY_SECONDS = 5.0  # between tries to store what storage refused
_GAMES_WORTH_PROTECTING = 2


class StorageWatch:
    def __init__(
        self,
        shell: Shell,
        host: Host,
        player: Player,
        holder: TableHolder,
        warn_of_expiry: Callable[[], None],
    ) -> None:
        self._shell, self._host, self._player, self._holder = shell, host, player, holder
        self._warn_of_expiry = warn_of_expiry
        self._retry_at = 0.0
        self._is_protected, self._is_warning_due = False, host.storage_is_fleeting
        self._last_scene: Scene | None = None

    def update(self) -> float:
        """Says how long until the next try."""
        queue, now = self._player.records.queue, self._shell.now
        if not queue.all_saved and now >= self._retry_at:
            self._retry_at = now + _RETRY_SECONDS
            queue.retry()
        self._pass_on_news()
        if (scene := self._shell.nav.top) is not self._last_scene:
            self._last_scene = scene
            self._protect()
        return FOREVER if queue.all_saved else self._retry_at - now

    def _pass_on_news(self) -> None:
        notices, play = self._shell.notices, self._holder.play
        troubles, displaced = self._player.records.notices, self._player.tables.displaced
        while troubles:
            notices.news(troubles.popleft())
        if self._is_warning_due and play and play.session.can_undo:
            self._is_warning_due = False
            notices.news(
                say("This browser will not keep this game. To keep it: Menu, then Go on in a new tab.")
            )
        while displaced:
            game = displaced.popleft()
            game = game._replace(stored=game.stored and not self._host.storage_is_fleeting)
            is_here = play is not None and play.game.slot == Slot.of(game.id)
            if game.by_itself or not game.id.day:  # another day's deal is still where the calendar leads
                notices.news(_where_it_went(game, is_here), about=play if is_here else None)

    def _protect(self) -> None:
        host = self._host
        if not self._is_protected and self._has_much_to_lose():
            self._is_protected = True
            host.protect_storage()
        if not self._is_protected or host.embedded or not self._holder.is_between_games:
            return
        if host.storage_expires and self._player.first_time("safari"):
            self._warn_of_expiry()
        elif host.install_way() == "prompt" and self._player.first_time("install"):
            offer_to_install(self._shell, host)

    def _has_much_to_lose(self) -> bool:
        """Read without a write, since this is asked in the first frame."""
        history = self._player.history
        on_tables = (save.attempt for save in self._player.tables.every())
        if len(history.months()) > _GAMES_WORTH_PROTECTING or history.baseline():
            return True
        rows = (*islice(history.latest_first(), _GAMES_WORTH_PROTECTING), *on_tables)
        begun = {row.id: row.won for row in rows if row.order}
        return len(begun) >= _GAMES_WORTH_PROTECTING or any(begun.values())


def _where_it_went(displaced: Displaced, is_here: bool) -> str:
    """`is_here` if a game of its slot is on the table. A daily deal's number is never told."""
    game, deal = GAMES[displaced.id.game].title, displaced.id.deal
    if not displaced.stored:
        return say("Your {game} game before this one is in History, but that is not saved.", game=game)
    if not is_here:
        return say("Another {game} game of yours is kept in History.", game=game)
    if displaced.id.day:
        return say("Your other try is kept: Menu, then Previous game. The clock runs on.")
    if displaced.by_itself:
        return say("This game was also played another way. That is kept: Menu, then Previous game.")
    return say("Your {game} game, deal #{deal}, is kept: Menu, then Previous game.", game=game, deal=deal)
