"""Keeps notices off the ends of the columns."""

from functools import reduce

from game.ui.board.board import Board
from game.ui.render.geometry import Box
from game.ui.render.look import Look
from game.ui.scenes.table.clear_places import NEVER, Obstacle, clearest_place, hidden_by, obstacles_of
from game.ui.toolkit.notices import Notices


class NoticePlace:
    """They stand on the floor unless cards are there, and once placed move only to get out of the way."""

    def __init__(self, notices: Notices, board: Board) -> None:
        self._notices, self._board = notices, board
        self._area: Box | None = None
        self._floor: Box | None = None
        self._chosen_for: object = None

    def area(self, look: Look, felt: Box, floor: Box, taken: list[Box]) -> Box:
        """`taken` is where the table's own panels and lights are."""
        if floor != self._floor or not self._area:
            self._floor = self._area = floor
        lines = self._notices.canvas(look, self._area).elements
        if not lines:
            self._area, self._chosen_for = floor, None
        elif self._chosen_for != (
            subject := ([line.name for line in lines], look, self._board.position, floor, taken)
        ):
            self._chosen_for = subject
            box = reduce(Box.union, (line.box for line in lines))
            obstacles = obstacles_of(self._board.spots) + [Obstacle(each, NEVER) for each in taken]
            if hidden_by(box, obstacles) or box.y < felt.y:
                place = clearest_place(box, felt, obstacles).box
                self._area = self._area.moved(place.x - box.x, place.y - box.y)
        return self._area
