import pytest
from pygame import Surface

from game.ui.render.art.shapes import use_format


@pytest.fixture(autouse=True)
def _usual_format():
    use_format(Surface((1, 1), 0, 32))
