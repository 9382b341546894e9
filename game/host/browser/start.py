"""What both runtimes' boot code leads to, once the archive is unpacked and on the path."""

import traceback
from collections.abc import Awaitable

from game.host.browser.bridge import Bridge, call


async def play(page: Bridge, game: Awaitable[None]) -> None:
    """Runs the game, and tells the page of any error that ends it."""
    try:
        await game
    except (Exception, SystemExit):
        call(page, "fail", traceback.format_exc())
