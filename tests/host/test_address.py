import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host import HostError
from game.host.address import parse_server


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" example.org/ ", "https://example.org"),
        ("https://example.org/games/index.html", "https://example.org/games"),
        ("localhost:8000", "http://localhost:8000"),
        ("192.168.1.20:8000/", "http://192.168.1.20:8000"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("  ", ""),
    ],
)
def test_a_server_is_read_as_people_type_it(typed, meant):
    assert parse_server(typed) == meant


@pytest.mark.parametrize(
    "typed", ["ftp://example.org", "https://", "two words", "a:99999", "a/<b>", "http://["]
)
def test_what_is_no_address_is_refused_with_an_example(typed):
    with pytest.raises(HostError, match="such as https://"):
        parse_server(typed)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("htps:/.[]a1 -?#%", max_size=20) | st.text(max_size=20))
def test_any_text_is_refused_or_gives_an_address_that_reads_the_same_again(text):
    try:
        address = parse_server(text)
    except HostError:
        return
    assert parse_server(address) == address
