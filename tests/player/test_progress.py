"""Wins by level, by date and without help."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.engine.moves import DRAW
from game.player.player import Player
from game.player.progress import DAYS
from game.player.saves import Slot
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, KLONDIKE3, WESTCLIFF
from tests.support.storage import draw, give_up, win, win_daily


def figures(player, rules=WESTCLIFF):
    return player.statistics.progress.figures(rules)


def hinted(player, game):
    game.session.helped = True
    player.keep(game)
    return game


def test_wins_count_by_level_and_help_and_on_the_day_that_their_game_was_begun():
    player = Device()
    win(player, player.library.start(WESTCLIFF, 42, "easy"))
    late = hinted(player, draw(player, player.library.start(WESTCLIFF, 42, "unknown")))
    player.day = date(2027, 1, 2)
    win(player, late)
    give_up(player, [5], WESTCLIFF)
    assert figures(player)[:3] == (DAY, {"easy": 1, "unrated": 1}, 1)
    assert figures(player).days == [(DAY, 2, 2), (player.day, 1, 0)]
    assert figures(player).months == [(date(2026, 12, 1), 2, 2), (date(2027, 1, 1), 1, 0)]


def test_only_the_latest_days_are_kept_and_the_months_hold_the_rest():
    player = Device()
    for _ in range(DAYS + 5):
        give_up(player, [5], WESTCLIFF).day += timedelta(1)
    assert (
        len(figures(player).days) == DAYS and sum(each.played for each in figures(player).months) == DAYS + 5
    )


def test_old_statistics_carry_over_with_no_new_figure_and_an_old_game_is_not_called_unaided():
    player = Device(
        {path.stem: path.read_text() for path in (Path(__file__).parent / "fixtures/v1").iterdir()}
    )
    assert player.statistics.tally(KLONDIKE3).won == 1
    assert figures(player, KLONDIKE3) == (None, {}, 0, {}, [], [])
    win(player, player.library.load(Slot(KLONDIKE1)))
    assert figures(player, KLONDIKE1) == (DAY, {"unrated": 1}, 0, {}, [], [])


def by_restarting_a_daily(player, other):
    return player.library.restart_daily(
        hinted(player, player.library.start_daily(WESTCLIFF, DAY, again=False))
    )


def in_a_stale_window(player, other):
    stale = draw(player, player.library.start(WESTCLIFF, 42))
    hinted(other, other.library.load(stale.slot))
    return stale


def after_a_stale_windows_move(player, other):
    return player.library.load(draw(player, in_a_stale_window(player, other)).slot)


def once_it_was_shelved(player, other):
    stale = in_a_stale_window(player, other)
    other.library.start(WESTCLIFF, 5)
    return player.library.load(draw(player, stale).slot)


def by_an_older_fork(player, other):
    ours = player.library.start(WESTCLIFF, 42)
    theirs = other.library.load(ours.slot)
    draw(player, ours)
    theirs.session.play(next(move for move in WESTCLIFF.legal_moves(theirs.session.position) if move != DRAW))
    other.keep(theirs)
    hinted(other, theirs)
    return player.library.bring_back(ours.slot, player.library.earlier(ours.slot)[0].id)


@pytest.mark.parametrize(
    "way",
    [
        by_restarting_a_daily,
        in_a_stale_window,
        after_a_stale_windows_move,
        once_it_was_shelved,
        by_an_older_fork,
    ],
)
def test_help_is_not_forgotten(way):
    player = Device()
    win(player, way(player, Player(player.storage, lambda: DAY)))
    assert (figures(player).wins.total(), figures(player).unaided) == (1, 0)
    assert not player.past_games()[0].unaided


def test_backups_add_each_device_once_and_bring_back_what_was_reset():
    phone, laptop = Device(), Device()
    win_daily(phone, WESTCLIFF, DAY)
    laptop.note_finding(draw(laptop, laptop.library.start(WESTCLIFF, 5)), "luck")
    for _ in range(2):
        laptop.take(phone.take(laptop.file()).file())
    assert figures(phone) == figures(laptop) and figures(phone)[2:5] == (1, {"luck": 1}, [(DAY, 2, 1)])
    phone.note_finding(phone.library.load(Slot(WESTCLIFF)), "luck")
    phone.statistics.reset()
    assert figures(phone).since is None and len(phone.past_games()) == 1
    assert figures(phone.take(laptop.file())) == figures(laptop)


def test_a_reset_in_an_earlier_release_clears_them_too():
    player = Device()
    win_daily(player, WESTCLIFF, DAY)
    player.storage.texts["statistics"] = json.dumps({"version": 1, "era": 2, "games": {}})
    assert figures(player).since is None and figures(Device().take(player.file())).since is None
    assert figures(give_up(player, [5], WESTCLIFF)).days == [(DAY, 1, 0)]
