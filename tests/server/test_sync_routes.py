import hashlib
import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from game.player.sync.protocol import CODE_LETTERS, LONGEST_ITEM, PAGE_ITEMS
from game.server.limits import MOST_BODY_BYTES
from game.server.sync import exchange
from game.server.sync.groups import Groups
from game.server.sync.routes import NEW_GROUPS_A_DAY, WRONG_TRIES
from game.server.tables import sync_groups, sync_items, sync_marks
from tests.support.sync import Service

SECRET, OTHER = "0123456789abcdef" * 2, "f" * 32


@pytest.fixture
def server(database):
    return Service(database)


def sync(server, cursor="", secret=SECRET, **items):
    response = server.post("", secret=secret, cursor=cursor, items=items)
    assert response.status_code == 200, response.text
    return response.json()


def invite(server):
    return server.post("/invite", secret=SECRET).json()["code"]


def refusal(response):
    return response.status_code, response.json().get("reason")


def test_a_device_gets_only_what_it_has_not_seen_and_only_its_own_groups(server):
    first = sync(server, a="QQ", b="Qg")
    assert first["items"] == {} == sync(server, secret=OTHER)["items"]
    second = sync(server, c="Qw")
    assert second["items"] == {"a": "QQ", "b": "Qg"}
    assert sync(server, first["cursor"])["items"] == {"c": "Qw"}
    assert sync(server, second["cursor"]) == second | {"items": {}}


def test_an_item_is_replaced_only_by_a_device_that_has_seen_it_and_a_repeat_changes_nothing(server):
    first = sync(server, a="QQ")
    assert sync(server, a="QQ") == first | {"items": {"a": "QQ"}}
    late = sync(server, a="Qg")
    assert (late["refused"], late["items"]) == (["a"], {"a": "QQ"})
    assert sync(server, late["cursor"], a="Qg")["refused"] == []
    assert sync(server, first["cursor"])["items"] == {"a": "Qg"}


def test_pages_are_limited_in_items_and_in_size(server):
    cursor, sent = "", {}
    for batch in ({f"s{n}": "QQ" for n in range(200)}, *({f"l{n}": "Q" * LONGEST_ITEM} for n in range(5))):
        cursor, sent = sync(server, cursor, **batch)["cursor"], sent | batch
    pages = [sync(server)]
    while pages[-1]["more"]:
        pages.append(sync(server, pages[-1]["cursor"]))
    assert [len(page["items"]) for page in pages] == [200, 3, 2]
    assert {name: text for page in pages for name, text in page["items"].items()} == sent


def test_a_restored_database_knows_a_cursor_that_it_lost_even_after_others_have_written_past_it(server):
    kept = sync(server, a="QQ")["cursor"]
    dump, lost = server.dump(), sync(server, kept, b="Qg")["cursor"]
    server.restore(dump)
    assert not sync(server, sync(server, kept, c="Qw")["cursor"], d="RA")["start_over"]
    assert sync(server, lost, e="RQ")["start_over"] and sync(server, "nonsense\0")["start_over"]
    assert list(sync(server)["items"]) == ["a", "c", "d"]


def test_old_marks_go_and_a_device_that_needed_one_starts_over(server, monkeypatch):
    monkeypatch.setattr(exchange, "_MARKED_CHANGES", 3)
    cursors = [""]
    for number in range(10):
        cursors.append(sync(server, cursors[-1], a=f"Q{number}")["cursor"])
    assert len(server.dump()[sync_marks]) == 4
    assert [sync(server, cursor)["start_over"] for cursor in cursors[6:8]] == [True, False]


def test_copies_side_by_side_lose_no_write_and_give_a_code_out_once(database):
    copies = [Service(database) for _ in range(3)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: sync(copies[n % 3], **{f"n{n}": "QQ"}), range(30)))
        code = invite(copies[0])
        joins = list(pool.map(lambda n: copies[n % 3].post("/join", code=code).status_code, range(6)))
    assert sorted(row["number"] for row in copies[0].dump()[sync_items]) == list(range(1, 31))
    assert sorted(joins) == [200, *[404] * 5]


def test_a_code_works_once_in_any_spelling_for_ten_minutes_until_another_is_made(server):
    replaced, code = invite(server), invite(server)
    assert re.fullmatch("-".join([f"[{CODE_LETTERS}]{{4}}"] * 3), code) and len(sync(server)["code_tag"]) == 8
    assert refusal(server.post("/join", code=replaced)) == (404, "wrong-code")
    server.now += timedelta(seconds=599)
    assert server.post("/join", code=f" {code.lower().replace('-', ' ')} ").json() == {"secret": SECRET}
    assert refusal(server.post("/join", code=code)) == (404, "wrong-code")
    assert sync(server)["code_tag"] == "used"
    code = invite(server)
    server.now += timedelta(seconds=600)
    assert refusal(server.post("/join", code=code)) == (404, "wrong-code")


