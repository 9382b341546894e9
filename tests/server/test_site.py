import os
import random

import brotli
import pytest
from fastapi.testclient import TestClient

from game.server.app import create_app
from game.server.database import open_database
from game.server.limits import RateLimit

PAGE = b"<!doctype html>" + b"<p>Solitaire</p>" * 100


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    return tmp_path / "site"


@pytest.fixture
def client(site):
    database = open_database(str(site / "times.sqlite3"))
    yield TestClient(create_app(database, RateLimit(0), site))
    database.engine.dispose()


def put(site, name, content=PAGE):
    (site / name).parent.mkdir(parents=True, exist_ok=True)
    (site / name).write_bytes(content)


@pytest.mark.parametrize(
    ("name", "kind", "immutable"),
    [
        ("index.html", "text/html; charset=utf-8", False),
        ("sw.js", "text/javascript; charset=utf-8", False),
        ("manifest.webmanifest", "application/manifest+json", False),
        ("icon-20260310.png", "image/png", False),
        ("game-3f9a1c2e.js", "text/javascript; charset=utf-8", True),
        ("release/0123456789ab/pyodide.asm.wasm", "application/wasm", True),
        ("release/0123456789ab/pyodide.mjs", "text/javascript; charset=utf-8", True),
    ],
)
def test_a_file_has_its_type_and_is_kept_for_ever_only_if_its_path_names_its_content(
    site, client, name, kind, immutable
):
    put(site, name)
    response = client.get(f"/{name}")
    assert (response.content, response.headers["Content-Type"]) == (PAGE, kind)
    expected = "public, max-age=31536000, immutable" if immutable else "no-cache"
    assert response.headers["Cache-Control"] == expected


@pytest.mark.parametrize(
    ("accepts", "encoding"),
    [
        ("gzip, deflate, br", "gzip"),
        ("*", "gzip"),
        ("GZIP; q=0.5", "gzip"),
        ("gzip;q=0, *", None),
        ("", None),
    ],
)
def test_the_page_is_compressed_for_those_who_accept_it(site, client, accepts, encoding):
    put(site, "index.html")
    response = client.get("/", headers={"Accept-Encoding": accepts})
    assert (response.content, response.headers.get("Content-Encoding")) == (PAGE, encoding)
    assert (int(response.headers["Content-Length"]) < len(PAGE)) == bool(encoding)
    assert "Accept-Encoding" in response.headers["Vary"]


@pytest.mark.parametrize(
    ("name", "accepts", "encoding"),
    [
        ("release/0123456789ab/boot.js", "gzip, deflate, br", "br"),
        ("release/0123456789ab/boot.js", "gzip, br;q=0", "gzip"),
        ("release/0123456789ab/boot.js", "", None),
        ("embed.js", "gzip, br", "gzip"),
    ],
)
def test_a_brotli_copy_is_sent_only_to_those_who_accept_it_and_only_where_it_cannot_be_stale(
    site, client, name, accepts, encoding
):
    put(site, name)
    put(site, f"{name}.br", brotli.compress(PAGE))
    response = client.get(f"/{name}", headers={"Accept-Encoding": accepts})
    assert (response.content, response.headers.get("Content-Encoding")) == (PAGE, encoding)
    assert response.headers["Content-Type"] == "text/javascript; charset=utf-8"


def test_what_does_not_shrink_is_sent_as_it_is(site, client):
    put(site, "game.zip", random.Random(1).randbytes(5000))
    assert "Content-Encoding" not in client.get("/game.zip").headers


def test_a_page_is_sent_again_only_when_its_content_has_changed(site, client):
    put(site, "index.html")
    cached = {"If-None-Match": client.get("/").headers["ETag"]}
    os.utime(site / "index.html", (1, 1))
    assert client.get("/", headers=cached).status_code == 304
    put(site, "index.html", b"A new release")
    os.utime(site / "index.html", (1, 1))
    assert client.get("/", headers=cached).content == b"A new release"


def test_nothing_but_the_site_is_served(site, client):
    for name in (".env", ".git/config", "../outside.txt"):
        put(site, name)
    for path in ("/.env", "/.git/config", "/%2e%2e/outside.txt", "/times.sqlite3", "/missing", "/%00"):
        assert client.get(path).status_code == 404


@pytest.mark.parametrize("path", ["/missing", "/pl/no/such/page.html", "/release/0123456789ab/gone.js"])
def test_a_missing_page_at_any_depth_gets_the_sites_own_with_its_status_and_is_not_kept(site, client, path):
    put(site, "404.html")
    answer = client.get(path, headers={"If-None-Match": client.get("/404.html").headers["ETag"]})
    assert (answer.status_code, answer.content, answer.headers["Cache-Control"]) == (404, PAGE, "no-cache")
    assert answer.headers["Content-Type"] == "text/html; charset=utf-8"
    assert client.get("/api/missing").headers["Content-Type"] == "application/json"


@pytest.mark.parametrize("page", ["", "index.html"])
def test_a_link_that_was_encoded_with_its_hash_sign_leads_to_the_page(site, client, page):
    put(site, "index.html")
    answer = client.get(f"/{page}%23game%3Dklondike3%26deal%3D42")
    assert (answer.content, answer.url.path, answer.url.fragment) == (
        PAGE,
        f"/{page}",
        "game=klondike3&deal=42",
    )


def test_the_routes_work_beside_the_site(site, client):
    put(site, "index.html")
    put(site, "server.json", b'{"server": ""}')
    assert client.get("/server.json").json() == {"server": "."}
    assert client.get("/api/health").json() == {"status": "ok"}
    assert client.put("/api/daily/2026-03-10/klondike1").status_code == 405
    assert client.post("/api/nothing").status_code == 404


def test_a_database_in_the_site_cannot_be_downloaded_under_any_name(site):
    database = open_database(str(site / "data" / "times.db"))
    client = TestClient(create_app(database, RateLimit(0), site))
    put(site, "data/times.db-journal", b"")
    put(site, "data/times.db.txt")
    os.link(site / "data/times.db", site / "index.html")
    for ending in ("", "-wal", "-shm", "-journal"):
        assert (site / f"data/times.db{ending}").exists()
        for path in (f"/data/times.db{ending}", f"/data//%74imes.db{ending}/"):
            assert client.get(path).status_code == client.head(path).status_code == 404
    assert client.get("/").status_code == 404
    assert client.get("/data/times.db.txt").content == PAGE
    database.engine.dispose()
