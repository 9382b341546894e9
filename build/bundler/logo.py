"""Reads an owner's logo."""

from pathlib import Path

import pygame
from PIL import Image, ImageFile, ImageOps

from bundler.images import as_image
from game.engine.errors import BadInput, quoted

_SIDE = 1024  # no use of it is larger
_LARGEST_FILE = 10_000_000


def read_logo(path: Path) -> Image.Image:
    """Cut close to what shows of it. An SVG is drawn here, so that no script in it reaches the site."""
    name = quoted(str(path), 200)
    if not path.is_file():
        raise BadInput(f"there is no file {name}. Give its path from the folder of this file")
    if path.stat().st_size > _LARGEST_FILE:
        raise BadInput(
            f"{name} is larger than {_LARGEST_FILE // 10**6} MB. Save it smaller: {_SIDE} pixels are enough"
        )
    try:
        if path.suffix.lower() == ".svg":
            image = as_image(pygame.image.load_sized_svg(path, (_SIDE, _SIDE)))
        else:
            with Image.open(path) as opened:
                image = _as_rgba(opened)
    except (OSError, ValueError, Image.DecompressionBombError, pygame.error):
        raise BadInput(f"{name} cannot be read as a PNG, JPEG, WebP or SVG picture. Save it as one") from None
    if not (shown := image.getbbox()):
        raise BadInput(f"{name} shows nothing (text in an SVG is not drawn). Save it as a PNG")
    image = image.crop(shown)
    image.thumbnail((_SIDE, _SIDE))
    return image


def _as_rgba(opened: ImageFile.ImageFile) -> Image.Image:
    """Pillow's own conversion clips deep greys to white, and takes a PNG's transparent colour for 8-bit."""
    stored_as = opened.tile[0][3] if opened.format == "PNG" and opened.tile else ""
    image = ImageOps.exif_transpose(opened)
    clear = image.info.get("transparency")
    if image.mode in ("I", "F"):
        raise ValueError("Nothing says which value is white")
    if image.mode.startswith("I;16"):
        deep, levels = image.convert("I"), range(2**16)
        grey = deep.point([level >> 8 for level in levels], "L")
        alpha = deep.point([0 if level == clear else 255 for level in levels], "L")
        return Image.merge("RGBA", (grey, grey, grey, alpha))
    if clear and stored_as == "RGB;16B":
        image.info["transparency"] = tuple(sample >> 8 for sample in clear)
    elif clear and stored_as in ("L;2", "L;4"):
        image.info["transparency"] = clear * 255 // (3 if stored_as == "L;2" else 15)
    return image.convert("RGBA")
