"""Opens the host and starts the loop. With `__init__`, this is all of `cli` that the browser runs."""

import asyncio
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.links import Link
from game.host import HostError, open_host

if TYPE_CHECKING:
    from game.host.browser.bridge import Bridge


def launch(
    link: Link | None = None,
    size: tuple[int, int] | None = None,
    data_dir: Path | None = None,
    server: str | None = None,
    language: str = "",
) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.loop import run

    try:
        host = open_host(size, data_dir, server)
    except HostError as error:
        sys.exit(f"pocket-solitaire: {error}")
    host.asked_language = language
    asyncio.run(run(host, link))


async def launch_in_page(page: "Bridge") -> None:
    """The entry for build/boot/. A page must never be blocked, so its boot code awaits this."""
    from game.host.browser.start import play
    from game.ui.loop import run

    await play(page, run(open_host(size=None, data_dir=None, server=None)))
