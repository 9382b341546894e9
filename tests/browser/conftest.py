from shutil import which

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PATIENCE, QUIET, WHOLE_BROWSERS, Visitors
from tests.support.shared import needs
from tests.support.site import built_site, static_host

expect.set_options(timeout=PATIENCE)

# Every test starts Python in a new page, and most end before optimizing its WebAssembly would pay.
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
def programs():
    """In order of preference. The shell builds no window around each page, which saves a second a test."""
    return ["chromium-headless-shell", *WHOLE_BROWSERS]


@pytest.fixture(scope="module")
def chromium(programs):
    """Not for the whole session: Playwright keeps an event loop running, which other tests would trip on."""
    program = needs(next(filter(None, map(which, programs)), None), "Chromium")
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
