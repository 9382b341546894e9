"""The two usual shapes of a scene: the page and the sheet."""

from abc import abstractmethod

from game.engine.phrases import say
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import GAP, Flow
from game.ui.toolkit.gestures import Gesture
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import Button

_TALLEST_LINE = 60
_TITLE_SHARE = 0.15  # of the screen's height, at most: a title does not scroll away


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
        back = Button("back", say("Back"), self.close, "chevron-left")
        widgets.round_button(canvas, header.x + 22, header.cy, back)
        top, whole = header.bottom + 4, canvas.view.whole
        window = Box(column.x - 14, top, column.w + 28, whole.bottom - top)
        flow = self._filled(canvas, column, window)
        height = flow.y + 8 + whole.bottom - safe.bottom
        if self.scroll.offset > (limit := max(height - window.h, 0)):  # the page has become shorter
            self.scroll.offset = limit
            flow = self._filled(canvas, column, window)
        self.scroll.show(canvas, flow.canvas, height, window)

    def _filled(self, canvas: Canvas, column: Box, window: Box) -> Flow:
        """With only the lines near the window: all of a long page's would not stay in the cache."""
        flow = Flow(Canvas(canvas.look), column.x, column.w, 6)
        offset = self.scroll.offset
        flow.canvas.in_sight = offset - _TALLEST_LINE, offset + window.h + _TALLEST_LINE
        self.fill(flow)
        return flow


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
        widest = self.widest_on_its_side if view.is_short else self.widest
        room = view.safe.grown(-8, -8).narrowed(widest * view.text_scale)
        words = Words(self.title, 26, theme.ink, "title")
        title = TextBlock(canvas, room.w - 76, words, tallest=max(room.h * _TITLE_SHARE, 48))
        flow = Flow(Canvas(canvas.look), room.x + 16, room.w - 32, 2)
        self.fill(flow)
        header = max(50 if view.is_short else 58, title.height + 8)
        body = flow.y - GAP + 4
        height = min(header + body + 12, room.h)
        top = room.bottom - height if view.is_narrow else room.cy - height / 2
        box = self._box = Box(room.x, top, room.w, height)
        canvas.panel(box, theme.sheet, 24, translucent(theme.ink, 30))
        middle = top + header / 2 + 2
        title.paint(Box(box.x + 18, middle, 0, 0))
        canvas.describe("heading", self.title, Box(box.x, top, box.w - 56, header), "title")
        self.scroll.show(canvas, flow.canvas, body, Box(box.x, top + header, box.w, height - header - 11.9))
        widgets.round_button(
            canvas, box.right - 30, middle, Button("close", say("Close"), self.close, "x"), filled=False
        )

    def notice_area(self, canvas: Canvas) -> Box:
        area = super().notice_area(canvas)
        return area._replace(h=self._box.y - 8 - area.y) if self._box.y - area.y > 70 else area

    def gesture(self, gesture: Gesture) -> None:
        if gesture.kind == "tap" and not self._box.holds(gesture.at) and self.nav.arrived:
            self.close()
