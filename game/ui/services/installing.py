"""The one offer to install the game as an app."""

from game.engine.phrases import say
from game.host.base import Host
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


def offer_to_install(shell: Shell, host: Host) -> None:
    def install() -> None:
        shell.nav.pop()
        host.install()

    words = say("It gets an icon of its own, and opens without the browser's bars. Your games come along.")
    answers = (
        Button("decline", say("No thanks"), shell.nav.pop),
        Button("install", say("Install"), install, "download", primary=True),
    )
    shell.nav.push(Dialog(shell, say("Install the game?"), words, *answers))
