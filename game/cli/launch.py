"""Opens the host and starts the loop. With `__init__`, this is all of `cli` that the browser runs."""

import asyncio
import os
import sys
from pathlib import Path

from game.engine.links import Link


def launch(
    link: Link | None = None,
    size: tuple[int, int] | None = None,
    data_dir: Path | None = None,
    server: str | None = None,
) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.host import HostError, open_host
    from game.ui.loop import run

    try:
        host = open_host(size, data_dir, server)
    except HostError as error:
        sys.exit(f"pocket-solitaire: {error}")
    # In the browser this only schedules the task, so nothing may be cleaned up after it.
    asyncio.run(run(host, link))
