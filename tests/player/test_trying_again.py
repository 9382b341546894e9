"""What Review does to a player's data: its finding, and "Try again from here"."""

from game.engine.links import Link
from game.engine.moves import DRAW
from game.player.saves import Slot, decode, encode
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, WESTCLIFF
from tests.support.storage import draw, win, win_daily


def copy_of(game):
    return decode(encode(game))


def test_a_finding_counts_once_and_changes_no_other_statistic():
    player = Device()
    game = draw(player, player.library.start(KLONDIKE1, 42), 3)
    before = player.statistics.tally(KLONDIKE1)
    for cause in "luck", "luck", "mistake":
        player.note_finding(copy_of(game), cause)
        player.library.start(KLONDIKE1, 5)
    assert player.statistics.progress.figures(KLONDIKE1).causes == {"luck": 1}
    assert player.statistics.tally(KLONDIKE1) == before


def test_the_game_on_the_table_goes_on_rescued_and_is_played_and_won_once():
    player = Device()
    game = copy_of(draw(player, player.library.start(WESTCLIFF, 42), 5))
    game.session.losing.add("a move")
    again = player.try_again(game, 0)
    stored = player.library.load(again.slot).session
    assert stored.position == game.session.history[0] and stored.losing == {"a move"}
    assert stored.rescued and stored.helped and not player.library.earlier(again.slot)
    win(player, player.try_again(copy_of(win(player, again)), 0))
    assert player.figures() == (1, 1, 100)
    assert player.statistics.progress.figures(WESTCLIFF).unaided == 0


def test_a_won_game_is_tried_again_from_before_its_end():
    player = Device()
    game = win(player, player.library.start(WESTCLIFF, 42))
    assert not player.try_again(game, len(game.session.history) - 1).session.won


def test_a_won_daily_keeps_its_result_and_a_live_one_loses_its_rank():
    player = Device()
    won = win_daily(player, WESTCLIFF, DAY)
    result = player.dailies.result(won.slot)
    win(player, player.try_again(won, 1), 50)
    assert player.dailies.result(won.slot) == result and player.figures() == (1, 1, 100)
    live = draw(player, player.library.start_daily(KLONDIKE1, DAY, again=False), 2)
    live.session.tick(30)
    win(player, player.try_again(copy_of(live), 0))
    assert player.dailies.result(Slot(KLONDIKE1, DAY))[:3] == (130, True, "rescued")


def test_a_game_from_a_shared_position_stays_out_of_the_statistics():
    player = Device()
    game = draw(player, player.library.open_link(Link(WESTCLIFF, 42, (DRAW,)), 42))
    player.note_finding(game, "mistake")
    win(player, player.try_again(game, 0))
    assert player.figures() == (0, 0, 0) and not player.statistics.progress.figures(WESTCLIFF).since
