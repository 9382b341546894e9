"""Statistics: this device's own, and beside them each other device's, as of its latest backup.

Kept apart, they add up to the same however often, and by whatever route, a backup is restored.
"""

from dataclasses import asdict

from game.engine.games import GAMES
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.fields import Data, count, field
from game.player.records import Kind, Records
from game.player.saves import Game, attempt_of, new_id
from game.player.tally import Tally, parse_tally, total

OWN_KEY, DEVICES_KEY = "statistics", "statistics-devices"
_REMEMBERED = 100  # attempts, so that no second window counts one again
# The era goes up with each reset, so that a game in progress is counted afresh.
_EMPTY: Data = {"era": 1, "games": {}, "counted": {}}


def _check_games(games: Data) -> None:
    for name in games.keys() & GAMES.keys():
        parse_tally(games[name])


def _check_own(record: Data) -> None:
    count(record, "era")
    _check_games(field(record, "games", dict))
    field(_EMPTY | record, "counted", dict)


def _check_devices(record: Data) -> None:
    field(record, "device", str)
    for name in field(record, "others", dict):
        _check_games(field(record["others"], name, dict))


OWN = Kind(say("Your statistics"), _check_own)
DEVICES = Kind(say("Your statistics from other devices"), _check_devices)


class Statistics:
    def __init__(self, records: Records) -> None:
        self._records = records

    @property
    def era(self) -> int:
        return count(self._own(), "era")

    def tally(self, rules: Rules) -> Tally:
        others = self._records.read(DEVICES_KEY, DEVICES).get("others", {}).values()
        return total(_tally(self._own()["games"], rules.name), [_tally(each, rules.name) for each in others])

    def is_won(self, attempt: str) -> bool:
        """Whether any window has lately counted a win of it."""
        return bool(self._own()["counted"].get(attempt))

    def count(self, game: Game) -> None:
        """Counts a game as played from its first move, and as won at its first win."""
        session = game.session
        if game.uncounted or game.win_counted or not session.can_undo:
            return
        if game.counted_in == (era := self.era) and not session.won:
            return
        name, attempt, is_daily = session.rules.name, attempt_of(game.id, game.slot), bool(game.day)
        played_in, won = game.counted_in, session.won
        figures = int(session.seconds), session.move_count, session.score if session.rules.scored else 0

        def change(stored: Data) -> Data:
            record = _EMPTY | stored
            games, counted, tally = record["games"], record["counted"], _tally(record["games"], name)
            if counted.get(attempt):
                return stored
            if attempt not in counted and played_in != record["era"]:
                tally.add_game(is_daily)
            if won:
                tally.add_win(is_daily, *figures)
            games = games | {name: games.get(name, {}) | asdict(tally)}
            return record | {"games": games, "counted": _latest(counted | {attempt: won})}

        game.counted_in, game.win_counted = era, won
        self._records.update(OWN_KEY, OWN, change)

    def reset(self) -> None:
        era = self.era + 1
        self._records.update(DEVICES_KEY, DEVICES, lambda stored: stored and stored | {"others": {}})
        self._records.update(OWN_KEY, OWN, lambda stored: stored | _EMPTY | {"era": era})

    def name_device(self) -> None:
        """Before a backup, so that these statistics are known again wherever it is restored."""
        if self._own()["games"] and not self._records.read(DEVICES_KEY, DEVICES):
            named = {"device": new_id(), "others": {}}
            self._records.update(DEVICES_KEY, DEVICES, lambda stored: stored or named)

    def merge(self, their_own: Data, their_devices: Data) -> None:
        """A change for the write queue: takes in the two records of a backup."""
        own, theirs = self._own(), _EMPTY | their_own
        books = dict(their_devices.get("others", {}))
        if theirs["games"] and theirs != own:  # the same to the letter, they are a copy of ours
            books[_book_name(their_devices, theirs)] = theirs["games"]
        if not books:
            return
        devices = self._records.read(DEVICES_KEY, DEVICES) or {"device": new_id(), "others": {}}
        games = _further(own["games"], books.pop(_book_name(devices, own), {}))
        for name in theirs["games"].keys() & GAMES.keys() - games.keys():
            their = parse_tally(theirs["games"][name])  # a run of wins goes on where nothing was played yet
            games[name] = asdict(Tally(streak=their.streak, unfinished=their.unfinished))
        others = {name: _further(devices["others"].get(name, {}), book) for name, book in books.items()}
        counted = theirs["counted"] | own["counted"]
        counted |= {attempt: won for attempt, won in theirs["counted"].items() if won}
        recent = _latest(
            {attempt: counted[attempt] for attempt in sorted(counted, key=own["counted"].__contains__)}
        )
        self._records.write(DEVICES_KEY, DEVICES, devices | {"others": devices["others"] | others})
        self._records.write(OWN_KEY, OWN, own | {"games": games, "counted": recent})

    def _own(self) -> Data:
        return _EMPTY | self._records.read(OWN_KEY, OWN)


def _tally(games: Data, name: str) -> Tally:
    return parse_tally(games[name]) if name in games else Tally()


def _latest(counted: Data) -> Data:
    return dict(list(counted.items())[-_REMEMBERED:])


def _book_name(devices: Data, own: Data) -> str:
    return f"{devices.get('device', '')}-{own['era']}"


def _further(ours: Data, theirs: Data) -> Data:
    """Of two copies of one device's tallies, the later for each game."""

    def progress(games: Data, name: str) -> tuple[int, int]:
        tally = _tally(games, name)
        return tally.played, tally.won

    later = (
        name
        for name in theirs
        if name not in ours or (name in GAMES and progress(theirs, name) > progress(ours, name))
    )
    return ours | {name: theirs[name] for name in later}
