"""Reads a JPEG or a PNG as a card's back.

SDL would decode a picture of any size, and would leave a phone's photo on its side. So we read its header.
"""

import struct
from pathlib import Path
from typing import NamedTuple

import pygame

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.host.base import LARGEST_FILE
from game.player.own_back import SIDES
from game.ui.render.art.own_picture import covering

MOST_MEGAPIXELS = 25
_LONGEST_SIDE = 20_000
_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}  # the markers of a JPEG that give its size
# By Exif's orientation: whether to mirror it, and then how far to turn it anticlockwise.
_UPRIGHTING = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}


class _Header(NamedTuple):
    width: int
    height: int
    orientation: int = 1


def read_picture(data: bytes) -> bytes:
    """Raises BadInput, with a whole sentence for the player."""
    if len(data) > LARGEST_FILE:
        raise BadInput(say("The file is larger than {size} MB.", size=LARGEST_FILE // 10**6))
    try:
        width, height, orientation = _header(data)
        if width * height > MOST_MEGAPIXELS * 10**6 or max(width, height) > _LONGEST_SIDE:
            raise BadInput(
                say("The picture is too large: the most is {size} megapixels.", size=MOST_MEGAPIXELS)
            )
        picture = _decoded(data)
    except (struct.error, pygame.error):
        raise BadInput(say("The picture is damaged or incomplete.")) from None
    except OSError:
        raise BadInput(say("The file could not be read.")) from None
    is_mirrored, degrees = _UPRIGHTING.get(orientation, (False, 0))
    small = covering(picture, (SIDES[1], SIDES[0]) if degrees % 180 else SIDES)
    return pygame.image.tobytes(
        pygame.transform.rotate(pygame.transform.flip(small, is_mirrored, False), degrees), "RGB"
    )


def _decoded(data: bytes) -> pygame.Surface:
    """In a browser, pygame reads a picture only from a file."""
    from tempfile import TemporaryDirectory  # slow to import

    with TemporaryDirectory() as folder:
        path = Path(folder, "picture")
        path.write_bytes(data)
        return pygame.image.load(path)


def _header(data: bytes) -> _Header:
    if data.startswith(b"\x89PNG"):
        return _png_header(data)
    if not data.startswith(b"\xff\xd8"):
        raise BadInput(say("The file is not a JPEG or PNG picture."))
    at, orientation = 2, 1
    for _ in range(1000):  # no camera writes so many segments
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return _Header(width, height, orientation)
        if data[at + 4 : at + 10] == b"Exif\0\0":
            orientation = _orientation(data[at + 10 : at + 2 + length])
        at += 1 if marker == 0xFF else 2 + length  # a marker may be padded
    raise struct.error


def _png_header(data: bytes) -> _Header:
    """It must be whole, since SDL reads on past the end of a cut file for minutes."""
    at, kind = 8, b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        at += length + 12
    if at > len(data):
        raise struct.error
    return _Header(*struct.unpack_from(">II", data, 16))


def _orientation(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, start)
        fields = struct.iter_unpack(f"{order}H6xH2x", exif[start + 2 : start + 2 + 12 * count])
        return int(dict(fields).get(0x0112, 1))
    except struct.error:  # the picture itself may be sound
        return 1
