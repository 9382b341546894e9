"""A progress bar that stays below the output, on a terminal only."""

import shutil
import sys
import time
from typing import Self

_WIDTH = 24
_SECONDS_BETWEEN_DRAWS = 0.1


class ProgressBar:
    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._wanted = total > 1 and sys.stderr and sys.stderr.isatty()
        self._shown = ""
        self._began = self._drawn_at = time.monotonic()

    def __enter__(self) -> Self:
        self._draw()
        return self

    def __exit__(self, *_: object) -> None:
        self._erase()

    def print(self, text: str) -> None:
        """Prints one item's output, and counts the item as done."""
        if sys.stdout and sys.stdout.isatty():
            self._erase()
        print(text, flush=True)
        self._done += 1
        if not self._shown or time.monotonic() - self._drawn_at > _SECONDS_BETWEEN_DRAWS:
            self._draw()

    def _draw(self) -> None:
        if not self._wanted:
            return
        self._drawn_at = time.monotonic()
        bar = ("#" * (_WIDTH * self._done // self._total)).ljust(_WIDTH, "-")
        text = f"[{bar}] {self._done}/{self._total}"
        if self._done:
            left = (self._drawn_at - self._began) / self._done * (self._total - self._done)
            text += f", {left:.0f} s left"
        # A line that wrapped could not be erased.
        self._shown = text.ljust(len(self._shown))[: shutil.get_terminal_size().columns - 1]
        print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)

    def _erase(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""
