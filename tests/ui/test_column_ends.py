"""Neither the dead-end panel nor a notice hides the end of a long column."""

import pytest

from game.engine.moves import COLUMNS
from game.ui.render.geometry import Box
from game.ui.scenes.table.offers import ways_out_box

LONG_DEAD_END = "game=easthaven&deal=4&moves=D,D,D,D,D"
SIZES = [(320, 480), (360, 640), (740, 360), (1280, 800)]


def ends(game):
    spots = game.table.board.spots.values()
    return list({spot.pile: spot.box for spot in spots if spot.pile in COLUMNS}.values())


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_columns_close_up_above_the_dead_end_panel_and_spread_again_when_it_goes(launch, size):
    game = launch(LONG_DEAD_END, size=size)
    panel = ways_out_box(game.table.layout)
    assert game.shows("No moves left") and not any(map(panel.overlap, ends(game)))
    assert game.touch("Close").table.board.busy
    assert any(map(panel.overlap, ends(game.settle())))


def test_they_stay_above_it_when_the_phone_is_turned(launch):
    game = launch(LONG_DEAD_END).resize((740, 360)).settle()
    assert game.shows("No moves left") and not any(map(ways_out_box(game.table.layout).overlap, ends(game)))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_notice_keeps_off_the_ends_and_stays_where_it_is(launch, size):
    game = launch(LONG_DEAD_END, size=size).tap("Close").wait(20).tap("pile:stock")
    zoom = game.app.shell.look.view.zoom
    (notice,) = (node for node in game.host.nodes if node.id.startswith("notice:"))
    box = Box(*(length / zoom for length in notice.box))
    assert not any(map(box.overlap, ends(game))) and not box.overlap(game.table.layout.toolbar)
    assert notice in game.wait(1.2).host.nodes
