"""Statistics: this device's own, and beside them each other device's, as of its latest backup.

Kept apart, they add up to the same however often, and by whatever route, a backup is restored.
"""

from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from functools import partial

from game.engine.games import GAMES
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.fields import Data, count, field
from game.player.progress import Progress, Win
from game.player.records import Kind, Records
from game.player.saves import Game, attempt_of, new_id
from game.player.tally import Tally, parse_tally, total
from game.player.totals import Totals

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
    def __init__(self, records: Records, totals: Totals, today: Callable[[], date]) -> None:
        self._records, self._totals, self._today = records, totals, today
        self.progress = Progress(records, lambda: self.era)

    @property
    def era(self) -> int:
        return count(self._own(), "era")

    def tally(self, rules: Rules) -> Tally:
        others = self._records.read(DEVICES_KEY, DEVICES).get("others", {}).values()
        return total(_tally(self._own()["games"], rules.name), [_tally(each, rules.name) for each in others])

    def running_total(self, rules: Rules, playing: Game | None = None) -> int:
        """The game in progress is in it as it was last kept, or as it is now if it is given."""
        return self._totals.points(rules, playing)

    def reset_total(self, rules: Rules) -> None:
        """A game that is played on is then counted afresh."""
        self._totals.reset(rules)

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
        today, win = self._today(), Win(game.level, session.helped or session.rescued) if won else None

        def change(stored: Data) -> Data:
            record = _EMPTY | stored
            games, counted, tally = record["games"], record["counted"], _tally(record["games"], name)
            if counted.get(attempt):
                return stored
            is_new = attempt not in counted and played_in != record["era"]
            self.progress.count(session.rules, attempt, today, is_new, win)
            if is_new:
                tally.add_game(is_daily)
            if won:
                tally.add_win(is_daily, *figures)
            games = games | {name: games.get(name, {}) | asdict(tally)}
            return record | {"games": games, "counted": _latest(counted | {attempt: won})}

        game.counted_in, game.win_counted = era, won
        self._update_own(change)

    def reset(self) -> None:
        era = self.era + 1
        self._records.update(DEVICES_KEY, DEVICES, lambda stored: stored and stored | {"others": {}})
        self._update_own(lambda stored: stored | _EMPTY | {"era": era})
        for rules in GAMES.values():
            self._records.queue.commit(partial(self.progress.tidy, rules))
            if rules.keeps_total:
                self.reset_total(rules)

    def name_device(self) -> None:
        """Before a backup: the first release's statistics have no name yet."""
        if self._own()["games"] and not self._records.read(DEVICES_KEY, DEVICES):
            self._records.queue.commit(partial(self._name, new_id()))

    def merge(self, their_own: Data, their_devices: Data) -> None:
        """A change for the write queue: takes in the two records of a backup."""
        own, theirs = self._own(), _EMPTY | their_own
        books = dict(their_devices.get("others", {}))
        if theirs["games"] and theirs != own:  # the same to the letter, they are a copy of ours
            books[_book_name(their_devices, theirs)] = theirs["games"]
        if not books:
            return
        self._name(new_id())
        devices = self._records.read(DEVICES_KEY, DEVICES)
        games = _further(own["games"], books.pop(_book_name(devices, own), {}))
        others = {name: _further(devices["others"].get(name, {}), book) for name, book in books.items()}
        games |= _runs_to_go_on(games, theirs["games"], others.get(_book_name(their_devices, theirs), {}))
        counted = _counted_by_both(own["counted"], theirs["counted"])
        self._records.write(DEVICES_KEY, DEVICES, devices | {"others": devices["others"] | others})
        self._records.write(OWN_KEY, OWN, own | {"games": games, "counted": counted})

    def _update_own(self, change: Callable[[Data], Data]) -> None:
        name = new_id()

        def update() -> None:
            self._name(name)
            self._records.update(OWN_KEY, OWN, change)

        self._records.queue.commit(update)

    def _name(self, name: str) -> None:
        """By its name a device knows its own statistics in a backup, so that is stored before they are.

        Those begun afresh after damage get a new one, not to pass for an earlier state of a backup's.
        """
        devices = self._records.read(DEVICES_KEY, DEVICES)
        is_afresh = not self._records.read(OWN_KEY, OWN) and not self._records.is_newer(OWN_KEY, OWN)
        if is_afresh or not devices:
            self._records.write(DEVICES_KEY, DEVICES, {"others": {}} | devices | {"device": name})

    def _own(self) -> Data:
        return _EMPTY | self._records.read(OWN_KEY, OWN)


def _tally(games: Data, name: str) -> Tally:
    return parse_tally(games[name]) if name in games else Tally()


def _latest(counted: Data) -> Data:
    return dict(list(counted.items())[-_REMEMBERED:])


def _counted_by_both(ours: Data, theirs: Data) -> Data:
    """Ours come last, to be forgotten last. A win on either side stands."""
    only_theirs = {attempt: won for attempt, won in theirs.items() if attempt not in ours}
    return _latest(only_theirs | {attempt: won or theirs.get(attempt, won) for attempt, won in ours.items()})


def _runs_to_go_on(ours: Data, theirs: Data, their_latest: Data) -> Data:
    """Their run of wins goes on in each game that was not played here, unless we know of a later one."""
    runs = {}
    for name in theirs.keys() & GAMES.keys():
        their, is_latest = _tally(theirs, name), _progress(theirs, name) >= _progress(their_latest, name)
        if name not in ours or (
            is_latest and any(_progress(theirs, name)) and not any(_progress(ours, name))
        ):
            runs[name] = asdict(Tally(streak=their.streak, unfinished=their.unfinished))
    return runs


def _progress(games: Data, name: str) -> tuple[int, int]:
    tally = _tally(games, name)
    return tally.played, tally.won


def _book_name(devices: Data, own: Data) -> str:
    return f"{devices.get('device', '')}-{own['era']}"


def _further(ours: Data, theirs: Data) -> Data:
    """Of two copies of one device's tallies, the later for each game."""
    later = (
        name
        for name in theirs
        if name not in ours or (name in GAMES and _progress(theirs, name) > _progress(ours, name))
    )
    return ours | {name: theirs[name] for name in later}
