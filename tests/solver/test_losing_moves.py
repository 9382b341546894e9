"""Hint, once the player has been shown that a move loses."""

from random import Random

import pytest

from game.engine.games import GAMES
from game.engine.moves import DRAW, parse_move
from game.engine.session import Session
from game.solver.hints import hints, losing_mark
from game.solver.jobs import complete
from tests.support.games import EASTHAVEN, GENERAL_GAMES, KLONDIKE1, VEGAS1, WESTCLIFF, position


def offered(rules, at, losing=()):
    return [hint.move for hint in complete(hints(rules, at, losing))]


def marks(rules, at, *moves):
    return {complete(losing_mark(rules, at, parse_move(move))) for move in moves}


@pytest.mark.parametrize("rules", [KLONDIKE1, WESTCLIFF, VEGAS1], ids=lambda rules: rules.name)
@pytest.mark.parametrize("losing", ["7H-2", "7H-3"])
def test_losing_move_is_not_offered_onto_the_twin_nor_after_a_draw(rules, losing):
    at = position("2C | 7H", "3D | 8S", "4D | 8C", stock="QD JD", width=len(rules.columns))
    for each in (at, rules.play(at, DRAW)):
        assert offered(rules, each)[0].card == "7H"
        assert all(move.card != "7H" for move in offered(rules, each, marks(rules, at, losing)))


def test_hint_does_not_draw_towards_a_card_whose_move_loses():
    at = position("2C | 6S", "3D | 8S", stock="QD 7H")
    losing = marks(KLONDIKE1, KLONDIKE1.replay(at, [DRAW, DRAW]), "7H-2")
    assert offered(KLONDIKE1, at) == [DRAW] and offered(KLONDIKE1, at, losing) == []


def test_hint_does_not_say_that_nothing_fits_when_a_losing_move_does():
    at = position("2C | 7H", "8S", *["KD"] * 8, stock="QD", width=10)
    (hint,) = complete(hints(WESTCLIFF, at, marks(WESTCLIFF, at, "7H-2")))
    assert hint == (DRAW, "What fits would lose, so deal a card")


def test_after_a_losing_row_hint_changes_what_the_row_lands_on():
    at = position("2C | 9S 8H", "3D | 9C", *["4D | KD"] * 5, stock="QD JD")
    losing = marks(EASTHAVEN, at, "D")
    assert offered(EASTHAVEN, at)[0] == DRAW and offered(EASTHAVEN, at, losing) == [parse_move("8H-2")]
    assert offered(EASTHAVEN, EASTHAVEN.play(at, parse_move("8H-2")), losing) == [DRAW]


def test_marks_are_the_same_in_every_run_so_that_a_save_can_hold_them():
    assert marks(KLONDIKE1, KLONDIKE1.deal(1), "7D-7") == {"2ebf4a01"}
    assert marks(WESTCLIFF, WESTCLIFF.deal(7), "8D-9") == {"358a1dfc"}


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_hint_never_circles_whichever_moves_it_must_leave_out(rules):
    for deal in range(1, 9):
        chance, session, seen = Random(deal), Session.dealt(rules, deal, deal % 2 == 0), set()
        while found := offered(rules, at := session.position, session.losing):
            assert at not in seen, deal
            seen.add(at)
            move = found[0]
            if can_lose(rules, at, move) and chance.random() < 0.15:
                session.losing |= marks(rules, at, str(move))
                assert move not in offered(rules, at, session.losing), deal
                seen.clear()
            else:
                session.play(move)


def can_lose(rules, at, move):
    """A move that can be taken back, or is safe, cannot."""
    if rules in GENERAL_GAMES:
        if move == DRAW or move in rules.automatic_moves(at):
            return move == DRAW
        return move.card in (*at.waste, *(c.end_run[0] for c in at.columns if c.down or c.end_run != c.up))
    if not rules.redeals:
        return True
    if not at.face_down or move in rules.automatic_moves(at):
        return False
    if move == DRAW:
        return rules.draw == 3 and len(at.waste) % 3 > 0 and bool(at.stock)
    after = rules.play(at, move)
    return after.face_down < at.face_down or after.waste != at.waste
