import os
from pathlib import Path

import pytest

from tests.support.samples import ALL

# These need a browser, a server, a screen or Node.js, or take minutes.
NOT_QUICK = """browser server test_install.py build/test_bundle.py build/test_library.py build/test_pages.py
    build/test_package.py build/test_trimming.py ui/test_daily.py ui/test_fit.py ui/test_monkey.py
    ui/test_real_window.py"""


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every test, with whole samples")


def pytest_configure(config):
    if config.option.all:
        os.environ[ALL] = "1"


def is_quick_run(config):
    """Tests that are named on the command line run in any case."""
    return not config.option.all and config.args_source != pytest.Config.ArgsSource.ARGS


def pytest_ignore_collect(collection_path, config):
    is_slow = any(collection_path == Path(__file__).parent / name for name in NOT_QUICK.split())
    return (is_slow and is_quick_run(config)) or None


def pytest_unconfigure(config):
    if is_quick_run(config) and not hasattr(config, "workerinput"):
        print("`python run.py test --all` adds browsers, servers, real windows, builds and larger samples.")


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Starts the app, and waits for it to come to rest. Apps of one test share their storage."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    from tests.support.driver import Driver

    drivers = []

    def start(link="", settle=True, data_dir=tmp_path, **options):
        drivers.append(Driver(data_dir, link, **options))
        return drivers[-1].settle() if settle else drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
