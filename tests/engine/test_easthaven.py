import pytest

from game.engine.errors import IllegalMove
from game.engine.events import Cause, RowDealt, events_of
from game.engine.moves import DRAW, Move
from game.engine.session import Session
from game.engine.taps import tap_refusal, tap_targets
from tests.support.games import EASTHAVEN, position


def test_the_stock_deals_four_rows_of_seven_then_three_cards_and_no_more():
    session = Session.dealt(EASTHAVEN, 1, auto_move=False)
    stock = session.position.stock
    for _ in range(5):
        session.play(DRAW)
    rows = [event.cards for event in session.events if isinstance(event, RowDealt)]
    assert rows == [stock[start : start + 7] for start in range(0, 31, 7)] and not session.position.waste
    with pytest.raises(IllegalMove, match="deals once only"):
        session.play(DRAW)
    session.undo(5)
    assert session.position == EASTHAVEN.deal(1)


def test_a_row_reaches_empty_columns_too():
    before = position("", "9C | 5H", stock="KD 2S 7C")
    after = EASTHAVEN.play(before, DRAW)
    assert after == position("KD", "9C | 5H 2S", "7C")
    assert events_of(before, DRAW, after, Cause.HAND) == [RowDealt(after, Cause.HAND, ("KD", "2S", "7C"))]


def test_only_the_run_at_the_end_of_a_column_moves_or_answers_a_tap():
    at = position("9H 8S 5H 4C", "TS", "6S")
    assert EASTHAVEN.movable(at) == ("5H", "4C", "TS", "6S")
    assert tap_targets(EASTHAVEN, at, "5H") == ["3", "4"] and tap_targets(EASTHAVEN, at, "9H") == []
    assert tap_refusal(EASTHAVEN, at, "9H") == "Only the run at the end of a column moves"


def test_auto_move_takes_an_ace_that_a_row_brings_but_none_that_it_covers():
    at = EASTHAVEN.play(position("AH", "5C", stock="9D AS"), DRAW)
    assert list(EASTHAVEN.automatic_moves(at)) == [Move("AS", "F")]


@pytest.mark.parametrize(("column", "offered"), [("KS QH", True), ("QH KS", False)])
def test_finish_waits_until_every_column_is_one_run(column, offered):
    assert EASTHAVEN.can_finish(position(column, "KH", home=(13, 13, 11, 12))) is offered
