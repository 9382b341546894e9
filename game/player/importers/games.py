"""The earlier releases' games and daily results, as rows that say what the baseline has of them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.engine.errors import BadInput
from game.engine.games import GAMES
from game.player.attempts import PLAYED, REVIEWED, TOTALLED, WON, Attempt, AttemptId, Help
from game.player.holdings import Holdings
from game.player.importers.counts import token_of
from game.player.importers.records import line_of, packed_moves
from game.player.outbox import Unsent
from game.player.packed_actions import unpack
from game.player.replays import Replay
from game.player.saves import Slot
from game.player.storage.shapes import Data, checked
from game.player.tables import Save

_LISTED_IN_A_TOTAL = 100  # a device's older games were only a sum


class OldGames:
    def __init__(self, read: Callable[[str], Data], clock: Callable[[str], object], now: int) -> None:
        """`read` gives any old record, and `clock` what is stored of the clock of the save with that key."""
        self._read, self._clock, self._now = read, clock, now

    def add_to(self, held: Holdings, key: str) -> None:
        record = self._read(key)
        if Slot.from_key(key):
            held.tables.append(self._save(key))
        elif key.startswith("earlier-") or key == "past-games":
            for place, game in enumerate(reversed(record["games"]), 1):
                attempt, replay = self._game(game, place)
                if attempt.order:
                    held.attempts.append(attempt)
                if attempt.order and replay.actions:
                    held.replays.append((attempt.id, replay))
        elif key == "dailies" or key.startswith("results-"):
            days = ((game, day) for game, days in record.get("games", {}).items() for day in days)
            names = record.get("results") or (f"daily-{key[-7:]}-{day:0>2}-{game}" for game, day in days)
            for slot in filter(None, map(Slot.from_key, names)):
                if slot.day and (result := self._result(slot.daily_id)):
                    held.attempts.append(_with_result(Attempt(slot.daily_id, help=Help.UNKNOWN), result))
                    if result["standing"] == "waiting" and (moves := packed_moves(result.get("moves", ""))):
                        sender = result.get("player", "")
                        held.outbox.append(Unsent(slot.daily_id, result["seconds"], moves, sender))

    def host_pages(self) -> dict[str, AttemptId]:
        pages: dict[str, AttemptId] = {}
        for link, entry in self._read("host-pages")["links"].items():
            if Slot.from_key(key := entry["slot"]):
                saves = [self._read(key), *self._read(f"earlier-{key}").get("games", [])]
                pages.update((link, id_of(save)) for save in saves if save.get("id") == entry["id"])
        return pages

    def _save(self, key: str) -> Save:
        save = self._read(key)
        earlier = self._read(f"earlier-{key}").get("games", [])
        with suppress(BadInput):
            clock = checked(self._clock(key), {"id": str, "seconds": float})
            if clock["id"] == save["id"] and not save.get("won"):
                save = save | {"seconds": max(save["seconds"], clock["seconds"])}
        past = self._read("past-games").get("games", [])
        ways = (each for each in (*earlier, *past) if id_of(each) == id_of(save))
        # It is the latest way that the game was played, though another may be longer.
        others = [len(unpack(line)) + 1 for line in map(line_of, ways) if line != line_of(save)]
        revision = 0 if save.get("won") else max(others, default=0)
        return Save(*self._game(save, 0, revision), id_of(earlier[0]) if earlier else None)

    def _game(self, game: Data, place: int, revision: int = 0) -> tuple[Attempt, Replay]:
        """Of a save, or of an entry of Past games. Its place in a list is counted from the oldest."""
        attempt_id = id_of(game)
        line = line_of(game)
        is_past = "ended" in game
        won, actions = game.get("won", False), len(unpack(line))
        score = self._score(game)
        replay = Replay(
            revision=max(actions, revision),
            moves=game["move_count"],
            score=score or 0,
            seconds=game["seconds"],
            won=won,
            after_win=game.get("win_counted", False) and not won,
            actions=line,
            undone=game.get("undone", 0),
            held=" ".join(game.get("held", [])),
            plan=packed_moves(game.get("plan", "")),
        )
        # "Helped" was also said of any game that the first release had begun.
        is_unsure = game.get("helped", not is_past and actions > 1)
        help_had = Help.RESCUE if game.get("rescued") else Help.UNKNOWN if is_unsure else Help.NONE
        attempt = Attempt(attempt_id, seconds=game["seconds"], help=help_had, level=game.get("level", ""))
        attempt = attempt._replace(on_time=game.get("on_time", False))
        if is_past or game["counted_in"] or (game.get("clock_started") and actions > 1):
            attempt = attempt._replace(revision=replay.revision, moves=replay.moves)
            attempt = self._counted(attempt, game, place, score)
        if result := self._result(attempt_id):
            attempt = _with_result(attempt, result)
        if attempt.won and not won:  # this copy tells nothing of that win
            attempt = attempt._replace(revision=0, moves=0, help=max(attempt.help, Help.UNKNOWN))
        return attempt, replay

    def _counted(self, attempt: Attempt, game: Data, place: int, score: int | None) -> Attempt:
        name = _name_of(game)
        statistics = self._read("statistics")
        rules = GAMES.get(game["game"])
        progress = self._read(f"progress-{rules.name}") if rules else {}
        counted = statistics.get("counted", {})
        finding = progress.get("findings", {}).get(name, "")
        is_counted = game["counted_in"] >= statistics.get("era", 1) or name in counted
        won = any((game.get("won"), game.get("win_counted"), counted.get(name)))
        left = game.get("ended") or game.get("played_on")
        begun = progress.get("games", {}).get(name, {}).get("day") or left
        dated = date.fromisoformat(day) if (day := left or begun) else None
        return attempt._replace(
            order=place + _midnight(dated) if place or game.get("won") else self._now,
            begun=date.fromisoformat(begun) if begun else None,
            won=won,
            score=score or 0,
            finding=finding,
            found_at=attempt.revision if finding and "ended" in game else 0,
            resets=int(not (is_counted or attempt.id.uncounted)),
            total_resets=int(bool(rules and rules.scoring.keeps_total) and score is None),
            inherited=PLAYED | TOTALLED | (WON if won else 0) | (REVIEWED if finding else 0),
        )

    def _score(self, game: Data) -> int | None:
        """As a running total has it; None if none does."""
        by_device = self._read(f"total-{game['game']}").get("books", {}) if game["game"] in GAMES else {}
        entries = (counts["latest"].get(_name_of(game)) for counts in by_device.values())
        is_in_the_sum = by_device.get(game.get("total_book"), {}).get("played", 0) > _LISTED_IN_A_TOTAL
        return next((points for _, points in filter(None, entries)), 0 if is_in_the_sum else None)

    def _result(self, attempt_id: AttemptId) -> Data:
        if not attempt_id.day or attempt_id.uncounted:
            return {}
        days = self._read(f"results-{attempt_id.month}").get("games", {}).get(attempt_id.game, {})
        if archived := days.get(str(attempt_id.dealt.day)):
            return dict(zip(("seconds", "on_time", "standing"), archived, strict=True))
        recent: dict[str, Data] = self._read("dailies").get("results", {})
        return recent.get(f"daily-{attempt_id.dealt}-{attempt_id.game}", {})


def id_of(game: Data) -> AttemptId:
    """The same for every copy of it. Few games were dated, so all but daily deals go under one day."""
    token = token_of(_name_of(game))
    uncounted = game.get("borrowed", False)
    if game.get("day"):
        return AttemptId(
            date.fromisoformat(game["day"]), game["game"], 0, token if uncounted else 0, uncounted
        )
    return AttemptId(date.min, game["game"], game["deal"], token, uncounted)


def _name_of(game: Data) -> str:
    """By which it was counted: a daily deal however often restarted, a game with all its forks."""
    is_daily = game.get("day") and not game.get("borrowed")
    return f"daily-{game['day']}-{game['game']}" if is_daily else str(game["id"].partition("-")[0][:12])


def _midnight(day: date | None) -> int:
    return max((day - date(1970, 1, 1)).days, 0) * 86_400 + 1 if day else 1


def _with_result(attempt: Attempt, result: Data) -> Attempt:
    standing = "unsent" if result["standing"] == "waiting" else result["standing"]
    return attempt._replace(
        order=attempt.order or _midnight(attempt.id.dealt) + 43_200,
        begun=attempt.begun or (attempt.id.dealt if result["on_time"] else None),
        won=True,
        seconds=result["seconds"],
        help=Help.RESCUE if standing == "rescued" else attempt.help,
        on_time=result["on_time"],
        standing=standing,
        inherited=attempt.inherited | PLAYED | WON,
    )
