"""A setting that is chosen by its picture."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.engine.phrases import say
from game.ui.render.geometry import Box
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.flow import Flow

TILE_GAP = 8
_MOST_ACROSS = 5


class Previews(NamedTuple):
    setting: str
    heading: str
    titles: Mapping[str, str]
    paint: Callable[[Canvas, Box, str], None]

    def fill(self, flow: Flow, chosen: str, change: Callable[..., None], height: float = 66) -> None:
        canvas = flow.canvas
        theme = flow.canvas.theme
        growth = flow.canvas.growth(13)
        flow.heading(self.heading)
        every_key = list(self.titles)
        rows = flow.rows(every_key, lambda key: canvas.measure(self.titles[key], 12, "bold"), TILE_GAP)
        if len(rows[0]) > _MOST_ACROSS:
            half = (len(self.titles) + 1) // 2
            rows = [every_key[:half], every_key[half:]]
        for keys in rows:
            cells = flow.take(height + 22 + growth, 6).across(len(rows[0]), TILE_GAP)
            for cell, key in zip(cells, keys, strict=False):
                box = cell._replace(h=height)
                on = key == chosen
                title = self.titles[key]
                self.paint(canvas, box, key)
                if on:
                    canvas.glow(box, 14, theme.accent, 6)
                colour = theme.accent if on else theme.muted
                canvas.text(
                    title, cell.cx, cell.bottom - 8 - growth / 2, 13, colour, "bold", "centre", cell.w
                )
                option = f"option:{self.setting}:{key or 'automatic'}"
                choose = partial(change, **{self.setting: key})
                name = say("{label}: {value}", label=self.heading, value=title)
                canvas.add(Element(option, "option", name, box, choose, 14, on))
