"""What the game asks of the platform that it runs on. Lengths are CSS pixels unless a name says otherwise."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

import pygame

from game.host.site import Site
from game.player.storage import Storage

T = TypeVar("T")

# `Host.events` gives pygame's own QUIT, KEYDOWN (key, mod, unicode), MOUSEWHEEL (precise_y, in notches of
# about 40 pixels), MOUSEBUTTONDOWN, MOUSEMOTION and MOUSEBUTTONUP (pos, in CSS pixels) and FINGERDOWN,
# FINGERMOTION and FINGERUP (finger_id; x and y from 0 to 1), and these:
POINTER_CANCEL = pygame.USEREVENT + 1  # finger_id, or None for every pointer: a touch was taken away
ACTIVATE = pygame.USEREVENT + 2  # node: its element was pressed by a key or by assistive technology
FOCUS = pygame.USEREVENT + 3  # node ("" for none): its element took the keyboard's focus
BACK = pygame.USEREVENT + 4  # the phone's Back button
OPEN_LINK = pygame.USEREVENT + 5  # fragment, and fresh: True if a host page asks for a new game
STORAGE_CHANGED = pygame.USEREVENT + 6  # another tab wrote, or may have
SHARED = pygame.USEREVENT + 7  # outcome: "shared", "copied", "cancelled" or "failed"
REPAINT = pygame.USEREVENT + 8  # what was on the screen is lost
# name, and data: the file's bytes, cut off just past LARGEST_FILE, or None if it could not be read
FILE_CHOSEN = pygame.USEREVENT + 9
LEAVING = pygame.USEREVENT + 10  # the game is being hidden or closed, so this frame may be its last
RETURNED = pygame.USEREVENT + 11  # the player has come back to it from another tab, window or app

LARGEST_FILE = 8_000_000  # bytes

AdOutcome = Literal["viewed", "dismissed", "unavailable"]
InstallWay = Literal["prompt", "share sheet", ""]
Role = Literal["button", "switch", "option", "heading", "text", "image", "pile"]

# What a page does within a press, as a browser may refuse it a frame later. What it opens is in `share`.
InTap = Literal["", "pick file", "share file", "show ad", "open site", "open link"]


class Viewport(NamedTuple):
    width: float
    height: float
    ratio: float = 1.0  # device pixels to one CSS pixel
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # the unsafe top, right, bottom and left
    page_zoom: float = 1.0  # the browser's, which is already a part of the three above
    text_scale: float = 1.0  # how much larger than usual the system wants text


class Node(NamedTuple):
    """A control, card, pile or text, as screen readers and browser tests find it."""

    id: str
    role: Role  # an "option" is one of several choices; a "pile" only marks a place
    name: str
    box: tuple[float, float, float, float]  # x, y, width, height
    card: str = ""
    pile: str = ""
    on: bool = False  # of a switch or an option
    disabled: bool = False
    share: str = ""  # to be shared when this is pressed: a link's fragment, and on a second line any words
    in_tap: InTap = ""
    scrolls: bool = False  # it is in a part of the screen that is too long to fit
    language: str = ""  # of its name, where that need not be the one on show
    more: tuple[bool, bool] = (False, False)  # its part of the screen can be scrolled further up; and down


class Target(NamedTuple):
    """What a tap on a picture can press."""

    node: Node
    radius: float


class Caption(NamedTuple):
    """What a host must know of a picture of the game, to show it before the game runs."""

    title: str
    theme: str
    targets: Sequence[Target]
    notice_at: tuple[float, float]  # the middle of the foot of a notice


class PictureStore(Protocol):
    """Keeps one picture of the screen on which the next visit will open."""

    @property
    def version(self) -> int:
        """Grows with each of our own writes to storage."""

    def begin(self, is_menu: bool) -> bool:
        """Starts a picture of what is stored now, and for the menu of today. False if none is needed."""

    def add(self, layer: Literal["felt", "whole"], band: pygame.Surface, top: int) -> None:
        """A band across the screen, from that row down: first bare, and then with all that lies on it.

        What is not added again stays as it was in the picture before.
        """

    def finish(self, caption: Caption) -> None: ...


class Reply(NamedTuple):
    status: int  # 0 if no answer came
    text: str


@dataclass
class Pending(Generic[T]):
    """An answer that the host fills in later, before some frame."""

    answer: T | None = None


class Host(ABC):
    storage: Storage
    viewport: Viewport  # as of the last call to `events`, as are the next three
    screen: pygame.Surface  # the viewport in device pixels
    in_view: bool = True
    reduced_motion: bool = False
    server: str = ""  # the address of the daily server, if there is one
    server_is_typed: bool = False  # by the player, and not given by a site
    offers_sync: bool = True  # unless the server has said otherwise
    embedded: bool = False
    site: Site = Site()
    asked_felt: str = ""  # by the page that embeds the game: "#b45309"
    asked_language: str = ""  # by a flag, or by the link that the page was opened with
    system_languages: Sequence[str] = ()  # the best liked first, as the system writes them
    time_locale = ""  # the locale for dates, where a system sets it apart from its language
    # Only where LEAVING always comes in time, and other windows hear of each write as it is made.
    saves_can_wait: bool = False
    can_fill_screen: bool = False  # in a frame, where the browser allows it
    fills_screen: bool = False
    can_vibrate: bool = False
    can_share: bool = False  # links; words can always be shared
    can_pick_file: bool = False  # if not, a file is dropped on the window, or taken from `downloads`
    storage_expires: bool = False  # in Safari, outside a Home Screen app
    storage_is_fleeting: bool = False  # in a frame whose storage ends with the browser
    shares_files: bool = False  # `save_file` only holds the file, for a node that shares it
    pictures: PictureStore | None = None  # where starting is slow enough to want one

    @abstractmethod
    def events(self) -> list[pygame.event.Event]:
        """Starts a frame: brings the attributes and pending answers up to date, and gives the input."""

    @abstractmethod
    def present(self, areas: Sequence[pygame.Rect]) -> None:
        """Shows these parts of `screen`, in device pixels."""

    @abstractmethod
    async def next_frame(self, idle: float) -> None:
        """Waits for the display's next frame, and up to `idle` seconds more while nothing happens."""

    @abstractmethod
    def now(self) -> float:
        """Seconds spent in view, as of this frame: this clock stands still while the game is hidden."""

    @abstractmethod
    def today(self) -> date:
        """The player's local date."""

    @abstractmethod
    def seconds_to_midnight(self) -> float:
        """Until the next local date."""

    @abstractmethod
    def request(self, url: str, body: str | None = None) -> Pending[Reply]:
        """A GET, or with a body a POST of JSON. Never blocks, and is always answered in the end."""

    @abstractmethod
    def send_on_leaving(self, request: tuple[str, str] | None) -> None:
        """An address and a body to POST, once, as the player leaves the game. It outdates the one before."""

    @abstractmethod
    def link_to(self, fragment: str) -> str:
        """The game's address with that after its "#", where it `can_share` links."""

    def fetch_language(self, code: str) -> Pending[bool]:
        """Says whether that language's files are now among the assets. Always answered in the end."""
        return Pending(True)

    def show_language(self, code: str) -> None:
        """Tells which language is on show."""
        return None

    def request_ad(self) -> Pending[bool] | None:
        """Asks whether an ad is ready, which may never be answered. None if the site has no ads."""
        return None

    def show_ad(self) -> Pending[AdOutcome]:
        """Called at a press, once `request_ad` was answered with True."""
        raise NotImplementedError

    def set_ad_sound(self, is_on: bool) -> None:
        """Tells the site's ads whether the player wants sound. Called when this changes."""
        return None

    @abstractmethod
    def share(self, what: str) -> None:
        """Called with a node's `share` when it was pressed. Ends in a SHARED event."""

    def save_file(self, name: str, text: str) -> Path | None:
        """Puts a file among the player's downloads, and gives its path where that is known.

        Raises StorageError.
        """
        raise NotImplementedError

    def pick_file(self) -> None:
        """Called when a node that picks a file was pressed. A choice ends in a FILE_CHOSEN event."""
        return None

    def downloads(self, pattern: str) -> list[Path]:
        """The player's downloaded files with such a name, the newest first, where they can be listed."""
        return []

    def choose_file(self, path: Path) -> None:
        """Reads one of `downloads`. Ends in a FILE_CHOSEN event."""
        return None

    def toggle_full_screen(self) -> None:
        """Called at a press, and only if it `can_fill_screen`."""
        return None

    def install_way(self) -> InstallWay:
        """How the game could now become an app: at our asking, through an iPhone's share sheet, or not."""
        return ""

    def install(self) -> None:
        """Called at a press. The browser then asks the player itself."""
        return None

    def protect_storage(self) -> None:
        """Asks that storage is not cleared to make room. Called once there is something to lose."""
        return None

    @abstractmethod
    def play_sound(self, path: Path) -> None: ...

    def load_sound(self, path: Path) -> None:
        """Ahead of its first use, where that would be slow."""
        return None

    def keep_awake(self, is_wanted: bool) -> None:
        """Keeps the screen from dimming or locking, where that is allowed. Called when this changes."""
        return None

    def vibrate(self, milliseconds: int) -> None:
        return None

    def publish(self, title: str, nodes: Sequence[Node], can_go_back: bool) -> None:
        """Names the screen and lists what is on it, in reading order. Called when any of it changes."""
        return None

    def focus(self, node: str) -> None:
        """Moves the keyboard's focus, if the game has it."""
        return None

    def announce(self, text: str) -> None:
        """Tells a screen reader."""
        return None

    def emit(self, name: Literal["ready", "move", "won"], detail: dict[str, object]) -> None:
        """Tells the page that embeds the game."""
        return None

    def keep_clock(self, key: str, game_id: str, seconds: float | None) -> None:
        """A game's clock now runs on from `seconds`, or with None has stopped.

        A host whose loop can be halted without warning stores {"id": game_id, "seconds": ...} under
        `key` as it goes out of view.
        """
        return None

    def report(self, trace: str) -> None:
        """Logs an unexpected error for a developer."""
        return None

    def close(self) -> None:
        return None
