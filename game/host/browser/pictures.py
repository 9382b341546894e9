"""Hands the early picture to the page (build/page/picture-keeper.js)."""

from typing import Literal

import pygame

from game.host.base import Caption
from game.host.browser.bridge import Page, PageStorage, call


class PagePictures:
    def __init__(self, page: Page, storage: PageStorage) -> None:
        self._page, self._storage = page, storage

    @property
    def version(self) -> int:
        return self._storage.writes

    def begin(self, clock_key: str) -> bool:
        return bool(call(self._page, "beginPicture", clock_key))

    def add(self, layer: Literal["felt", "whole"], band: pygame.Surface, top: int) -> None:
        call(self._page, "addToPicture", layer, band._pixels_address, *band.get_size(), top)

    def finish(self, caption: Caption) -> None:
        x, y = caption.notice_at
        clock = caption.clock
        facts = {
            "title": caption.title,
            "theme": caption.theme,
            "controls": [
                {"id": node.id, "name": node.name, "box": node.box, "radius": radius}
                for node, radius in caption.targets
            ],
            "notice": {"x": x, "y": y},
            "clock": clock and {"id": clock.game_id, "seconds": clock.seconds, **clock.gap._asdict()},
        }
        call(self._page, "finishPicture", facts)
