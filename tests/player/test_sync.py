"""Devices that sync through the real server. `tests/server/test_sync_model.py` adds all that can go wrong."""

import json
from datetime import timedelta
from random import Random

import pytest

from game.engine.errors import BadInput
from game.engine.moves import DRAW
from game.player.attempts import Attempt, AttemptId, to_columns
from game.player.saves import Slot
from game.player.storage.records import packed, to_json, unpacked
from game.player.sync.client import SyncClient, SyncFailed
from game.player.sync.protocol import CODE_LETTERS, Invitation, format_code, parse_invitation
from game.server.database import open_database
from game.server.sync import exchange
from game.server.tables import sync_items
from tests.support.device import DAY, FIXTURES, Device, texts_in
from tests.support.games import KLONDIKE1, WESTCLIFF
from tests.support.samples import sample
from tests.support.storage import draw, give_up, win, win_daily
from tests.support.sync import Service, client_of
from tests.support.years import GAMES_A_DAY, THIRTY_YEARS, after_days


@pytest.fixture
def server(tmp_path):
    database = open_database(str(tmp_path / "sync.sqlite3"))
    yield Service(database)
    database.engine.dispose()


@pytest.fixture
def pair(server):
    server.pair(phone := Device(), desk := Device())
    return phone, desk


def table(device, rules=KLONDIKE1):
    return device.library.load(Slot(rules))


def secret_of(device):
    return client_of(device).state.secret


def test_a_code_is_read_however_it_is_typed_or_passed_on():
    chance = Random(1)
    for _ in range(200):
        code = "".join(chance.choices(CODE_LETTERS, k=12))
        typed = "".join(
            chance.choice((c, c.lower())) + chance.choice(("", "", *" -\u2013\u00a0\n")) for c in code
        )
        for text in (typed, f"(https://example.org/a/#join={format_code(code)}).", f"#join%3D{code}?utm=1"):
            assert parse_invitation(text) == ("join", code)
        with pytest.raises(BadInput, match="twelve letters"):
            parse_invitation(chance.choice((code[1:], f"{code}B", f"A{code[1:]}", "", "#game=freecell")))
    assert parse_invitation(f"https://example.org/#recover={'AB' * 16}.") == ("recover", "ab" * 16)
    with pytest.raises(BadInput, match="incomplete"):
        parse_invitation(f"https://example.org/#recover={'ab' * 15}")


def test_pairing_shares_all_games_the_calendar_and_puzzles_but_no_settings(server):
    phone, desk = Device(texts_in(FIXTURES / "91bf933")), give_up(Device(), [5, 6])
    win_daily(desk, WESTCLIFF, DAY)
    desk.puzzles.note_answer("2026-12-25", True)
    desk.settings.change(left_handed=True, sound=False)
    settings, by_backup = phone.storage.texts["settings"], Device(phone.storage.texts).take(desk.file())
    server.pair(phone, desk)
    for device in (phone, desk):
        assert (list(device.attempts()), device.figures()) == (
            list(by_backup.attempts()),
            by_backup.figures(),
        )
        assert device.puzzles.result("2026-12-25") and device.dailies.won_on(DAY)
    assert phone.storage.texts["settings"] == settings
    assert phone.identity() not in str([unpacked(row["text"], 10**6) for row in server.dump()[sync_items]])


def test_a_table_follows_the_device_that_last_played_on_it(server, pair):
    phone, desk = pair
    draw(phone, phone.library.start(KLONDIKE1, 7), 2)
    server.sync(phone, desk)
    assert desk.profile.value.last_game == "game-klondike1"
    draw(desk, table(desk), 3)
    server.sync(desk, phone)
    assert table(phone).session.moves == table(desk).session.moves
    draw(phone, phone.library.start(KLONDIKE1, 8))
    server.sync(phone, desk)
    assert table(desk).session.deal == 8 and desk.library.previous(table(desk))[0].deal == 7


