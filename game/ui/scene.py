"""What every scene has, and the two usual shapes of one: the page and the sheet."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pygame import Surface
from pygame.event import Event

from game.solver.jobs import Job, Steps
from game.ui import widgets
from game.ui.canvas import Canvas, Element
from game.ui.flow import GAP, Flow
from game.ui.geometry import Box, Point
from game.ui.gestures import Gesture
from game.ui.renderer import Item
from game.ui.scroll import Scroll
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")

FOREVER = 3600.0


class Search(NamedTuple):
    job: Job[Any]
    then: Callable[[Any], object]
    deadline: float
    otherwise: object


class Scene(ABC):
    title = ""
    is_sheet = False  # it lies over the scene beneath
    dimming = 150  # how much a sheet darkens that scene, of 255
    shows_cards = False  # a sheet that is part of play, so the clock runs on

    def __init__(self, app: "App") -> None:
        self.app = app
        self.scroll = Scroll()
        self.searches: dict[str, Search] = {}
        self._canvas: Canvas | None = None

    @abstractmethod
    def compose(self, canvas: Canvas) -> None:
        """Says what is on screen and what each control does. Called again after `refresh`."""

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.look is not self.app.look:
            canvas = Canvas(self.app.look)
            self.compose(canvas)
            self._canvas = canvas
        return self._canvas

    def refresh(self) -> None:
        self._canvas = None

    def search(
        self,
        name: str,
        steps: Steps[T],
        then: Callable[[T], object],
        seconds: float = FOREVER,
        otherwise: T | None = None,
    ) -> None:
        """Works between frames while this scene is on top, in place of any search of that name.

        `then` gets the answer, or `otherwise` if the seconds run out first.
        """
        self.searches[name] = Search(Job(steps), then, self.app.now + seconds, otherwise)

    def work(self, seconds: float) -> None:
        """Gives the searches their slice of this frame, the latest first."""
        until = perf_counter() + seconds
        for name in reversed(list(self.searches)):
            if not (search := self.searches.get(name)) or self is not self.app.scene:
                continue  # the answer to another has made it needless
            done = search.job.run(until - perf_counter())
            if done or (search.otherwise is not None and self.app.now >= search.deadline):
                del self.searches[name]
                search.then(search.job.result if done else search.otherwise)

    def entered(self) -> None:
        """It came to the top of the stack, for the first time or again."""
        self.refresh()

    def covered(self) -> None:
        """It is no longer on top."""
        self.scroll.stop()

    def removed(self) -> None:
        return None

    def step(self) -> None:
        """One fixed step of time has passed."""
        if self.scroll.moving:
            self.scroll.step()
            self.refresh()

    def update(self) -> float:
        """Once a frame. Says for how long nothing will change unless the player acts."""
        return 0 if self.scroll.moving else FOREVER

    def background(self) -> Surface:
        return self.app.look.felt(self.app.host.screen)

    def items(self, ahead: float) -> list[Item]:
        """What to draw, `ahead` seconds after the last step."""
        return self.canvas.items

    def notice_area(self, canvas: Canvas) -> Box:
        """Notices stack up from the foot of this box, given the scene as it is composed now."""
        return canvas.view.safe.grown(-12, -16)

    def gesture(self, gesture: Gesture) -> None:
        """A gesture that no control took."""
        return None

    def slid_off(self, element: Element, to: Point) -> None:
        """A press on a control was let go outside it."""
        return None

    def key(self, event: Event) -> bool:
        """Whether the scene took the key."""
        return False

    def close(self) -> None:
        """Back, Escape, or the scene's own way out."""
        self.app.pop()


class Page(Scene):
    """A whole screen, with a title and a body that scrolls."""

    widest = 560

    @abstractmethod
    def fill(self, flow: Flow) -> None: ...

    def compose(self, canvas: Canvas) -> None:
        safe = canvas.view.safe
        column = safe.grown(-14, 0).narrowed(760 if canvas.view.is_short else self.widest)
        header = Box(column.x, safe.y + 6, column.w, 48)
        canvas.text(self.title, header.cx, header.cy, 28, canvas.theme.ink, "title", "centre", header.w - 100)
        canvas.describe("heading", self.title, header.grown(-50, 0), "title")
        self.way_out(canvas, header)
        flow = Flow(Canvas(canvas.look), column.x, column.w, 6)
        self.fill(flow)
        top, whole = header.bottom + 4, canvas.view.whole
        window = Box(column.x - 14, top, column.w + 28, whole.bottom - top)
        self.scroll.show(canvas, flow.canvas, flow.y + 8 + whole.bottom - safe.bottom, window)

    def way_out(self, canvas: Canvas, header: Box) -> None:
        widgets.round_button(canvas, header.x + 22, header.cy, Button("Back", self.close, "chevron-left"))


class Sheet(Scene):
    """A card that rises over the scene beneath: under the thumb on a phone, in the middle elsewhere."""

    is_sheet = True
    widest = 420
    widest_on_its_side = 420
    _box = Box(0, 0, 0, 0)

    @abstractmethod
    def fill(self, flow: Flow) -> None: ...

    def compose(self, canvas: Canvas) -> None:
        view, theme = canvas.view, canvas.theme
        room = view.safe.grown(-8, -8).narrowed(self.widest_on_its_side if view.is_short else self.widest)
        flow = Flow(Canvas(canvas.look), room.x + 16, room.w - 32, 2)
        self.fill(flow)
        header, body = 50 if view.is_short else 58, flow.y - GAP + 4
        height = min(header + body + 12, room.h)
        top = room.bottom - height if view.is_narrow else room.cy - height / 2
        box = self._box = Box(room.x, top, room.w, height)
        canvas.panel(box, theme.sheet, 24, (*theme.ink[:3], 30))
        middle = top + header / 2 + 2
        canvas.text(self.title, box.x + 18, middle, 26, theme.ink, "title", within=box.w - 76)
        canvas.describe("heading", self.title, Box(box.x, top, box.w - 56, header), "title")
        self.scroll.show(canvas, flow.canvas, body, Box(box.x, top + header, box.w, height - header - 11.9))
        widgets.round_button(canvas, box.right - 30, middle, Button("Close", self.close, "x"), filled=False)

    def notice_area(self, canvas: Canvas) -> Box:
        area = super().notice_area(canvas)
        return area._replace(h=self._box.y - 8 - area.y) if self._box.y - area.y > 70 else area

    def gesture(self, gesture: Gesture) -> None:
        if gesture.kind == "tap" and not self._box.holds(gesture.at) and self.app.stage.arrived:
            self.close()
