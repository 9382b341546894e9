from game.engine.moves import format_moves
from tests.support.cli import complaint, output, records
from tests.support.games import KLONDIKE3, WESTCLIFF
from tests.support.lost_games import hasty_game
from tests.support.verdicts import reference_win


def test_review_names_the_move_and_a_better_one_that_solve_confirms():
    moves = list(map(str, hasty_game(KLONDIKE3, 3).moves))
    [found] = records("review", "klondike3", 3, "--moves", ",".join(moves))
    before = moves[: found["lost_at"] - 1]

    def verdict(last):
        return records("solve", "klondike3", 3, "--moves", ",".join([*before, last]))[0]["verdict"]

    assert (verdict(moves[len(before)]), verdict(found["better"])) == ("unwinnable", "winnable")
    assert (found["certain"], found["cause"]) == (True, "mistake")
    assert found["counts"]["played"] < found["counts"]["other"] <= found["counts"]["layouts"]
    assert "lost by move 86 (7C-7): a mistake" in output("review", "Klondike", 3, 3, "--moves", *moves)


def test_review_blames_no_move_where_none_is_to_blame():
    deal, win = reference_win(WESTCLIFF)
    cases = {
        ("klondike3", 2, "--moves", "D"): (0, True),
        ("klondike3", 42): (None, True),
        ("westcliff-strict", deal, "--moves", format_moves(win), "--seconds", "0.05"): (None, True),
        ("klondike3", 817, "--seconds", "0.001"): (None, False),
    }
    for words, expected in cases.items():
        [found] = records("review", *words)
        assert (found["lost_at"], found["certain"], found["better"], found["cause"]) == (
            *expected,
            None,
            None,
        )


def test_review_refuses_an_illegal_move_by_its_number():
    assert "Move 2 (KS-F) is not legal" in complaint("review", "klondike1", 1, "--moves", "D,KS-F")
