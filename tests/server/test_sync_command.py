"""`python -m game sync`, against a running server."""

import signal

from game.host.desktop.files import FileStorage
from game.player.player import Player
from tests.support.cli import complaint, output, records
from tests.support.server import running_server
from tests.support.storage import give_up


def played(folder):
    return records("stats", "--data-dir", folder)[0]["played"]


def test_two_folders_are_paired_synced_and_parted_and_no_secret_is_logged(tmp_path, capfd):
    one, other = tmp_path / "one", tmp_path / "other"
    give_up(Player(FileStorage(one)), [1, 2])
    assert "give --server" in complaint("sync", "--invite", "--data-dir", one)
    with running_server() as server:
        assert "turn it on" in complaint("sync", "--server", server.url, "--data-dir", one)
        [invited] = records("sync", "--invite", "--data-dir", one)
        assert "twelve letters" in complaint("sync", "--join", "1234", "--data-dir", other)
        words = ["sync", "--server", server.url, "--data-dir", other, "--join"]
        assert "Synced" in output(*words, *invited["code"].lower().split("-"))
        assert "has been used" in complaint(*words, invited["link"])
        give_up(Player(FileStorage(other)), [3])
        output("sync", "--data-dir", other), output("sync", "--data-dir", one)
        assert played(one) == played(other) == 3
        server.process.send_signal(signal.SIGINT)
        assert server.process.stdout.read() == "" == capfd.readouterr().err
    assert "could not be reached" in complaint("sync", "--data-dir", one)
    assert records("sync", "--leave", "--data-dir", one) == [{"synced": False}] and played(one) == 3
