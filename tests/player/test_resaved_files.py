"""The data folder and backups, saved again as editors do, read as they did."""

import json
import subprocess
import sys

import pytest

from game.host.desktop.files import FileStorage
from game.host.desktop.remembered import remember_size, remembered_size
from game.player.backup_file import looks_like_backup
from game.player.saves import Slot
from tests.support.device import FIXTURES, Device, texts_in
from tests.support.games import KLONDIKE1
from tests.support.released import RELEASES
from tests.support.shared import ROOT

ENCODINGS = ["utf-8-sig", "utf-16"]


def resaved(text, encoding):
    return json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)


def seen(device):
    session = device.library.load(Slot(KLONDIKE1)).session
    return list(device.attempts()), device.figures(), device.settings.value, session.moves, session.seconds


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize("release", RELEASES)
def test_a_data_folder_opens_whole(tmp_path, release, is_upgraded, encoding):
    texts = texts_in(FIXTURES / release)
    texts = Device(texts).storage.texts if is_upgraded else texts
    for key, text in texts.items():
        (tmp_path / f"{key}.json").write_bytes(resaved(text, encoding))
    device = Device(storage=FileStorage(tmp_path))
    assert seen(device) == seen(Device(texts))
    assert not device.records.notices and not list(tmp_path.glob("*-aside-*"))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_windows_size_is_remembered(tmp_path, encoding):
    remember_size(storage := FileStorage(tmp_path), (500, 700))
    [path] = tmp_path.iterdir()
    path.write_bytes(resaved(path.read_text(), encoding))
    assert remembered_size(storage) == (500, 700)


def test_a_record_that_was_cut_short_is_set_aside_byte_for_byte(tmp_path):
    data = resaved('{"version": 1, "table": "wine"}', "utf-16")[:-1]
    (tmp_path / "settings.json").write_bytes(data)
    assert Device(storage=FileStorage(tmp_path)).records.notices
    assert (tmp_path / "settings-aside-1.json").read_bytes() == data


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_earlier_releases_backup_restores_and_is_known_for_a_backup(encoding):
    data = (FIXTURES / f"{RELEASES[1]}-backup.json").read_bytes()
    assert seen(Device().take(resaved(data, encoding))) == seen(Device().take(data))
    assert looks_like_backup(resaved(data, encoding))


def test_a_phones_photo_is_no_backup_even_to_a_python_that_lacks_utf_32_as_the_sites_does():
    code = r"""import sys
sys.modules["encodings.utf_32_be"] = None
from game.player.backup_file import parse_backup
parse_backup(b"\0\0\0\x18ftypheic")"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.stderr.rstrip().endswith("BadInput: The file is not a Pocket Solitaire backup.")
