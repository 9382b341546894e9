"""A device's talks with the server.

A talk is a generator. It yields a `Call` for its caller to make, or None where it can be paused. It raises
SyncFailed or StorageError, and loses nothing wherever it is stopped.
"""

import os
from collections.abc import Generator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.player.player import Player
from game.player.storage.records import NewerRecord, parse_json, to_json
from game.player.storage.shapes import Data, checked
from game.player.sync.changes import ITEMS_AT_A_TIME, Changes
from game.player.sync.items import read_items
from game.player.sync.protocol import PAGE_CHARACTERS, PAGE_ITEMS, SECRET_BYTES, Invitation, parse_code
from game.player.sync_state import SYNC, SYNC_KEY, SyncState
from game.solver.jobs import complete

T = TypeVar("T")

_PARTING_ITEMS, _PARTING_CHARACTERS = 8, 50_000  # a page that is closing may send 64 KiB
_MOST_SETBACKS = 5  # in one run, while another device or window keeps getting in first
_ANSWER = {
    "cursor": str,
    "items": dict,
    "refused": [str],
    "more": bool,
    "start_over": bool,
    "full": bool,
    "code_tag": str,
}

_UNREACHABLE = say("The server could not be reached")
_DELETED = say("The server's copy has been deleted")
_NOT_OFFERED = say("This server does not offer sync")
_FOR_REASON = {
    "deleted": _DELETED,
    "wrong-code": say("That code is wrong, has been used, or is over ten minutes old"),
    "no-group": say("The server has no games for that recovery link"),
}
_FOR_STATUS = {404: _NOT_OFFERED, 429: say("There have been too many tries from your network for now")}


class SyncFailed(BadInput):
    """The message is fit to show to a player."""


@dataclass
class Call:
    url: str
    body: str
    answer: tuple[int, str] = (0, "")  # the status, which is 0 if none came, and the text


Talk: TypeAlias = Generator[Call | None, None, T]


