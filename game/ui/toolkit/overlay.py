"""Tells the host what is on screen and what has happened, for screen readers, the keyboard and tests."""

from collections.abc import Callable, Container, Iterable

from game.host.base import Host, Node
from game.ui.render.look import Look
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.chores import Chores
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.scene import Scene


class Overlay:
    def __init__(self, host: Host, focus: Focus, chores: Chores, look: Callable[[], Look]) -> None:
        self._host, self._focus, self._chores, self._look = host, focus, chores, look
        self._latest: tuple[Canvas, ...] = ()
        self._more = False, False
        self._unspoken: list[str] = []
        self._offers_ad: Scene | None = None  # as last published

    def announce(self, text: str) -> None:
        self._unspoken.append(text)
        self._chores.add("announce", self._speak)

    def follow(self, scene: Scene, notices: Canvas, can_go_back: bool) -> None:
        """Once a frame. The host hears of a change when there is time, unless the keyboard needs it now."""
        is_first, canvas = not self._latest, scene.canvas
        # The page around an embedded game takes the swipes that a list has no room for, so it must know.
        more = scene.scroll.more
        is_urgent, self._more = self._host.embedded and more != self._more, more
        # A page starts an ad at a press without asking, so that button must not outlast its scene.
        is_urgent |= self._offers_ad not in (None, scene)
        if is_urgent or (self._latest != (canvas, notices) and not scene.scroll.moving):
            self._latest, title = (canvas, notices), scene.title

            def publish() -> None:
                nodes = nodes_of(canvas.elements + notices.elements, canvas.look, canvas.in_flight)
                nodes = [node._replace(more=more) if node.scrolls else node for node in nodes]
                self._offers_ad = scene if any(node.in_tap == "show ad" for node in nodes) else None
                self._host.publish(canvas.look.translate(title), nodes, can_go_back)

            self._chores.add("publish", publish)
        if is_first or is_urgent or self._focus.by_keyboard:
            self._chores.finish("publish")
        if self._focus.has_moved:  # only now that the host has the node
            self._focus.has_moved = False
            self._host.focus(self._focus.id)

    def _speak(self) -> None:
        unspoken, self._unspoken = self._unspoken, []
        for text in unspoken:
            self._host.announce(self._look().translate(text))


def nodes_of(elements: Iterable[Element], look: Look, in_flight: Container[str] = ()) -> list[Node]:
    nodes, seen = [], dict[str, int]()
    for element in elements:
        node = element.node(look)
        if element.card in in_flight:
            node = node._replace(disabled=True)
        if count := seen.get(node.id):  # the same words may stand twice
            node = node._replace(id=f"{node.id}:{count}")
        seen[element.id] = (count or 0) + 1
        nodes.append(node)
    return nodes
