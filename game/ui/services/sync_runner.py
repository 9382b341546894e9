"""Decides when to sync, and does it a step at a time, in frames in which nothing moves."""

from collections.abc import Callable
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.engine.errors import BadInput
from game.host.base import Host, Pending, Reply
from game.player.player import Player
from game.player.storage import StorageError
from game.player.sync_state import SYNC_KEY
from game.ui.services.sync_follower import SyncFollower
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.timestep import FOREVER

if TYPE_CHECKING:
    from game.player.sync.client import Call, SyncClient, Talk

T = TypeVar("T")

_FIRST_PAUSE, _LONGEST_PAUSE = 20.0, 600.0  # seconds, after a failure
_WATCHING_PAUSE = 3.0
_REST_AFTER_A_MOVE = 15.0  # and the player may have walked away, leaving the game in view


class _Task(NamedTuple):
    talk: "Talk[Any]"
    done: Callable[[Any], object]
    failed: Callable[[str], object]


class SyncRunner:
    def __init__(self, shell: Shell, host: Host, player: Player, holder: TableHolder) -> None:
        self._shell, self._host, self._player, self._holder = shell, host, player, holder
        self._queue = player.records.queue
        self._follower = SyncFollower(shell, player, holder)
        self._task: _Task | None = None
        self._waiting: tuple[Call, Pending[Reply]] | None = None
        self._due = self._worked_at = 0.0
        self._pause = _FIRST_PAUSE
        self._rested_at = inf
        self._moves_seen: object = None
        self._merges_followed = self._writes_seen = 0
        self._last_scene: Scene | None = None
        self.failure = ""  # of the last sync, if it failed
        self.come_into_view()

    @cached_property
    def client(self) -> "SyncClient":
        from game.player.sync.client import SyncClient  # most players can do without it

        return SyncClient(self._player, self._host.server, self._host.server_is_typed)

    @property
    def is_offered(self) -> bool:
        """Not inside another page, which may hold the game's storage and could read the secret there."""
        return bool(self._host.server) and self._host.offers_sync and not self._host.embedded

    @property
    def is_on(self) -> bool:
        return self.is_offered and self._queue.read(SYNC_KEY) is not None and self.client.state is not None

    def come_into_view(self) -> None:
        if self.is_offered and self._queue.read(SYNC_KEY):
            self._follower.begin_watching()
        self.hurry()

    def hurry(self) -> None:
        self._due, self._pause = self._shell.now, _FIRST_PAUSE

    def keep_up(self) -> None:
        """While the player is waiting for another device."""
        if not (self._task or self.failure):
            self._due = min(self._due, self._worked_at + _WATCHING_PAUSE)

    def ask(self, talk: "Talk[T]", done: Callable[[T], object], failed: Callable[[str], object]) -> None:
        """Something that the player wants. A sync that is under way gives way, and is done after it."""
        self._task, self._waiting, self.failure = _Task(talk, done, failed), None, ""
        self.hurry()

    def give_up(self, talk: "Talk[object] | None") -> None:
        if self._task and self._task.talk is talk:
            self._task = self._waiting = None

    def leave_view(self) -> None:
        """There may be no other frame."""
        if self.is_on:
            self._holder.pause_clock()
        self._prepare_parting()  # or drops it, if another window has turned sync off

    def update(self, is_calm: bool) -> float:
        """Says how long until there is more to do."""
        if not self.is_offered:
            return FOREVER
        if self._writes_seen != self._queue.writes:
            self._writes_seen = self._queue.writes
            self._shell.chores.add("parting", self._prepare_parting)
            if (play := self._holder.play) and play.game.saved_as != self._moves_seen:
                self._moves_seen = play.game.saved_as
                self._rested_at = self._shell.now + _REST_AFTER_A_MOVE
        if is_calm and self._follower.offer_other_position():
            return 0
        if self._waiting and self._waiting[1].answer is None:
            return FOREVER
        if is_calm and self._task:
            self._step(self._task)
            return 0
        if is_calm:
            self._begin_if_due()
        return 0 if self._task else max(min(self._due, self._rested_at) - self._shell.now, 0)

    def _begin_if_due(self) -> None:
        """What is unsent goes when the player rests, or changes screen, as at the end of a game."""
        is_pause = self._last_scene is not self._shell.nav.top or self._rested_at <= self._shell.now
        if is_pause:
            self._last_scene, self._rested_at = self._shell.nav.top, inf
        has_news = is_pause and not self.failure and self.is_on and self.client.has_unsent()
        if has_news or self._due <= self._shell.now:
            self._due = inf
            if self.is_on:
                self._task = _Task(self.client.run(), self._worked, self._failed)

    def _step(self, task: _Task) -> None:
        if self._waiting and (reply := self._waiting[1].answer):
            self._waiting[0].answer, self._waiting = reply, None
        self._holder.save_now()
        try:
            if not (call := next(task.talk)):
                return
            self._waiting = call, self._host.request(call.url, call.body)
        except StopIteration as end:
            self._task = None
            task.done(end.value)
        except (BadInput, StorageError) as error:
            self._task = None
            task.failed(error.args[0])
        if self._merges_followed != self.client.merges:
            self._merges_followed = self.client.merges
            self._follower.follow()
        self._shell.nav.top.refresh()

    def _worked(self, _: None) -> None:
        self.failure, self._worked_at, self._pause = "", self._shell.now, _FIRST_PAUSE

    def _failed(self, words: str) -> None:
        self.failure, self._due = words, min(self._due, self._shell.now + self._pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _prepare_parting(self) -> None:
        call = self.client.parting_call() if self.is_on else None
        self._host.send_on_leaving((call.url, call.body) if call else None)
