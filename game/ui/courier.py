"""Takes daily results to the server, one at a time, and tries again later when it cannot."""

import json

from game.host.base import Host, Pending, Reply
from game.player.player import Player
from game.player.saves import Slot
from game.ui.scene import FOREVER

_FIRST_PAUSE, _LONGEST_PAUSE = 20.0, 600.0
_REFUSALS = (400, 413, 422)  # any other answer may come from a proxy or a wrong address, and is no verdict


def route(server: str, slot: Slot) -> str:
    return f"{server.rstrip('/')}/api/daily/{slot.day}/{slot.rules.name}"


class Courier:
    def __init__(self, host: Host, player: Player) -> None:
        self._host, self._player = host, player
        self._sending: tuple[Slot, Pending[Reply]] | None = None
        self._due, self._pause = 0.0, _FIRST_PAUSE
        self.failure: Reply | None = None  # of the last try, if it failed
        self.receipts: dict[Slot, Reply] = {}  # the server's last word on each result

    def hurry(self) -> None:
        self._due, self._pause, self.failure = 0.0, _FIRST_PAUSE, None

    def update(self) -> float:
        """Says how long until the next try."""
        now = self._host.now()
        if self._sending and (reply := self._sending[1].answer):
            self._settle(self._sending[0], reply, now)
        if not self._sending and self._due <= now:
            self._send_next(now)
        return FOREVER if self._sending else self._due - now

    def _send_next(self, now: float) -> None:
        wanted = self._host.server and self._player.settings.value.send_times
        if not wanted or not (waiting := self._player.dailies.waiting()):
            self._due = now + FOREVER
            return
        slot, result = waiting[-1], self._player.dailies.result(waiting[-1])
        assert result
        body = {
            "player": result.player or self._player.identity(),
            "moves": result.moves.split(),
            "seconds": result.seconds,
            "rescued": False,
        }
        self._sending = slot, self._host.request(route(self._host.server, slot), json.dumps(body))

    def _settle(self, slot: Slot, reply: Reply, now: float) -> None:
        self._sending = None
        taken = reply.status == 200 and '"players"' in reply.text  # a Wi-Fi login page says 200 too
        if taken or reply.status in _REFUSALS:
            is_crowded = '"address-limit"' in reply.text
            self._player.dailies.settle(slot, "ranked" if taken else "crowded" if is_crowded else "refused")
            self.receipts[slot] = reply
            self.hurry()
        else:
            self.failure, self._due = reply, now + self._pause
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)
