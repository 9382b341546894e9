from shutil import which

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PATIENCE, QUIET, Visitors
from tests.support.shared import needs
from tests.support.site import built_site, static_host

expect.set_options(timeout=PATIENCE)

# Every test starts Python in a new page. That takes half the CPU time in the shell, which builds no window
# around the page, and with no optimizing compiler at work on WebAssembly that runs for a few seconds.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
FLAGS = [*QUIET, "--js-flags=--liftoff-only"]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_site(tmp_path_factory, "pyodide")


@pytest.fixture(scope="session")
def address(site):
    """Of the site, which lies in a sub-folder."""
    with static_host(site.parent) as root:
        yield f"{root}{site.name}/"


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session: Playwright keeps an event loop running, which other tests would trip on."""
    program = needs(next(filter(None, map(which, PROGRAMS)), None), "Chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        yield browser


@pytest.fixture
def visitors(chromium, address):
    """Any console error, uncaught error, traceback or dialog fails the test, unless it was expected."""
    visitors = Visitors(chromium, address)
    yield visitors
    visitors.leave()
    assert visitors.unexpected_errors() == []
