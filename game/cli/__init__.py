"""The command line. The browser starts here too, so nothing is imported until it is needed."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    """Exits only on failure: in the browser, the game is still running after this returns."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words:
        from game.cli.commands import run

        run(words)
    else:
        from game.cli.launch import launch

        launch()
