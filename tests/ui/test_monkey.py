import os
import subprocess
import sys
from contextlib import closing

import pytest

from game.engine.games import GAMES
from tests.support.monkey import Monkey
from tests.support.samples import sample
from tests.support.shared import ROOT


@pytest.mark.parametrize("seed", sample([1], [1, 2]))
def test_a_monkey_breaks_nothing_and_loses_no_card(launch, tmp_path, seed):
    with closing(Monkey(tmp_path, seed)) as monkey:
        assert len(monkey.run(4000)) >= 8
        assert all(monkey.games[name] for name in GAMES)


def test_a_seed_repeats_in_another_process_with_its_syncs(launch, tmp_path):
    monkey = Monkey(tmp_path, seed=3)
    with closing(monkey):
        monkey.run(1000, roams=True)
    assert monkey.syncs["worked"] and monkey.line.calls and monkey.scenes["SyncSheet"]
    command = [sys.executable, "-m", "tests.support.monkey", "1000", "3"]
    report = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "1"}, text=True)
    assert monkey.seen.hexdigest() in report and f"Never reached: {', '.join(monkey.missed())}" in report


def test_the_monkeys_backups_stay_in_its_folder(launch, tmp_path, monkeypatch):
    for name in ("XDG_DOWNLOAD_DIR", "WIN_PD_OVERRIDE_DOWNLOADS"):
        monkeypatch.setenv(name, str(tmp_path / "the player's"))
    monkey = Monkey(tmp_path / "scratch", seed=1)
    with closing(monkey), monkey.sealed():
        monkey.game.settle().tap("Settings", "Save a backup")
    assert [path.name for path in tmp_path.iterdir()] == ["scratch"]
    assert len(list((tmp_path / "scratch/Downloads").iterdir())) == 1
