"""For each link that a host page opens as it loads: the game that the player had there last."""

from game.engine.phrases import say
from game.player.fields import Data, field
from game.player.records import Kind, Records
from game.player.saves import Game, Slot

KEY = "host-pages"
_REMEMBERED = 20


def _check(record: Data) -> None:
    for link in field(record, "links", dict):
        field(record["links"][link], "slot", str)
        field(record["links"][link], "id", str)


HOST_PAGES = Kind(say("The list of your games on other pages"), _check)


class HostPages:
    def __init__(self, records: Records) -> None:
        self._records = records

    def last_game(self, link: str) -> tuple[Slot, str] | None:
        """Its slot and its id."""
        entry = self._records.read(KEY, HOST_PAGES).get("links", {}).get(link)
        slot = Slot.from_key(entry["slot"]) if entry else None
        return (slot, entry["id"]) if slot else None

    def remember(self, link: str, game: Game) -> None:
        def change(stored: Data) -> Data:
            others = [each for each in stored.get("links", {}).items() if each[0] != link]
            latest = {link: {"slot": game.slot.key, "id": game.id}}
            return stored | {"links": dict(others[1 - _REMEMBERED :]) | latest}

        self._records.update(KEY, HOST_PAGES, change)
