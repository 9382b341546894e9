"""Tells the host what is on screen, for screen readers, the keyboard and browser tests."""

from collections import Counter
from collections.abc import Iterable

from game.host.base import Host, Node
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.scene import Scene


class Overlay:
    def __init__(self, host: Host, focus: Focus) -> None:
        self._host, self._focus = host, focus
        self._published: tuple[Canvas, ...] = ()
        self._waited = False

    def publish(self, scene: Scene, notices: Canvas, can_go_back: bool, in_motion: bool) -> None:
        canvases = (scene.canvas, notices)
        if canvases != self._published and not scene.scroll.moving:
            # The frame that starts a motion has work enough, so this waits for the next.
            self._waited = in_motion and not self._waited and bool(self._published)
            if self._waited:
                return
            self._published = canvases
            elements = scene.canvas.elements + notices.elements
            self._host.publish(scene.title, nodes_of(elements, notices.view.zoom), can_go_back)
        if self._focus.has_moved:  # only now that the host has the node
            self._focus.has_moved = False
            self._host.focus(self._focus.id)


def nodes_of(elements: Iterable[Element], zoom: float) -> list[Node]:
    nodes, seen = [], Counter[str]()
    for e in elements:
        x, y, w, h = e.box
        node = f"{e.id}:{seen[e.id]}" if e.id in seen else e.id  # the same words may stand twice
        seen[e.id] = seen.get(e.id, 0) + 1
        box = (x * zoom, y * zoom, w * zoom, h * zoom)
        disabled = e.disabled or e.in_flight
        scrolls = e.window is not None
        nodes.append(
            Node(node, e.role, e.name, box, e.card, e.pile, e.on, disabled, e.share, e.picks_file, scrolls)
        )
    return nodes
