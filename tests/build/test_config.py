"""Reading an owner's site.toml."""

import re

import pytest
from PIL import Image

from bundler.config import Config, read_config
from bundler.files import BuildError
from bundler.lettering import drawable, title_font
from tests.support.games import mutations
from tests.support.shared import ROOT
from tests.support.site import BRAND, bundle


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "site.toml").write_bytes(text.encode(encoding))
        return read_config(tmp_path / "site.toml")

    return read


def test_the_example_changes_nothing_and_every_line_of_it_works(read, tmp_path):
    assert read_config(ROOT / "site.toml") == Config()
    Image.new("RGB", (40, 20), "red").save(tmp_path / "logo.png")
    (tmp_path / "head.html").write_text("<meta name=a>")
    text = (ROOT / "site.toml").read_text(encoding="utf-8")
    site, url, logo, head, client = read(re.sub(r"(?m)^# (?=\w+ = |\[)", "", text))
    assert (site.name, site.languages, site.ads, site.settings["sound"]) == (
        "Amber Cards",
        ("pl", "en"),
        False,
        False,
    )
    assert (url, logo.size) == ("https://example.org/solitaire/", (40, 20))
    assert (head, client) == ("<meta name=a>", "ca-pub-1234567890123456")
    assert site.privacy_url == "https://example.org/privacy.html"


def test_it_is_read_as_people_type_and_windows_saves_it(read):
    text = """Name = "  Amber   Cards "
FELT = "B45309"
accent = "Gold"
url = "example.org/cards/index.html"
games = "Vegas 3, klondike1, vegas3"
languages = ["PT", "de_AT"]
[settings]
Left-Handed = true
faces = "Automatic"
table = "Wine"
language = "Deutsch"
"""
    site, url, *_ = read(text.replace("\n", "\r\n"), "utf-8-sig")
    assert (site.name, site.felt, site.accent, url) == (
        "Amber Cards",
        "#b45309",
        "#ffd700",
        "https://example.org/cards/",
    )
    assert (site.game_names, site.languages) == (("vegas3", "klondike1"), ("pt-BR", "de"))
    assert (site.settings, site.table, site.language) == ({"left_handed": True, "faces": ""}, "wine", "de")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('nmae = "x"', 'no key "nmae": did you mean name?'),
        ('felt = "#12345"', 'felt: "#12345" is not a solid colour'),
        ('accent = "#11223344"', "accent: "),
        ('felt = "rgb(999,0,0)"', "felt: "),
        ("felt = #b45309", '(at line 1, column 8): "felt = #b45309". Write a text in "straight quotes"'),
        ('back = "red"', "back belongs under a [settings] line"),
        ('logo = "missing.png"', "missing.png"),
        ('logo = "site.toml"', "cannot be read as a PNG"),
        ('logo = "a\\u0000b"', "logo: there is no file"),
        ('games = ["spider"]', 'games: There is no game called "spider"'),
        ("games = []", "games: name at least one"),
        ("games = [1]", "games: it takes a text"),
        ('languages = ["it"]', 'no translation for "it"'),
        ('ads = "no"', "ads: it takes true or false"),
        ('url = "javascript:alert(1)"', "url: "),
        ('name = ""', "name: it takes 1 to 60"),
        ("settings = 3", "settings: it takes a table"),
        ("[settings]\nsuond = false", 'settings: there is no key "suond": did you mean sound?'),
        ('[settings]\nspeed = "warp"', "choose from slow, normal, fast, off"),
        ('[settings]\nfelt = "red"', "felt belongs above the [settings] line"),
        ('languages = ["pl"]\n[settings]\nlanguage = "de"', "not among the site's languages"),
        ('head = "missing.html"', 'missing.html". Give its path from the folder of this file'),
        ('head = ""', "head: it is empty. Name a file"),
        ("head = '<script></script>'", "head: it takes the name of a file. Save the HTML in a file"),
        ('head = "<script src="a.js"></script>"', "Save the HTML in a file"),
        (
            'google_ads_client = "ca-pub-123"',
            'google_ads_client: "ca-pub-123" is not an AdSense publisher ID',
        ),
        ('google_ads_client = "ca-app-pub-1234567890123456"', 'as in "ca-pub-1234567890123456"'),
        ('privacy_url = "privacy.html"', 'privacy_url: "privacy.html" is not a whole address. Write one'),
        ('privacy_url = "/privacy"', "privacy_url: "),
        ('privacy_url = "javascript:alert(1)//a.b/"', "privacy_url: "),
        ('privacy_url = "https://["', "privacy_url: "),
        ('privacy = "https://example.org"', "did you mean privacy_url?"),
        ('[settings]\nPrivacy-URL = "x"', "privacy_url belongs above the [settings] line"),
        ('name = "a"\nname = "b"\n', '"name = "b"". It is there twice'),
        ('name =\u00a0"a"', "It has a no-break space"),
        ("```toml\n", "Write each setting as key = value"),
        ('name = "a"\nName = "b"', "name is there twice"),
        ('logo = "~nobody-at-all/logo.png"', "logo: there is no file"),
        pytest.param("#" * 100_001, "larger than 100 kB", id="too large"),
    ],
)
def test_what_is_wrong_is_named(read, text, cause):
    with pytest.raises(BuildError) as refusal:
        read(text)
    assert str(refusal.value).startswith("site.toml: ") and cause in str(refusal.value)


