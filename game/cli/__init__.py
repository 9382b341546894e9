"""The command line. The browser imports this package too, so nothing is imported until it is needed."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words:
        from game.cli.commands import run

        run(words)
    else:
        from game.cli.launch import launch

        launch()
