"""Hands the early picture to the page (build/page/picture-keeper.js)."""

from typing import Literal

import pygame

from game.host.base import Caption
from game.host.browser.bridge import Bridge, PageStorage, call


class PagePictures:
    def __init__(self, page: Bridge, storage: PageStorage) -> None:
        self._page, self._storage = page, storage

    @property
    def version(self) -> int:
        return self._storage.writes

    def begin(self, is_menu: bool) -> bool:
        return bool(call(self._page, "beginPicture", is_menu))

    def add(self, layer: Literal["felt", "whole"], band: pygame.Surface, top: int) -> None:
        call(self._page, "addToPicture", layer, band._pixels_address, *band.get_size(), top)

    def finish(self, caption: Caption) -> None:
        x, y = caption.notice_at
        facts = {
            "title": caption.title,
            "theme": caption.theme,
            "controls": [
                {"id": node.id, "name": node.name, "box": node.box, "radius": radius}
                for node, radius in caption.targets
            ],
            "notice": {"x": x, "y": y},
        }
        call(self._page, "finishPicture", facts)
