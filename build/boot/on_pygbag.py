# Starts the game on pygbag's runtime, which runs this from the page's own text. It must be ASCII.
import asyncio
import json
import platform
import sys
import traceback
import zipfile

# The runtime installs the wheel when it sees this line, and asks PyPI for any name that fails here.
import pygame  # noqa: F401

# Or it would look for another program in the page's address.
PyConfig.user_site_directory = 1  # type: ignore[name-defined]  # noqa: F821


async def boot() -> None:
    page = platform.window.solitaire  # type: ignore[attr-defined]
    try:
        async with platform.fopen(page.archive, "rb") as packed:  # type: ignore[attr-defined]
            zipfile.ZipFile(packed).extractall("/app")
        sys.path.insert(0, "/app/assets")
        while not page.isOpen():
            await asyncio.sleep(0)
        __import__("game.cli.launch")  # no import statement, which the runtime might scan
        await sys.modules["game.cli.launch"].launch_in_page(page)
    except Exception:
        page.call(json.dumps(["fail", traceback.format_exc()]))


asyncio.run(boot())  # pygbag's own, which only schedules it