@pytest.mark.parametrize(
    "typed", ['" CA-PUB-1234567890123456 "', '"pub-1234567890123456"', "1234567890123456"]
)
def test_a_publisher_id_is_read_however_it_was_copied(read, typed):
    assert read(f"google_ads_client = {typed}").google_ads_client == "ca-pub-1234567890123456"


def test_an_accent_that_was_saved_apart_from_its_letter_is_drawn_with_it(read):
    assert drawable(read('name = "Z\u0307ubr"').site.name) == "\u017bubr"


def test_a_privacy_address_keeps_its_query_and_may_lack_its_scheme(read):
    assert (
        read('privacy_url = "example.org/?p=3&a=b#ads"').site.privacy_url
        == "https://example.org/?p=3&a=b#ads"
    )


def test_a_head_is_kept_to_the_letter_but_for_the_mark_that_windows_puts_first(read, tmp_path):
    head = (
        '<!-- Żubr -->\r\n<script>"</head><body>"</script>\r\n<link rel=a /><div><p>Yes?<br><svg/></div>\r\n'
    )
    (tmp_path / "head.html").write_bytes(head.encode("utf-8-sig"))
    assert read('head = "head.html"').head == head


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        (b"<!DOCTYPE html>\n<html><head>", "line 2: <html> belongs to a whole page. Keep only"),
        (b"<meta name=a>\n<script>count()", "line 2: <script> is never closed. Add </script>"),
        (b'<script src="a.js" />', "line 1: <script> is never closed"),
        (b"<meta name=a>\n<!-- soon", "line 2: a tag, a quotation or a comment is never closed"),
        (b'<meta name="a>', "line 1: a tag, a quotation or a comment is never closed"),
        (b"<meta name=a>\n\ncount();", 'line 3: "count();" is outside any tag'),
        (b'<base href="/">', "<base> would hide"),
        ("<script src=\u201da.js\u201d></script>".encode(), "src has curly quotes"),
        ("<meta name=a>".encode("utf-16"), "is not saved as UTF-8. Save it again"),
    ],
)
def test_a_head_that_would_break_the_page_is_refused_with_its_line_and_the_mend(read, tmp_path, head, cause):
    (tmp_path / "head.html").write_bytes(head)
    with pytest.raises(BuildError) as refusal:
        read('head = "head.html"')
    assert str(refusal.value).startswith('site.toml: head: "head.html"') and cause in str(refusal.value)


def test_a_file_in_another_encoding_is_refused_by_name(read):
    with pytest.raises(BuildError, match="not saved as UTF-8"):
        read('name = "Żubr"', "cp1250")


def test_a_damaged_file_is_read_or_refused_in_one_line(read):
    text = (BRAND / "site.toml").read_text(encoding="utf-8").replace('logo = "logo.svg"', "")
    for damaged in mutations(text, seed=1, count=300):
        try:
            assert read(damaged).site.games
        except BuildError as error:
            assert "\n" not in str(error)


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Żubr & Syn", "Żubr & Syn"), ("Косынка", "Косынка"), ("Cards \U0001f0a1", "Cards"), ("纸牌接龙", "")],
)
def test_the_menu_draws_a_name_whole_or_without_its_emoji_or_not_at_all(name, shown):
    assert drawable(name) == shown and title_font(name)


def test_the_build_stops_with_one_line_and_writes_nothing(tmp_path):
    done = bundle("--out", tmp_path / "site", "--config", tmp_path / "none.toml")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "none.toml" in done.stderr and not (tmp_path / "site").exists()
