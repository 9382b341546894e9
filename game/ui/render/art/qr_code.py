"""A QR code for a link: byte mode, error correction L and mask 0, in the six smallest sizes."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, cycle, islice, product
from typing import NamedTuple, TypeAlias

from pygame import Surface

from game.ui.render.art.surfaces import opaque

_Modules: TypeAlias = dict[tuple[int, int], bool]  # whether the one at (x, y) is dark


class _Version(NamedTuple):
    side: int
    blocks: int
    data: int  # bytes in each block
    checks: int  # and its error correction


_VERSIONS = (
    _Version(21, 1, 19, 7),
    _Version(25, 1, 34, 10),
    _Version(29, 1, 55, 15),
    _Version(33, 1, 80, 20),
    _Version(37, 1, 108, 26),
    _Version(41, 2, 68, 18),
)
MOST_BYTES = 134
_FORMAT = "111011111000100"  # the standard's word for level L with mask 0
_MARGIN = 3  # modules. The standard's fourth is for the panel that it lies on to give.


@lru_cache(maxsize=1)
def qr_code(data: bytes, pixels: int) -> Surface:
    """A white square with that side. Every module is a whole number of pixels."""
    version = next(each for each in _VERSIONS if len(data) + 2 <= each.blocks * each.data)
    modules = _fixed_modules(version.side)
    bits = chain("".join(f"{byte:08b}" for byte in _codewords(data, version)), cycle("0"))
    for x, y in _zigzag(version.side):
        if (x, y) not in modules:
            modules[x, y] = (next(bits) == "1") != ((x + y) % 2 == 0)
    step = max(pixels // (version.side + 2 * _MARGIN), 1)
    corner = (pixels - step * version.side) // 2
    image = opaque(pixels, pixels)
    image.fill((255, 255, 255))
    for (x, y), is_dark in modules.items():
        if is_dark:
            image.fill((0, 0, 0), (corner + x * step, corner + y * step, step, step))
    return image


def _codewords(data: bytes, version: _Version) -> list[int]:
    # Four bits of mode and eight of length come first, and four zero bits last.
    message = bytes.fromhex(f"4{len(data):02x}{data.hex()}0")
    padded = chain(message, cycle(b"\xec\x11"))
    blocks = [list(islice(padded, version.data)) for _ in range(version.blocks)]
    checks = [_reed_solomon(block, version.checks) for block in blocks]
    return [*chain(*zip(*blocks, strict=True)), *chain(*zip(*checks, strict=True))]


def _reed_solomon(block: list[int], count: int) -> list[int]:
    """What is left when the block is divided by the polynomial whose roots are the first powers of 2."""
    divisor, root = [1], 1
    for _ in range(count):
        divisor = [a ^ _times(b, root) for a, b in zip([*divisor, 0], [0, *divisor], strict=True)]
        root = _times(root, 2)
    rest = [*block, *[0] * count]
    for start in range(len(block)):
        factor = rest[start]
        for place, term in enumerate(divisor, start):
            rest[place] ^= _times(term, factor)
    return rest[-count:]


def _times(a: int, b: int) -> int:
    """In the field of 256 that QR codes use."""
    total = 0
    while b:
        if b & 1:
            total ^= a
        a, b = a << 1, b >> 1
        if a & 0x100:
            a ^= 0x11D
    return total


def _fixed_modules(side: int) -> _Modules:
    modules: _Modules = {}

    def rings(x: int, y: int, darks: str) -> None:
        """From the middle outwards."""
        for dx, dy in product(range(1 - len(darks), len(darks)), repeat=2):
            if 0 <= x + dx < side and 0 <= y + dy < side:
                modules[x + dx, y + dy] = darks[max(abs(dx), abs(dy))] == "1"

    for place in range(side):
        modules[6, place] = modules[place, 6] = place % 2 == 0
    for x, y in ((3, 3), (side - 4, 3), (3, side - 4)):
        rings(x, y, "11010")
    if side > _VERSIONS[0].side:
        rings(side - 7, side - 7, "101")
    round_corner = [(x, 8) for x in (0, 1, 2, 3, 4, 5, 7, 8)] + [(8, y) for y in (7, 5, 4, 3, 2, 1, 0)]
    apart = [(8, side - 1 - up) for up in range(7)] + [(x, 8) for x in range(side - 8, side)]
    for bit, one, other in zip(_FORMAT, round_corner, apart, strict=True):
        modules[one] = modules[other] = bit == "1"
    modules[8, side - 8] = True
    return modules


def _zigzag(side: int) -> Iterator[tuple[int, int]]:
    """Up and down pairs of columns, from the right. Column 6 holds no data."""
    rows = range(side)
    for right in (*range(side - 1, 6, -2), 5, 3, 1):
        rows = rows[::-1]
        for y in rows:
            yield right, y
            yield right - 1, y
