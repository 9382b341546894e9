"""A .po file that an editor saved again reads as it did, or is refused by name."""

import pytest

from tools.translations import files

TEXT = """# Polish
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Close"
msgstr "Zamknąć"
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_and_a_byte_order_mark_make_no_difference(tmp_path, encoding, line_end):
    (path := tmp_path / "pl.po").write_text(TEXT, encoding, newline=line_end)
    assert files.read(path)["Close"].string == "Zamknąć"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode("utf-16"), "pl.po is not UTF-8 text"),
        (TEXT.encode("cp1250"), "pl.po is not UTF-8 text"),
        (f"{TEXT}Cofnij\n".encode(), "pl.po cannot be read at line 7: 'Cofnij'"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, data, cause):
    (path := tmp_path / "pl.po").write_bytes(data)
    with pytest.raises(SystemExit, match=cause):
        files.read(path)