def test_a_game_that_was_played_on_and_then_left_is_not_offered_as_it_was_before(server, pair):
    phone, desk = pair
    draw(phone, phone.library.start(KLONDIKE1, 7))
    server.sync(phone, desk)
    moves = draw(phone, table(phone), 4).session.moves
    win(phone, phone.library.start(KLONDIKE1, 42))
    server.sync(phone, desk)
    assert table(desk).session.moves == moves


def test_a_game_taken_two_ways_is_one_game_with_both_and_a_win_ends_it_everywhere(server, pair):
    phone, desk = pair
    draw(phone, phone.library.start(KLONDIKE1, 42))
    server.sync(phone, desk)
    draw(phone, table(phone), 2)
    session = (game := table(desk)).session
    session.play(next(move for move in KLONDIKE1.legal_moves(session.position) if move != DRAW))
    desk.library.save(game)
    server.sync(phone, desk, phone)
    for device in pair:
        [row] = device.attempts()
        assert len(device.tables.ways(row)) == 2 and table(device).session.moves.count(DRAW) == 3
    win(desk, table(desk))
    server.sync(desk, phone)
    assert phone.counts(KLONDIKE1) == (1, 1) and not phone.library.going(Slot(KLONDIKE1))


def test_a_long_history_is_paged_and_resumes_and_then_a_sync_is_one_small_request(server):
    days = sample(100, 365)
    old, new = after_days(days), Device()
    server.complete(client_of(new).join(parse_invitation(server.complete(client_of(old).invite()))))
    for device in (old, new):
        server.traffic.clear()
        for _ in range(days):  # each try is cut off after one page
            answers = iter([server.answer])
            try:
                server.complete(
                    client_of(device).run(), lambda *call, a=answers: next(a, lambda *_: (0, ""))(*call)
                )
                break
            except SyncFailed:
                continue
        moved = [name for texts in server.traffic for text in texts for name in json.loads(text)["items"]]
        assert len(moved) == len(set(moved)) == days * GAMES_A_DAY
    assert list(new.attempts()) == list(old.attempts())
    sizes = [len(row["text"]) for row in server.dump()[sync_items]]
    assert THIRTY_YEARS * GAMES_A_DAY * 2 < exchange.MOST_ITEMS
    assert THIRTY_YEARS * GAMES_A_DAY * max(sizes) * 1.5 < exchange.MOST_CHARACTERS

    server.traffic.clear()
    win(old, old.library.start(KLONDIKE1, 42))
    server.sync(old, new)
    assert [len(asked + answer) < 2000 for asked, answer in server.traffic] == [True, True]
    assert next(new.attempts()) == next(old.attempts()) and new.counts() == old.counts()


def test_a_month_with_more_games_than_are_listed_by_name_is_sent_whole(server, pair):
    rows = [Attempt(AttemptId(DAY, "klondike1", deal, 1), deal) for deal in range(1, 1301)]
    pair[0].records.queue.insist(lambda: pair[0].history.add(rows))
    assert client_of(pair[0]).state.unsent == ["2026-12"]
    server.sync(*pair)
    assert len(list(pair[1].attempts())) == 1300


@pytest.mark.parametrize("is_lost", [True, False])
def test_the_devices_fill_a_server_that_was_lost_or_restored(server, pair, is_lost):
    phone, desk = pair
    server.sync(give_up(phone, [1]), desk)
    dump = server.dump()
    server.sync(give_up(desk, [2]), phone)
    server.restore({} if is_lost else dump)
    server.sync(give_up(phone, [3]))
    server.complete(client_of(wiped := Device()).join(Invitation("recover", secret_of(phone))))
    server.sync(wiped, desk)
    assert wiped.deals() == desk.deals() == phone.deals() and len(phone.deals()) == 3


