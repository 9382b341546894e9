"""What the earlier releases counted, as parts of the baseline.

Their records hold each device's counts apart, under "books". Their "era" is the generation of the
statistics: it began at 1, and went up with each reset.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from zlib import crc32

from game.player.attempts import TOKENS
from game.player.baseline import Part
from game.player.figures import Figures
from game.player.importers.records import TALLIED
from game.player.storage.shapes import Data

# Ranks. The run of wins that goes on is this device's own, or failing that a backup's own.
_NO_TALLY, _OTHER_DEVICE, IN_A_BACKUP, ON_THIS_DEVICE = range(4)


def token_of(name: str) -> int:
    return crc32(name.encode(errors="replace")) % TOKENS + 1


def parts_in(key: str, read: Callable[[str], Data], rank: int, device: Callable[[], str]) -> Iterator[Part]:
    """`device` names the statistics of the first release, which did not."""
    record = read(key)
    generation = read("statistics").get("era", 1)
    kind, _, game = key.partition("-")
    devices = read("statistics-devices")
    if key == "statistics":
        device_id = f"{devices.get('device') or device()}-{generation}"
        for game in set(record["games"]).union(*devices.get("others", {}).values()):
            yield _tally(game, device_id, record["games"].get(game, {}), rank, was_reset=generation > 1)
    elif key == "statistics-devices":
        for device_id, games in record["others"].items():
            yield from (_tally(game, device_id, tally, _OTHER_DEVICE) for game, tally in games.items())
    elif kind == "progress" and record["era"] >= generation:
        for device_id, counts in record["books"].items():
            yield Part(game, f"progress {device_id}", False, counts["changes"], _NO_TALLY, _progress(counts))
    elif kind == "total":
        for device_id, counts in record["books"].items():
            changes = min(sum(count for count, _ in counts["latest"].values()), 10**6 - 1)
            scores = {str(token_of(name)): points for name, (_, points) in counts["latest"].items()}
            figures = Figures(total=counts["older"], inherited_scores=scores).dumped()
            yield Part(
                game, f"total {device_id}", False, counts["played"] * 10**6 + changes, _NO_TALLY, figures
            )


def _tally(game: str, device_id: str, tally: Data, rank: int, was_reset: bool = False) -> Part:
    figures = Figures(**{name: tally[name] for name in (*TALLIED, "recent_seconds") if name in tally})
    figures.streak_if_given_up = 0 if "game" in tally.get("unfinished", ()) else -1
    figures.was_reset = was_reset
    return Part(game, f"tally {device_id}", False, figures.played + figures.won, rank, figures.dumped())


def _progress(counts: Data) -> Data:
    periods = counts["days"] | {first_day[:7]: pair for first_day, pair in counts["months"].items()}
    return Figures(
        since=counts["since"],
        levels=Counter(counts["wins"]),
        unaided=counts["unaided"],
        causes=Counter(counts["causes"]),
        played_on=Counter({period: played for period, (played, _) in periods.items()}),
        won_on=Counter({period: won for period, (_, won) in periods.items()}),
    ).dumped()
