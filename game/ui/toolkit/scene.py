"""What every scene is, and what the toolkit gives it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pygame import Surface
from pygame.event import Event

from game.host.site import Site
from game.ui.render.geometry import Box, Point
from game.ui.render.look import Look
from game.ui.render.renderer import Item
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.chores import Chores
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.gestures import SLIP, Gesture, Grip
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.searches import Searches
from game.ui.toolkit.timestep import FOREVER


class Navigator(Protocol):
    @property
    def top(self) -> "Scene": ...

    @property
    def arrived(self) -> bool:
        """Whether the top scene has finished sliding in."""

    def push(self, scene: "Scene") -> None: ...

    def replace(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def home(self) -> None:
        """Back to the first scene."""


@dataclass
class Shell:
    nav: Navigator
    notices: Notices
    focus: Focus
    chores: Chores
    announce: Callable[[str], None]  # to a screen reader
    site: Site
    # The app renews these in each frame.
    look: Look
    now: float
    animations_off: bool = False  # by the settings, or because the system asks for reduced motion
    taps_twice: bool = False  # the player may do so by accident, and even slowly


class Scene(ABC):
    title = ""
    is_sheet = False  # it lies over the scene beneath
    slides_in = True
    shows_cards = False  # a sheet that is part of play, so the clock runs on
    is_still = False  # it is only painted for a picture, which cannot know a running clock's time

    def __init__(self, shell: Shell) -> None:
        self.shell, self.nav = shell, shell.nav
        self.scroll = Scroll()
        self.searches = Searches()  # which work only while this scene is on top
        self.has_begun_motion = False  # in this frame, in which nothing has got anywhere yet
        self._canvas: Canvas | None = None

    @abstractmethod
    def compose(self, canvas: Canvas) -> None:
        """Says what is on screen and what each control does. Called again after `refresh`."""

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.look is not self.shell.look:
            canvas = Canvas(self.shell.look)
            self.compose(canvas)
            self._canvas = canvas
        return self._canvas

    @property
    def is_on_top(self) -> bool:
        return self.nav.top is self

    def refresh(self) -> None:
        self._canvas = None

    def press(self, element: Element | None) -> None:
        if element and element.action and not element.disabled:
            element.action()
            self.refresh()

    def control_at(self, point: Point) -> Element | None:
        elements = reversed(self.canvas.elements)
        return next((each for each in elements if each.action and not each.card and each.holds(point)), None)

    def scroll_by(self, distance: float) -> None:
        self.scroll.by(distance)
        self.refresh()

    def work(self, seconds: float) -> None:
        self.searches.work(seconds, self.shell.now, lambda: self.is_on_top)

    def entered(self) -> None:
        """It came to the top of the stack, for the first time or again."""
        self.refresh()

    def covered(self) -> None:
        """It is no longer on top."""
        self.scroll.stop()

    def step(self) -> None:
        """One fixed step of time has passed."""
        if self.scroll.moving:
            self.scroll.step()
            self.refresh()

    def update(self) -> float:
        """Once a frame. Says for how long nothing will change unless the player acts."""
        return 0 if self.scroll.moving else FOREVER

    def background(self) -> Surface:
        return self.shell.look.felt()

    def items(self, ahead: float) -> list[Item]:
        """What to draw, `ahead` seconds after the last step."""
        return self.canvas.items

    def notice_area(self, canvas: Canvas) -> Box:
        """Notices stack up from the foot of this box, given the scene as it is composed now."""
        return canvas.view.safe.grown(-12, -16)

    def gesture(self, gesture: Gesture) -> None:
        """A gesture that no control took."""
        return None

    def grip_at(self, point: Point) -> Grip:
        return "control" if (element := self.control_at(point)) and element.is_control else ""

    def is_slip(self, drop: Gesture, element: Element | None) -> bool:
        """Whether a drag, from that control if from any, was only an unsteady tap."""
        return drop.stray <= SLIP or bool(element and element.holds(drop.at))

    def repeats(self, element: Element) -> bool:
        """Whether a double click presses that control twice."""
        return True

    def right_click(self, point: Point, element: Element | None) -> None:
        return None

    def slid_off(self, element: Element, to: Point) -> None:
        """A press on a control was let go outside it."""
        return None

    def shortcut(self, event: Event) -> str:
        """The id of the button that the key stands for. If that is disabled or absent, nothing happens."""
        return ""

    def key(self, event: Event) -> bool:
        """Whether the scene took a key that stands for no button."""
        return False

    def take_file(self, data: bytes | None) -> bool:
        """Whether the scene took a file that was chosen or dropped. None is one that could not be read."""
        return False

    def close(self) -> None:
        """Back, Escape, or the scene's own way out."""
        self.nav.pop()
