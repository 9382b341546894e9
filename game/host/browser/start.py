"""Where both runtimes' boot code leads, once the archive is unpacked and on the path."""

import asyncio
import sys
import traceback
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from game.host.browser.bridge import Page, call


async def play(page: Page, main: str) -> None:
    """Runs the script `main`, and tells the page of any error that ends the game."""
    try:
        await _loop_of(Path(main))
    except (Exception, SystemExit):
        call(page, "fail", traceback.format_exc())


def _loop_of(script: Path) -> Coroutine[Any, Any, None]:
    """The coroutine that the script hands to `asyncio.run`, which must not block a page."""
    handed: list[Coroutine[Any, Any, None]] = []
    run = asyncio.run
    vars(asyncio)["run"] = handed.append
    sys.argv[:] = [script.name]  # pygbag's runtime leaves its own arguments there
    try:
        exec(compile(script.read_text(encoding="utf-8"), script.name, "exec"), {"__name__": "__main__"})
    finally:
        asyncio.run = run
    return handed[0]