def test_bad_rows_are_left_out_and_harm_nothing(server, pair):
    phone, desk = pair
    ours = draw(desk, desk.library.start(KLONDIKE1, 7), 2)
    server.sync(desk, phone)
    row, way, _ = desk.tables.holding(ours.id)
    illegal = way._replace(actions=way.actions + "A1" * 3, revision=99)

    def text(row, **fields):
        return packed(to_json({"version": 1, "row": to_columns([row]), **fields}).encode())

    other = [row._replace(id=row.id._replace(deal=deal)) for deal in range(1, 6)]
    good = text(other[0], ways=[])
    items = {
        str(row.id): text(row, ways=[illegal]),
        "table-klondike1": text(row._replace(revision=99), replay=illegal, replaced=""),
        str(other[0].id): good,
        str(other[1].id): good,
        str(other[2].id): text(other[2]._replace(order=10**12 - 1), ways=[]),
        str(other[3].id): text(other[3], ways=[[1]]),
        str(other[4].id): text(other[4], ways=[])[:-12] + "AAAAAAAAAAAA",
        **dict.fromkeys(("baseline", "puzzle-a", "table-x", "settings"), packed(b'{"version":1,"a":[]}')),
        "2026-01-01.a": packed(b" " * 3_000_000),
    }
    assert not server.post(
        "", secret=secret_of(desk), cursor=client_of(desk).state.cursor, items=items
    ).json()["refused"]
    server.sync(desk)
    assert sorted(desk.deals()) == [(1, row.moves), (7, row.moves)]
    assert desk.tables.ways(row) == [way] and table(desk).session.moves == ours.session.moves
    assert not desk.records.notices


@pytest.mark.parametrize("answer", [(0, ""), (200, "<html>Log in"), (200, "{}"), (502, "[]"), (410, "{}")])
def test_an_answer_that_is_not_the_servers_changes_nothing(server, pair, answer):
    phone = give_up(pair[0], [1])
    with pytest.raises(SyncFailed, match="could not be reached"):
        server.complete(client_of(phone).run(), lambda *_: answer)
    server.sync(*pair)
    assert pair[1].deals() == phone.deals() != []


def test_a_later_releases_item_stops_sync_before_it_can_be_passed_over(server, pair):
    server.post("", secret=secret_of(pair[0]), items={"baseline": packed(b'{"version":2}')})
    with pytest.raises(SyncFailed, match="newer version"):
        server.sync(pair[0])
    assert client_of(pair[0]).state.cursor == ""


def test_leaving_and_deleting_leave_every_device_its_games(server, pair):
    phone, desk = pair
    server.pair(give_up(phone, [1]), tablet := Device())
    secret = secret_of(phone)
    server.sync(desk)
    client_of(tablet).leave()
    server.complete(client_of(Device(phone.storage.texts)).delete())  # as if its answer had been lost
    server.complete(client_of(phone).delete())
    with pytest.raises(SyncFailed, match="deleted"):
        server.sync(desk)
    assert "sync is off" in desk.records.notices[-1] and not server.dump()[sync_items]
    for device in (phone, desk, tablet):
        assert "sync" not in device.storage.texts and len(device.deals()) == 1
    for link, words in ((secret, "deleted"), ("0" * 32, "no games for that recovery link")):
        with pytest.raises(SyncFailed, match=words):
            server.complete(client_of(tablet).join(Invitation("recover", link)))


def test_the_secret_is_in_no_backup_and_goes_to_no_other_typed_server(pair):
    phone = give_up(pair[0], [1])
    secret = secret_of(phone)
    elsewhere = SyncClient(phone, "http://elsewhere", server_is_typed=True)
    assert list(elsewhere.run()) == [] and not elsewhere.parting_call()
    assert secret not in next(elsewhere.invite()).body
    assert secret.encode() not in phone.file()
    phone.storage.texts["sync"] = phone.storage.texts["sync"][:-5]
    assert not client_of(phone).state and secret.encode() not in phone.file()


def test_a_parting_call_writes_nothing_and_carries_the_game_in_progress(server, pair):
    phone, desk = pair
    assert client_of(phone).parting_call() is None
    phone.day = DAY - timedelta(400)
    moves = draw(phone, phone.library.start(KLONDIKE1, 7), 2).session.moves
    stored = dict(phone.storage.texts)
    call = client_of(phone).parting_call()
    server.answer(call.url, call.body)
    server.sync(desk)
    assert phone.storage.texts == stored and table(desk).session.moves == moves
