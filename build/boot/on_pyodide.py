"""Starts the game on Pyodide. boot-pyodide.js runs this, once it has put the archives in place."""

import sys
import zipfile
from collections.abc import Callable
from typing import Any

ARCHIVES = {"/pygame.zip": "/pygame", "/game.zip": "/app", "/app/assets/code.zip": "/app/assets"}


def boot(page: Any) -> Callable[[], bool]:
    """Gives a function that runs the game up to its next wait, and says whether it has ended.

    The page calls it inside the display's frame: no event loop is needed, and so none of the stack
    switching that Safari lacks.
    """
    for archive, folder in ARCHIVES.items():
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(folder)
    sys.path[:0] = ["/app/assets", "/pygame"]
    from game.cli.launch import launch_in_page

    game = launch_in_page(page).__await__()
    return lambda: next(game, "over") == "over"
