"""The list of past games: what enters it, what it holds, and how it gives way."""

import json
from datetime import timedelta
from random import Random

import pytest

from game.engine.errors import BadInput
from game.engine.games import GAMES
from game.engine.links import Link
from game.engine.moves import DRAW
from game.engine.session import Action, Session
from game.player.packed_actions import pack, unpack
from game.player.past_games import MOST_CHARACTERS, MOST_GAMES, PAST_KEY
from game.player.saves import Game, Slot, encode
from game.player.slots import DAILY_SAVE_DAYS
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, KLONDIKE3, VEGAS1, WESTCLIFF, mutations, wandering
from tests.support.storage import Killed, draw, give_up, win, win_daily


def rows(player):
    return [(each.deal, each.won) for each in player.past_games()]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_packed_actions_unpack_whole_and_damaged_ones_are_read_or_refused(rules):
    *_, session = wandering(rules, 1, steps=80)
    actions = [*encode(Game(session))["actions"], "rescue D KS-10 D", "finish AC-F 2C-F"]
    line = pack(actions)
    assert unpack(line) == actions
    for text in mutations(line, 1, 40):
        try:
            assert pack(unpack(text)) == text
        except BadInput:
            continue


def test_a_game_enters_when_it_is_won_or_left_after_a_move_of_the_players():
    player = Device()
    player.library.start(WESTCLIFF, 5)
    player.library.open_link(Link(WESTCLIFF, 6, (DRAW, DRAW)), 6)
    lost = draw(player, player.library.start(WESTCLIFF, 17, "hard"), 3)
    assert rows(player) == []
    win(player, player.library.start(WESTCLIFF, 42))
    assert rows(player) == [(42, True), (17, False)]
    past = player.past_games()[1]
    assert (past.ended, past.level, past.moves) == (DAY, "hard", 3)
    again = player.library.past_games.load(past)
    assert (again.id, again.session.history) == (lost.id, lost.session.history)


def test_a_game_that_is_brought_back_won_undone_and_won_again_appears_once():
    player = Device()
    first = draw(player, player.library.start(WESTCLIFF, 42))
    player.library.start(WESTCLIFF, 5)
    game = player.library.bring_back(first.slot, first.id)
    assert rows(player) == []
    game.session.undo()
    win(player, game).session.undo(9)
    player.keep(game)
    player.library.start(WESTCLIFF, 5)
    assert rows(player) == [(42, True)]
    win(player, player.library.bring_back(first.slot, first.id))
    assert [(each.deal, each.seconds) for each in player.past_games()] == [(42, 100)]


def test_an_ordinary_move_neither_reads_nor_writes_the_list_or_the_progress():
    player, keys = give_up(Device(), [1, 2]), set()
    game, read = draw(player, player.library.start(KLONDIKE1, 3)), player.storage.read
    player.storage.read = lambda key: keys.add(key) or read(key)
    draw(player, game)
    assert keys == {"statistics", game.slot.key, game.slot.clock_key}


def test_the_last_hundred_are_kept_and_the_longest_lose_only_their_moves():
    player = give_up(Device(), range(1, MOST_GAMES + 2))
    assert [deal for deal, _ in rows(player)] == list(range(MOST_GAMES + 1, 1, -1))
    session = Session(KLONDIKE3, 1, [Action("deal", ()), *[Action("move", (DRAW,))] * 10_000])
    session.clock_started = True
    for _ in range(11):
        player.records.queue.commit(lambda: player.library.past_games.add(encode(Game(session))))
    past = player.past_games()
    assert [each.has_moves for each in past] == [True] * 9 + [False] * 2 + [True] * (MOST_GAMES - 11)
    assert len(player.storage.texts[PAST_KEY]) < MOST_CHARACTERS + 20_000
    assert player.library.past_games.load(past[0]).session.move_count == 10_000


def test_an_unwon_daily_enters_when_it_is_dropped_and_never_shows_its_number():
    player = Device()
    game = player.library.restart_daily(draw(player, player.library.start_daily(WESTCLIFF, DAY, again=False)))
    assert rows(player) == []
    player.day += timedelta(DAILY_SAVE_DAYS + 1)
    player.tidy()
    assert rows(player) == [(None, False)] and player.past_games()[0].ended == DAY
    win_daily(player, WESTCLIFF, DAY)
    assert rows(player) == [(game.session.deal, True)]


