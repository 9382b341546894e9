"""Takes in the old records that storage holds, and removes each once its content is stored."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.errors import BadInput
from game.player.holdings import Holdings
from game.player.host_pages import HostPages
from game.player.importers.counts import ON_THIS_DEVICE, parts_in
from game.player.importers.games import OldGames
from game.player.importers.records import kind_of, old_keys
from game.player.storage import StorageError
from game.player.storage.records import VERSION, Records, deflated, parse_json, to_json
from game.player.storage.shapes import Data


def import_stored(
    records: Records, take: Callable[[Holdings], None], pages: HostPages, device: Callable[[], str], now: int
) -> None:
    """A change for the write queue."""
    queue = records.queue

    def read(key: str) -> Data:
        return records.read(key, kind_of(key))

    def take_in(key: str) -> None:
        if key == "host-pages" and read(key):
            for link, attempt_id in games.host_pages().items():
                pages.remember(link, attempt_id)
        elif kind_of(key).title and read(key):
            held = Holdings(baseline=list(parts_in(key, read, ON_THIS_DEVICE, device)))
            games.add_to(held, key)
            take(held)
        if not records.is_newer(key, kind_of(key)):
            queue.write(key, None)

    def make_room() -> None:
        """Even full storage lets a record shrink."""
        for key in old_keys(queue.list_keys()):
            with suppress(BadInput):
                text = queue.read(key) or ""
                data = parse_json(text)
                shorter = to_json({"version": VERSION, **deflated(data)})
                if kind_of(key).title and len(shorter) < len(text) and kind_of(key).opened(data):
                    queue.write(key, shorter)

    games = OldGames(read, lambda key: parse_json(queue.read(f"clock-{key}") or ""), now)
    for key in old_keys(queue.list_keys()):
        try:
            take_in(key)
        except StorageError:
            make_room()
            take_in(key)
