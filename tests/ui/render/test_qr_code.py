from random import Random

import pygame
import zxingcpp

from game.ui.render.art.qr_code import MOST_BYTES, qr_code


def test_another_reader_reads_every_length_with_nothing_to_correct():
    chance = Random(1)
    for length in range(1, MOST_BYTES + 1):
        data = bytes(chance.choices(range(33, 127), k=length))
        [found] = zxingcpp.read_barcodes(pygame.surfarray.array3d(qr_code(data, 180)).swapaxes(0, 1))
        assert (found.bytes, found.extra["UEC"]) == (data, 1.0)
