"""A code or a recovery link, for another device to take."""

from abc import abstractmethod

from game.engine.phrases import say
from game.host.base import Host
from game.player.player import Player
from game.player.sync.protocol import CODE_SECONDS, CODE_USED, Invitation, format_code
from game.ui.render.art.qr_code import MOST_BYTES, qr_code
from game.ui.render.renderer import item
from game.ui.services.sharing import Sharing
from game.ui.services.sync_runner import SyncRunner
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell

_QR_SIDE, _QR_BORDER = 190, 5


class _LinkSheet(Sheet):
    widest_on_its_side = 620

    def __init__(self, shell: Shell, host: Host, sharing: Sharing, invitation: Invitation) -> None:
        super().__init__(shell)
        self._link = host.link_to(str(invitation)).encode()
        self._share = sharing.link_button("share-link", say("Share the link"), "share-2", str(invitation))

    @abstractmethod
    def fill_words(self, flow: Flow) -> None: ...

    def fill(self, flow: Flow) -> None:
        if len(self._link) > MOST_BYTES:
            self._fill_rest(flow)
        else:
            flow.split(self._fill_qr_code, self._fill_rest, share=0.37)

    def _fill_rest(self, flow: Flow) -> None:
        self.fill_words(flow)
        flow.buttons(self._share)

    def _fill_qr_code(self, flow: Flow) -> None:
        canvas, box = flow.canvas, flow.take(_QR_SIDE).narrowed(_QR_SIDE)
        canvas.panel(box, (255, 255, 255), 14)
        x, y, side, _ = canvas.rect(box.grown(-_QR_BORDER, -_QR_BORDER))
        canvas.items.append(item(qr_code(self._link, side), x, y))
        canvas.describe("image", say("A QR code that holds the link"), box, "qr")


class CodeSheet(_LinkSheet):
    title = say("Your code")

    def __init__(
        self, shell: Shell, host: Host, sharing: Sharing, sync: SyncRunner, player: Player, code: str
    ) -> None:
        super().__init__(shell, host, sharing, Invitation("join", code))
        self._sync, self._code, self._now = sync, format_code(code), player.now
        self._code_tag = sync.client.code_tag
        self._ends = self._now() + CODE_SECONDS - 2  # the server began to count a little sooner

    def update(self) -> float:
        self._sync.keep_up()
        code_tag = self._sync.client.code_tag
        if code_tag == CODE_USED:
            self._close_saying(say("Your other device has taken the code."))
        elif code_tag != self._code_tag or self._now() >= self._ends or not self._sync.is_on:
            self._close_saying(say("That code can no longer be used."))
        return min(super().update(), 5)

    def _close_saying(self, words: str) -> None:
        self.nav.pop()
        self.shell.notices.news(words)

    def fill_words(self, flow: Flow) -> None:
        canvas, box = flow.canvas, flow.take(44, 6)
        canvas.text(self._code, box.cx, box.cy, 36, canvas.theme.accent, "title", "centre", box.w)
        canvas.describe("text", self._code, box, "code")
        words = say(
            "Scan this with the other device. Or there, open Settings, then Play on another device, then "
            "Enter a code. It works once, within ten minutes."
        )
        flow.text(words, 14, muted=True)


class RecoverySheet(_LinkSheet):
    title = say("Recovery link")

    def __init__(self, shell: Shell, host: Host, sharing: Sharing, secret: str) -> None:
        super().__init__(shell, host, sharing, Invitation("recover", secret))

    def fill_words(self, flow: Flow) -> None:
        words = say(
            "This link brings your games back to a browser that has lost them. Keep it somewhere safe: "
            "whoever has it can see and change your games."
        )
        flow.text(words, 15)