class SyncClient:
    def __init__(self, player: Player, server: str, server_is_typed: bool) -> None:
        """A site's owner may move its server. But a server that the player names is not trusted with the
        secret and the games that were meant for another.
        """
        self._player, self._server, self._changes = player, server, Changes(player)
        self._bound_to = server if server_is_typed else ""
        self._records, self._queue = player.records, player.records.queue
        self.code_tag = ""  # of the group's open code, or CODE_USED, as the server last said
        self.merges = 0  # how often anything has been taken in

    @property
    def state(self) -> SyncState | None:
        """None while sync is off."""
        state = self._records.read(SYNC_KEY, SYNC)
        return state if state and state.server == self._bound_to else None

    def has_unsent(self) -> bool:
        return (state := self.state) is not None and bool(self._changes.unsent(state))

    def invite(self) -> Talk[str]:
        """Turns sync on, and gives a code."""
        secret = state.secret if (state := self.state) else os.urandom(SECRET_BYTES).hex()
        answer = yield from self._call("/invite", {"secret": secret}, {"code": str, "code_tag": str})
        self._enter(secret)
        self.code_tag = answer["code_tag"]
        return parse_code(answer["code"])

    def join(self, invitation: Invitation) -> Talk[None]:
        """In place of any group that this device is in."""
        body = {"code" if invitation.kind == "join" else "secret": invitation.key}
        self._enter((yield from self._call("/join", body, {"secret": str}))["secret"])

    def leave(self) -> None:
        self._queue.insist(lambda: self._queue.write(SYNC_KEY, None))

    def delete(self) -> Talk[None]:
        """The server's copy, unless that is done already."""
        if state := self.state:
            try:
                yield from self._call("/delete", {"secret": state.secret}, {"deleted": bool})
            except SyncFailed as error:
                if error.args[0] is not _DELETED:
                    raise
            self.leave()

    def run(self) -> Talk[None]:
        """Until the server has all that this device has, and the other way round."""
        setbacks = 0
        while setbacks < _MOST_SETBACKS:
            self._queue.flush()
            self._queue.insist(self._changes.gather, makes_room=True)
            if not (state := self.state):
                return
            sent = yield from self._changes.page(state, PAGE_ITEMS, PAGE_CHARACTERS)
            answer = yield from self._call("", _request(state, sent), _ANSWER)
            if not (yield from self._settle(state, sent, answer)):
                setbacks += 1
            elif answer["more"]:
                continue
            elif answer["full"]:
                raise SyncFailed(say("The server has no room for more of your games"))
            elif answer["refused"]:
                setbacks += 1
            elif sent.keys() >= set(state.unsent):
                self._change(worked_at=int(self._player.now()))
                return
        raise SyncFailed(say("Another of your devices was syncing at the same time"))

    def parting_call(self) -> Call | None:
        """What is unsent, for a game that is closing and cannot wait for the answer. It writes nothing."""
        if self._queue.all_saved and (state := self.state):
            request = _request(
                state, complete(self._changes.page(state, _PARTING_ITEMS, _PARTING_CHARACTERS))
            )
            return Call(f"{self._server}/api/sync", to_json(request)) if request["items"] else None
        return None

    def _settle(self, asked: SyncState, sent: dict[str, str], answer: Data) -> Talk[bool]:
        """Says whether the answer counted. The cursor moves last, so one that is cut short comes again."""
        self.code_tag = answer["code_tag"]
        if not self._is_still_at(asked):
            return False
        if answer["start_over"]:
            self._change(**self._changes.from_the_start(asked.secret, asked.server)._asdict())
            return False
        kept = {name: text for name, text in sent.items() if name not in answer["refused"]}
        news = {name: text for name, text in answer["items"].items() if isinstance(text, str)}
        for take, texts in ((self._strike_off, kept), (self._take_in, news)):
            items = iter(texts.items())
            while batch := dict(islice(items, ITEMS_AT_A_TIME)):
                take(batch)
                yield None
                if not self._is_still_at(asked):
                    return False
        self._change(cursor=answer["cursor"])
        return True

    def _strike_off(self, texts: dict[str, str]) -> None:
        self._queue.insist(partial(self._changes.strike_off, texts), makes_room=True)

    def _take_in(self, texts: dict[str, str]) -> None:
        try:
            held = read_items(self._player.tables, texts)
        except NewerRecord:
            raise SyncFailed(
                say("Another device has a newer version of the game, so update this one")
            ) from None
        self.merges += 1
        self._queue.insist(partial(self._changes.take_in, held), makes_room=True)

    def _is_still_at(self, asked: SyncState) -> bool:
        """Another window may have synced or left meanwhile. What was played here must be stored first."""
        self._queue.flush()
        state = self.state
        return state is not None and (state.secret, state.cursor) == (asked.secret, asked.cursor)

    def _enter(self, secret: str) -> None:
        if not ((state := self.state) and state.secret == secret):
            self._queue.flush()
            state = self._changes.from_the_start(secret, self._bound_to)
            self._queue.insist(lambda: self._records.write(SYNC_KEY, SYNC, state), makes_room=True)

    def _change(self, **fields: Any) -> None:
        if state := self.state:
            changed = state._replace(**fields)
            self._queue.insist(lambda: self._records.write(SYNC_KEY, SYNC, changed), makes_room=True)

    def _call(self, route: str, body: Data, shape: object) -> Talk[Data]:
        yield (call := Call(f"{self._server}/api/sync{route}", to_json(body)))
        status, text = call.answer
        try:
            answer: Data = checked(parse_json(text), shape if status == 200 else {"reason?": str})
        except BadInput:  # such as a Wi-Fi login page
            raise SyncFailed(_FOR_STATUS.get(status, _UNREACHABLE)) from None
        if status == 200:
            return answer
        words = _FOR_REASON.get(answer.get("reason", "")) or _FOR_STATUS.get(status, _UNREACHABLE)
        if words is _DELETED and (state := self.state) and state.secret == body.get("secret"):
            self.leave()
            self._records.notices.append(
                say("The server's copy has been deleted, so sync is off. Your games are still here.")
            )
        raise SyncFailed(words)


def _request(state: SyncState, texts: dict[str, str]) -> Data:
    items = {name: text for name, text in texts.items() if text}
    return {"secret": state.secret, "cursor": state.cursor, "items": items}
