"""The table of daily puzzles, and how a player stands with each puzzle."""

from datetime import date, timedelta
from random import Random

import pytest

from game.engine.moves import DRAW, parse_moves
from game.player.attempts import AttemptId
from game.player.daily_deals import FIRST_DAY
from game.player.daily_puzzles import daily_puzzle, table_line, table_path
from game.player.puzzles import PuzzleResult
from game.solver.jobs import complete
from game.solver.puzzles import answer, is_for_good
from game.solver.rescue import way_out
from tests.reference import referee
from tests.support.claims import Claims
from tests.support.cli import complaint, output, records
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, KLONDIKE3, WESTCLIFF
from tests.support.samples import sample
from tests.support.verdicts import verdict
from tools import puzzle_table

LINES = table_path().read_text().splitlines()
MINE, LOST = AttemptId(DAY, "klondike1", 1, 7), parse_moves("7D-7,KH-1,AD-4")


def test_no_deal_comes_again_for_three_years():
    assert len({tuple(line.split()[:2]) for line in LINES}) == len(LINES) > 3 * 366
    assert daily_puzzle(FIRST_DAY + timedelta(len(LINES))).moves == daily_puzzle(FIRST_DAY).moves


def test_a_puzzle_has_one_clear_answer_among_three_choices_and_a_true_reason():
    for index in Random(1).sample(range(len(LINES)), sample(6, 80)):
        _, rules, deal, moves, trap, _ = puzzle = daily_puzzle(FIRST_DAY + timedelta(index))
        assert table_line(rules, deal, (*moves, trap)) == LINES[index]
        position = puzzle.position
        assert puzzle_table.is_a_puzzle(rules, position, trap)
        line, why = complete(answer(rules, position, trap))
        win = complete(way_out(rules, position)).moves
        assert win[: len(line)] == line and referee.wins(rules.name, deal, map(str, moves + win))
        assert verdict(rules, rules.play(position, trap)) == "unwinnable"
        for sentence in why.sentences:
            Claims(rules, deal, moves, trap, win).check(sentence)


def test_the_tool_finds_the_tables_first_puzzles_again():
    for line in LINES[:2]:
        name, deal, _ = line.split()
        assert puzzle_table.puzzle_in({r.name: r for r in puzzle_table.ROTA}[name], int(deal)) == line


def test_only_free_draws_and_moves_that_have_a_way_back_can_be_taken_back():
    assert not any(is_for_good(rules, rules.deal(1), DRAW) for rules in (KLONDIKE1, KLONDIKE3))
    assert is_for_good(WESTCLIFF, WESTCLIFF.deal(1), DRAW) and is_for_good(
        KLONDIKE1, KLONDIKE1.deal(1), LOST[0]
    )
    assert not is_for_good(KLONDIKE1, KLONDIKE1.replay(KLONDIKE1.deal(1), LOST), *parse_moves("AD-F"))


def test_the_command_gives_a_position_and_an_answer_that_keeps_the_win():
    (record,) = records("puzzle", "2027/1/2")
    assert record["date"] == "2027-01-02" and record["why"] in output("puzzle", "2027-01-02")
    moves = ",".join(record["moves"] + record["answer"])
    assert records("solve", record["game"], record["deal"], "--moves", moves)[0]["verdict"] == "winnable"
    assert records("puzzle")[0]["date"] == date.today().isoformat()
    assert "no 2027-02-30" in complaint("puzzle", "2027-02-30")


def due_after(device, days):
    device.day += timedelta(days)
    return [(each.deal, each.moves, each.trap) for each in device.puzzles.due()]


def test_a_mistake_comes_back_every_few_days_until_it_is_answered_at_the_first_try():
    device, mine = Device(), [(1, LOST[:2], LOST[2])]
    device.puzzles.note_mistake(MINE, LOST)
    assert (due_after(device, 2), due_after(device, 1)) == ([], mine)
    device.puzzles.note_answer(str(MINE), False)
    device.puzzles.note_answer(str(MINE), True)
    assert (due_after(device, 2), due_after(device, 30)) == ([], mine)
    device.puzzles.note_answer(str(MINE), True)
    device.puzzles.note_mistake(MINE, LOST)
    assert due_after(device, 30) == []


def test_a_mistake_from_a_wrong_clock_does_not_wait_a_year():
    device = Device(day=DAY + timedelta(365))
    device.puzzles.note_mistake(MINE, LOST)
    assert due_after(device, -365)
    device.puzzles.note_answer(str(MINE), True)
    assert not due_after(device, 400)


def test_backups_carry_puzzles_and_an_old_one_undoes_nothing():
    one, other = Device(), Device()
    one.puzzles.note_mistake(MINE, LOST)
    one.puzzles.note_answer("2026-12-01", False)
    old = one.file()
    assert due_after(other.take(old), 3)
    other.puzzles.note_answer(str(MINE), True)
    other.puzzles.note_answer("2026-12-01", True)
    for device in (other.take(old), one.take(other.file())):
        assert not due_after(device, 9) and device.puzzles.result("2026-12-01") == PuzzleResult.SOLVED


def test_years_of_daily_puzzles_push_out_no_mistake():
    device = Device()
    device.puzzles.note_mistake(MINE, LOST)
    for _ in range(150):
        device.day += timedelta(1)
        device.puzzles.note_answer(device.day.isoformat(), True)
    assert due_after(device, 0) and len(device.storage.texts["puzzles"]) < 4000


@pytest.mark.parametrize("entry", ['"x":[0,1,"."]', f'"{MINE}":[0,1,"A1"]', f'"{MINE}":[0,1,"="]', '"x":[9]'])
def test_a_damaged_mistake_is_no_puzzle(entry):
    assert not Device({"puzzles": f'{{"version":1,{entry}}}'}).puzzles.due()
