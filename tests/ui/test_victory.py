"""The screen of a win."""

import pygame
import pytest

from game.engine.moves import format_moves
from game.ui.board.celebrations.cascade import Cascade
from game.ui.board.celebrations.ring import Ring
from game.ui.render.geometry import Box
from tests.support.games import WESTCLIFF
from tests.support.storage import winning_line

DEAL = "game=westcliff-strict&deal=42"


def win(game):
    """Up to the first frame of the celebration."""
    game.set(speed="off").play_to_finish().set(speed="fast").touch("Finish")
    for _ in range(600):
        if game.frame().host.title == "You won":
            return game
    raise AssertionError("no win")


def ivory_share(game):
    screen = game.host.screen
    return pygame.mask.from_threshold(screen, (253, 250, 242), (14, 14, 20)).count() / (
        screen.width * screen.height
    )


@pytest.mark.parametrize(("wins", "kind"), [(1, Cascade), (2, Ring)])
def test_the_celebrations_take_turns_stay_bright_and_leave_no_stale_pixel(launch, wins, kind):
    game = launch(DEAL)
    for _ in range(wins - 1):
        game.set(speed="off").win().restart(DEAL)
    renderer = win(game).app.stage._renderer
    assert isinstance(game.app.scene._show.celebration, kind)
    for _ in range(8):
        whole = game.wait(0.7).app.scene.background().copy()
        whole.blits(renderer._items)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(game.host.screen, "RGB")
    assert game.shows("You won") and game.shows("New game") and ivory_share(game.settle()) > 0.1


@pytest.mark.parametrize("size", [(320, 480), (390, 844), (480, 320), (740, 300), (1440, 900)], ids=str)
def test_the_result_lies_beside_the_ring_with_every_button_in_reach(launch, size):
    line = winning_line(WESTCLIFF, WESTCLIFF.deal(42))
    game = launch(f"{DEAL}&moves={format_moves(line, ',')}", size=size, can_share=True).tap("Result")
    middle, screen = Box(*game.node("You won").box), Box(0, 0, *size)
    ring = middle.grown(middle.w * 0.35, middle.h * 0.35)
    assert ring.clipped(screen) == pytest.approx(ring) and ring.w > 170
    for name in "New game", "Main menu", "Review", "Share deal", "Close":
        box = Box(*game.node(name).box)
        assert (
            min(box.w, box.h) >= 43.9 and not box.overlap(ring) and box.clipped(screen) == pytest.approx(box)
        )


def test_a_personal_best_is_marked_but_not_a_first_win_or_a_slower_one(launch):
    game = launch(DEAL).set(speed="off").play("D").wait(100).win()
    assert game.shows("First win") and not game.shows("best") and not game.shows("yet")
    assert game.restart(DEAL).play("D").wait(50).win().shows("Personal best") and game.shows("best time yet")
    assert not game.restart(DEAL).play("D D D").tap("Undo").wait(70).win().shows("best time")


def test_review_opens_from_a_win_and_comes_back_to_it(launch):
    game = launch(DEAL).set(speed="off").win().tap("Review")
    assert game.host.title == "Review" and game.tap("Close Review").host.title == "You won"
    assert game.tap("Close", "Undo").host.title == "Westcliff Strict" and not game.session.won
