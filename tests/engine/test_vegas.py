import pytest

from game.engine.errors import BadInput, IllegalMove
from game.engine.links import Link, parse_link
from game.engine.moves import DRAW, Move
from game.engine.points import last_points
from game.engine.session import Session
from tests.support.games import KLONDIKE1, VEGAS1, VEGAS3, position, wandering
from tests.support.verdicts import reference_win

both_draws = pytest.mark.parametrize("rules", [VEGAS1, VEGAS3], ids=["draw 1", "draw 3"])


@both_draws
def test_the_score_is_minus_52_and_5_for_each_card_that_is_up(rules):
    scores = set()
    for seed in range(8):
        for session in wandering(rules, seed, steps=60):
            assert session.score == -52 + 5 * sum(session.position.foundations)
            scores.add(session.score)
        assert all(event.points == -52 + 5 * sum(event.position.foundations) for event in session.events)
    assert {-52, -47, -42} <= scores


@both_draws
def test_a_win_scores_208_however_long_it_took(rules):
    deal, moves = reference_win(rules)
    session = Session.dealt(rules, deal, auto_move=False)
    for move in moves:
        session.play(move)
        session.tick(1)
    assert session.won and session.score == 208


@pytest.mark.parametrize(
    ("rules", "left", "rule"),
    [
        (VEGAS1, [0] * 25, "The stock deals once only"),
        (VEGAS3, [2] * 9 + [1] * 9 + [0] * 9, "That was the last pass through the stock"),
    ],
)
def test_the_passes_run_out_and_undo_and_redo_count_them_exactly(rules, left, rule):
    session = Session.dealt(rules, 1, auto_move=False)

    def redeals_through(step):
        seen = [rules.redeals_left(session.position)]
        for _ in left[1:]:
            step()
            seen.append(rules.redeals_left(session.position))
        return seen

    assert redeals_through(lambda: session.play(DRAW)) == left
    assert redeals_through(session.undo) == left[::-1]
    assert redeals_through(session.redo) == left
    with pytest.raises(IllegalMove, match=rule):
        session.play(DRAW)
    with pytest.raises(BadInput, match=rule):
        parse_link(str(Link(rules, 1, (DRAW,) * len(left))))


def test_auto_move_leaves_the_draw_3_waste_as_it_does_in_klondike():
    at = position(stock="9C", waste="AH")
    assert list(VEGAS1.automatic_moves(at)) == [Move("AH", "F")] and not list(VEGAS3.automatic_moves(at))


def test_the_last_points_include_a_card_that_a_move_to_its_twin_frees():
    at = position("KD | 5H 4C", "KH | 5D", home=(0, 0, 4, 0))
    assert last_points(VEGAS1, at) == [(Move("4C", "2"), "Frees the 5 of hearts to go up")]
    assert [move for move, _ in last_points(VEGAS1, at.moved("4C", "2"))] == [Move("5H", "F")]
    assert not last_points(KLONDIKE1, at)