def test_the_database_holds_neither_the_secret_nor_the_code(server):
    code = invite(server).replace("-", "")
    [group] = server.dump()[sync_groups]
    assert group["id"] == hashlib.sha256(bytes.fromhex(SECRET)).digest()
    stored = b" ".join(each if isinstance(each, bytes) else str(each).encode() for each in group.values())
    assert not any(each in stored for each in (bytes.fromhex(SECRET), SECRET.encode(), code.encode()))


def test_wrong_tries_are_limited_and_right_ones_are_not_counted(server):
    for _ in range(WRONG_TRIES + 1):
        assert server.post("/join", code=invite(server)).status_code == 200
    tries = [server.post("/join", code="B" * 12).status_code for _ in range(WRONG_TRIES - 1)]
    assert {*tries, server.post("/join", secret=OTHER).status_code} == {404}
    assert server.post("/join", code=invite(server)).status_code == 429
    server.now += timedelta(minutes=10)
    assert server.post("/join", code=invite(server)).status_code == 200


def test_new_groups_from_one_address_are_limited_but_its_old_ones_go_on(server):
    statuses = [server.post("", secret=f"{n:032x}").status_code for n in range(NEW_GROUPS_A_DAY + 1)]
    assert statuses == [200] * NEW_GROUPS_A_DAY + [429]
    assert server.post("", secret="0" * 32).status_code == 200
    assert len(server.dump()[sync_groups]) == NEW_GROUPS_A_DAY


@pytest.mark.parametrize("limit", ["MOST_ITEMS", "MOST_CHARACTERS"])
def test_a_full_group_takes_no_more_and_can_still_be_read(server, monkeypatch, limit):
    monkeypatch.setattr(exchange, limit, 2)
    cursor = sync(server, sync(server, a="Q", b="Q")["cursor"], a="R")["cursor"]
    answer = sync(server, cursor, c="Q")
    assert (answer["full"], answer["refused"], sync(server)["items"]) == (True, ["c"], {"a": "R", "b": "Q"})


def test_deleting_leaves_only_a_marked_hash_which_no_device_can_fill_again(server):
    sync(server, a="QQ"), sync(server, secret=OTHER, b="Qg")
    code = invite(server)
    assert server.post("/delete", secret=SECRET).json() == {"deleted": True}
    for route in ("", "/invite", "/join", "/delete"):
        assert refusal(server.post(route, secret=SECRET)) == (410, "deleted")
    assert refusal(server.post("/join", code=code)) == (404, "wrong-code")
    assert [len(rows) for rows in server.dump().values()] == [2, 1, 1]


def test_a_group_unused_for_two_years_goes_and_so_does_a_code_that_has_run_out(server):
    sync(server, a="QQ"), sync(server, secret=OTHER, b="Qg")
    server.now += timedelta(days=731)
    Groups(server.database, lambda: server.now).sweep()
    assert len(server.dump()[sync_items]) == 2
    invite(server)
    server.now += timedelta(days=1)
    Groups(server.database, lambda: server.now).sweep()
    [group], [item], [_] = server.dump().values()
    assert (item["name"], group["locked_secret"], group["code_hash"]) == ("a", None, None)


def test_bad_requests_are_refused_by_name_without_repeating_what_was_sent(server):
    too_many = {f"n{n}": "QQ" for n in range(PAGE_ITEMS + 1)}
    for items in (too_many, {"a": "Q" * (LONGEST_ITEM + 1)}, {"a\0": "QQ"}, {"a": "QQ\n"}, {"a": 1}, []):
        assert server.post("", secret=SECRET, items=items).json()["detail"].startswith('"items" must be')
    short = server.post("", secret=SECRET[1:])
    assert short.status_code == 422 and SECRET[1:] not in short.text
    assert server.http.post("/api/sync", content=b"[]").status_code == 422
    assert server.http.post("/api/sync", content=json.dumps("x" * MOST_BODY_BYTES)).status_code == 413
    assert not any(server.dump().values())


def test_with_sync_off_the_routes_are_gone_and_the_site_is_told(database, tmp_path):
    (site := tmp_path / "site").mkdir()
    server = Service(database, site=site, offers_sync=False)
    assert server.post("/invite", secret=SECRET).status_code == 404
    assert server.http.get("/server.json").json() == {"server": ".", "sync": False}
