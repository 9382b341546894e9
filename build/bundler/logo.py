"""Reads an owner's logo."""

from pathlib import Path

import pygame
from PIL import Image, ImageOps

from bundler.images import as_image
from game.engine.errors import BadInput, quoted

_SIDE = 1024  # no use of it is larger
_LARGEST_FILE = 10_000_000


def read_logo(path: Path) -> Image.Image:
    """Cut close to what shows of it. An SVG is drawn here, so that no script in it reaches the site."""
    name = quoted(str(path), 200)
    if not path.is_file():
        raise BadInput(f"there is no file {name}")
    if path.stat().st_size > _LARGEST_FILE:
        raise BadInput(f"{name} is larger than {_LARGEST_FILE // 10**6} MB")
    try:
        if path.suffix.lower() == ".svg":
            image = as_image(pygame.image.load_sized_svg(path, (_SIDE, _SIDE)))
        else:
            with Image.open(path) as opened:
                image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError, pygame.error):
        raise BadInput(f"{name} cannot be read as a PNG, JPEG, WebP or SVG picture") from None
    if not (shown := image.getbbox()):
        raise BadInput(f"{name} shows nothing (text in an SVG is not drawn)")
    image = image.crop(shown)
    image.thumbnail((_SIDE, _SIDE))
    return image
