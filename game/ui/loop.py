"""The only asynchronous code in the game: it waits for the host's next frame."""

from game.engine.links import Link
from game.host.base import Host
from game.ui.app import App


async def run(host: Host, link: Link | None = None) -> None:
    app = App(host, link)
    try:
        while app.running:
            await host.next_frame(app.frame())
    finally:
        app.pause_clock()
        host.close()
