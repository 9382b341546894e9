"""Where the parts of the menu go."""

from typing import NamedTuple

from game.ui.render.geometry import Box
from game.ui.toolkit.widgets import BAR

_TILE, _LOW_TILE, _GAP, _CONTINUE = 126, 98, 10, 50


class MenuLayout(NamedTuple):
    title: Box
    tiles: list[Box]  # the daily deal's, then one for each family of games
    resume: Box | None  # None if it is not wanted, or there is no room
    bar: Box


def lay_out_menu(safe: Box, tiles: int, with_resume: bool) -> MenuLayout:
    arrange = _side_by_side if safe.w > safe.h * 1.25 else _in_a_column
    return arrange(safe, tiles, with_resume)


def _in_a_column(safe: Box, count: int, with_resume: bool) -> MenuLayout:
    room = safe.grown(-14, -max(6, (safe.h - 760) / 2)).narrowed(440)
    room, bar = _cut(room, BAR)
    room, resume = _cut(room, _CONTINUE) if with_resume and room.h >= 450 else (room, None)
    title, tiles = _cut(room, min(count * (_TILE + _GAP) - _GAP, room.h - 60))
    return MenuLayout(title, tiles.down(count, _GAP), resume, bar)


def _side_by_side(safe: Box, count: int, with_resume: bool) -> MenuLayout:
    room = safe.grown(-14, -max(10, (safe.h - 420) / 2)).narrowed(900)
    left, right = room.across(2, 14 if safe.h < 500 else 40)
    left, bar = _cut(left, BAR)
    if right.h >= count * (_LOW_TILE + _GAP) - _GAP:
        tiles = right.down(count, _GAP)
    else:
        left, daily = _cut(left, _LOW_TILE + 8)
        tiles = [daily, *right.down(count - 1, _GAP)]
    title, resume = _cut(left, _CONTINUE) if with_resume and left.h >= 100 else (left, None)
    return MenuLayout(title, tiles, resume, bar)


def _cut(box: Box, height: float) -> tuple[Box, Box]:
    """What is left of the box, and a piece from its foot."""
    return box._replace(h=box.h - height - _GAP), Box(box.x, box.bottom - height, box.w, height)
