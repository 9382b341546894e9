import pytest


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
