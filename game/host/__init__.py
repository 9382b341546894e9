"""What the desktop and the browser each provide. Only this package knows which of them it is on."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.host.errors import HostError

if TYPE_CHECKING:
    from game.host.base import Host

__all__ = ["HostError", "open_host"]


def open_host(size: tuple[int, int] | None, data_dir: Path | None, server: str | None) -> "Host":
    """The host for this platform. In a browser the page decides all three arguments."""
    if sys.platform == "emscripten":
        from game.host.browser import BrowserHost

        return BrowserHost.of_this_page()
    else:
        from game.host.desktop import DesktopHost

        return DesktopHost(size, data_dir, server)