def test_a_win_that_an_earlier_release_saved_enters_with_no_date_and_no_claim_to_be_unaided():
    save = encode(win(player := Device(), player.library.start(WESTCLIFF, 42)))
    del save["helped"]
    player = Device({Slot(WESTCLIFF).key: json.dumps({"version": 1} | save)})
    player.library.start(WESTCLIFF, 5)
    assert [(each.won, each.ended, each.unaided) for each in player.past_games()] == [(True, None, False)]


def test_a_past_game_that_has_left_earlier_games_is_tried_again_and_counted_once():
    player = give_up(Device(), range(42, 54), WESTCLIFF)
    live = draw(player, player.library.load(Slot(WESTCLIFF)))
    win(player, player.try_again(player.library.past_games.load(player.past_games()[-1]), 0))
    assert player.figures()[:2] == (13, 1) and player.library.earlier(live.slot)[0].id == live.id
    assert rows(player)[0] == (42, True) and len(rows(player)) == 13


def test_trying_a_vegas_game_again_moves_its_entry_in_the_total():
    player = Device()
    game = player.library.start(VEGAS1, 1)
    draw(player, game)
    player.library.start(VEGAS1, 2)
    before = player.statistics.running_total(VEGAS1)
    draw(player, player.try_again(player.library.past_games.load(player.past_games()[0]), 0))
    assert player.statistics.running_total(VEGAS1) == before


def test_in_a_full_storage_the_oldest_past_games_make_way_for_the_live_one():
    player = give_up(Device(), range(1, 31))
    player.storage.quota = player.storage.size
    game = draw(player, player.library.load(Slot(KLONDIKE1)), 40)
    assert Device(player.storage.texts).library.load(game.slot).session.moves == game.session.moves
    assert 15 < len(rows(player)) < 30 and rows(player)[0] == (30, False)
    assert list(player.records.notices) == ["Storage is full, so the oldest of your Past games made way."]


@pytest.mark.parametrize("trouble", [{"failing": True}, {"quota": 1}], ids=["blocked", "hopeless"])
def test_no_past_game_makes_way_where_that_cannot_help(trouble):
    player = give_up(Device(), [1, 2] if "quota" in trouble else range(1, 31))
    before = dict(player.storage.texts)
    vars(player.storage).update(trouble)
    win(player, player.library.start(WESTCLIFF, 42))
    assert rows(player)[0] == (42, True) and player.storage.texts == before
    player.storage.failing, player.storage.quota = False, None
    player.records.queue.retry()
    assert rows(Device(player.storage.texts)) == rows(player) and rows(player)[0] == (42, True)


@pytest.mark.parametrize("writes", range(4))
def test_a_kill_as_a_game_is_replaced_leaves_it_on_the_table_or_in_the_list(writes):
    player = Device()
    draw(player, player.library.start(KLONDIKE1, 1))
    player.storage.writes_to_live = writes
    try:
        player.library.start(KLONDIKE1, 2)
    except Killed:
        player = Device(player.storage.texts)
    assert rows(player) == ([] if player.library.summary(Slot(KLONDIKE1)).deal == 1 else [(1, False)])


def test_backups_merge_by_date_and_a_win_stands_and_twice_is_the_same_as_once():
    phone, laptop, chance = Device(), Device(), Random(1)
    shared = draw(phone, phone.library.start(WESTCLIFF, 42))
    laptop.take(phone.file())
    for deal in range(1, 2 * MOST_GAMES // 3):
        for device in phone, laptop:
            device.day += timedelta(chance.randrange(2))
            give_up(device, [deal])
    phone.day = laptop.day = max(phone.day, laptop.day)
    phone.library.start(WESTCLIFF, 5)
    game = laptop.library.load(shared.slot)
    game.session.undo()
    win(laptop, game)
    once = dict(phone.take(file := laptop.file()).storage.texts)
    assert phone.take(file).storage.texts == once
    days = [each.ended for each in phone.past_games()]
    assert days == sorted(days, reverse=True) and len(days) == MOST_GAMES
    assert [each.won for each in phone.past_games() if each.slot == shared.slot] == [True]
