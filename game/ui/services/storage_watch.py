"""Looks after storage between frames, and tells the player what they must know of it, and how to keep it."""

from collections.abc import Callable

from game.engine.games import GAMES
from game.engine.phrases import say
from game.host.base import Host
from game.player.player import Player
from game.player.slots import SHELF_LENGTH, Displaced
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
        self._is_protected = False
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
        troubles, displaced = self._player.records.notices, self._player.library.slots.displaced
        while troubles:
            notices.news(troubles.popleft())
        while displaced:
            game = displaced.popleft()
            is_here = play is not None and play.game.slot == game.slot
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
        tallies = [self._player.statistics.tally(rules) for rules in GAMES.values()]
        return (
            any(each.won for each in tallies)
            or sum(each.played for each in tallies) >= _GAMES_WORTH_PROTECTING
        )


def _where_it_went(displaced: Displaced, is_here: bool) -> str:
    """`is_here` if a game of its slot is on the table. A daily deal's number is never told."""
    game = displaced.slot.rules.title
    if displaced.fate == "dropped":
        return say("Earlier games holds {most}, so its oldest has made way.", most=SHELF_LENGTH)
    if not displaced.stored:
        return say(
            "Your {game} game before this one is under Earlier games, but that is not saved.", game=game
        )
    if not is_here:
        return say("Another {game} game of yours is kept under that game's Earlier games.", game=game)
    if displaced.fate == "forked":
        return say("Another window took this game another way. That is kept: Menu, then Earlier games.")
    if displaced.slot.day:
        return say("Your other try is kept: Menu, then Earlier games. The clock runs on.")
    return say(
        "Your {game} game, deal #{deal}, is kept: Menu, then Earlier games.", game=game, deal=displaced.deal
    )
