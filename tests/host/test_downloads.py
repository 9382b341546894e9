import errno
import os
import sys

import pygame
import pytest
from pygame.event import Event

from game.host import open_host
from game.host.base import FILE_CHOSEN, LARGEST_FILE
from game.player.storage import StorageError
from tests.support.shared import needs


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in ("XDG_DOWNLOAD_DIR", "WIN_PD_OVERRIDE_DOWNLOADS"):
        monkeypatch.setenv(name, str(tmp_path / "downloads"))
    return tmp_path / "downloads"


@pytest.fixture
def host(tmp_path, folder, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    host = open_host((360, 640), tmp_path / "data", None)
    yield host
    host.close()


def chosen(host):
    return [(event.name, event.data) for event in host.events() if event.type == FILE_CHOSEN]


def test_a_saved_file_never_replaces_another(host, folder):
    paths = [host.save_file("backup.json", text) for text in ("\u2660\n", "2", "3")]
    assert paths == [folder / name for name in ("backup.json", "backup (2).json", "backup (3).json")]
    assert [path.read_bytes() for path in paths] == ["\u2660\n".encode(), b"2", b"3"]


def test_the_downloads_folder_may_have_its_name_in_the_players_language(host, tmp_path, monkeypatch):
    needs(sys.platform == "linux", "Linux")
    monkeypatch.delenv("XDG_DOWNLOAD_DIR")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (tmp_path / "user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Téléchargements"\n')
    assert host.save_file("backup.json", "") == tmp_path / "Téléchargements" / "backup.json"


def test_a_full_disk_is_named_and_leaves_no_half_file(host, folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="The disk is full"):
        host.save_file("backup.json", "text")
    assert list(folder.iterdir()) == []


def test_a_downloads_folder_that_cannot_be_made_is_named(host, folder):
    folder.touch()
    with pytest.raises(StorageError, match="Downloads folder"):
        host.save_file("backup.json", "text")
    assert host.downloads("*") == []


def test_downloads_are_listed_newest_first(host, folder):
    assert host.downloads("backup*.json") == []
    for name, changed in [("backup-a.json", 2000), ("backup-b.json", 1000), ("other.json", 3000)]:
        os.utime(host.save_file(name, ""), (changed, changed))
    (folder / "backup-folder.json").mkdir()
    assert host.downloads("backup*.json") == [folder / "backup-a.json", folder / "backup-b.json"]


def test_a_file_that_is_chosen_or_dropped_is_read(host):
    path = host.save_file("backup.json", "text")
    host.choose_file(path)
    pygame.event.post(Event(pygame.DROPFILE, file=str(path)))
    assert chosen(host) == [("backup.json", b"text")] * 2


def test_a_huge_file_is_read_only_far_enough_to_tell(host):
    host.choose_file(host.save_file("film", "x" * (LARGEST_FILE + 100)))
    assert [len(data) for _, data in chosen(host)] == [LARGEST_FILE + 1]


def test_what_is_not_a_readable_file_comes_without_data(host, tmp_path):
    (tmp_path / "folder").mkdir()
    if os.name == "posix":
        os.mkfifo(tmp_path / "pipe")
    for name in ("folder", "pipe", "missing"):
        host.choose_file(tmp_path / name)
        assert chosen(host) == [(name, None)]
