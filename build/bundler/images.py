"""Between pygame's surfaces, Pillow's images and files."""

import io
from typing import Any

import pygame
from PIL import Image

from game.ui.render.art.surfaces import Colour

_OPTIONS: dict[str, dict[str, Any]] = {
    "png": {"optimize": True},
    "webp": {"quality": 82, "method": 2},
    "jpeg": {"quality": 82},
}


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def encoded(image: Image.Image, kind: str) -> bytes:
    (image.convert("RGB") if kind == "jpeg" else image).save(file := io.BytesIO(), kind, **_OPTIONS[kind])
    return file.getvalue()


def css(colour: Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"
