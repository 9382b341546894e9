"""The game in progress on each table. A move is one write: of its table, which holds the row and the moves.

A row is filed in History when its game is won or leaves the table, and before History is added up or listed.
A game is copied to its new place before it leaves the old one, so a kill leaves a copy, never a gap.
"""

from collections import deque
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.games import DAILY_GAMES, GAMES
from game.engine.phrases import say
from game.player.attempts import TAKEN_UP, Attempt, AttemptId, Help, from_columns, merge, to_columns
from game.player.history import History
from game.player.outbox import Outbox, Unsent
from game.player.packed_actions import leads_to
from game.player.replays import SHAPE, Archive, Replay, worth_keeping
from game.player.storage.records import Kind, Records, parse_json, to_json
from game.player.storage.shapes import Data, checked


class Save(NamedTuple):
    attempt: Attempt
    replay: Replay
    replaced: AttemptId | None = None  # the game that had the table before it

    @property
    def key(self) -> str:
        """Of its table's record."""
        return table_key(self.attempt.id.game, self.attempt.id.day)

    @property
    def has_row(self) -> bool:
        """A daily deal's clock runs from the first sight of it, so that is kept even with no move."""
        return bool(self.attempt.order or (self.attempt.id.day and not self.attempt.id.uncounted))

    @property
    def is_under_way(self) -> bool:
        return bool(self.attempt.order) and not (self.replay.won or self.replay.is_spent(self.attempt))


class Displaced(NamedTuple):
    """A game that was under way has left its table, which the player must be told."""

    id: AttemptId
    by_itself: bool  # by another way of playing the same game
    stored: bool  # if not, it has happened only in memory so far


def _parse(data: Data) -> Save:
    checked(data, {"row": dict, "replay": SHAPE, "replaced": str})
    replaced = AttemptId.parse(data["replaced"]) if data["replaced"] else None
    return Save(from_columns(data["row"])[0], Replay._make(data["replay"]), replaced)


def _dump(save: Save | None) -> Data:
    """The page reads `id`, to know whose clock it may store."""
    assert save
    row, replaced = to_columns([save.attempt]), str(save.replaced or "")
    return {"id": str(save.attempt.id), "row": row, "replay": save.replay, "replaced": replaced}


TABLE = Kind[Save | None](say("Your saved game"), _parse, _dump, None)


def table_key(game: str, is_daily: object) -> str:
    """Each game has a table, and one more that its daily deals share."""
    return f"table-daily-{game}" if is_daily else f"table-{game}"


def clock_key(attempt_id: AttemptId) -> str:
    return f"clock-{table_key(attempt_id.game, attempt_id.day)}"


class Tables:
    def __init__(self, records: Records, now: Callable[[], float]) -> None:
        self.records, self._queue, self._now, self.history = records, records.queue, now, History(records)
        self.archive, self.outbox = Archive(records, self.history), Outbox(records, self.history)
        self.displaced: deque[Displaced] = deque()

    def on(self, game: str, is_daily: object = False) -> Save | None:
        """With all that History and its clock know of it."""
        if not (save := self.records.read(table_key(game, is_daily), TABLE)):
            return None
        attempt = merge(save.attempt, self.history.find(save.attempt.id) or save.attempt)
        with suppress(BadInput):
            clock = parse_json(self._queue.read(clock_key(attempt.id)) or "{}")
            if checked(clock, {"id": str, "seconds": float})["id"] == str(attempt.id) and not save.replay.won:
                seconds = max(int(clock["seconds"] * 100) / 100, save.replay.seconds)
                save = save._replace(replay=save.replay._replace(seconds=seconds))
                attempt = merge(attempt, Attempt(attempt.id, seconds=seconds))
        return save._replace(attempt=attempt)

    def every(self, only_daily: bool = False) -> list[Save]:
        daily = [self.on(game, is_daily=True) for game in DAILY_GAMES]
        return list(filter(None, daily if only_daily else [*daily, *map(self.on, GAMES)]))

    def holding(self, attempt_id: AttemptId) -> Save | None:
        save = self.on(attempt_id.game, attempt_id.day)
        return save if save and save.attempt.id == attempt_id else None

    def find(self, attempt_id: AttemptId) -> Attempt | None:
        return save.attempt if (save := self.holding(attempt_id)) else self.history.find(attempt_id)

    def ways(self, attempt: Attempt) -> list[Replay]:
        """Every way that it was played whose moves are kept, the latest first."""
        on_table = [save.replay] if (save := self.holding(attempt.id)) else []
        return worth_keeping(attempt, [*on_table, *self.archive.of(attempt.id)])

    def has_passed(self, attempt_id: AttemptId, way: Replay) -> bool:
        """Whether that is the game on its table, as it is or as it was."""
        save = self.holding(attempt_id)
        return save is not None and save.replay.won == way.won and leads_to(way.actions, save.replay.actions)

    def file_all(self, only_daily: bool = False) -> None:
        """Brings History up to date."""
        saves = self.every(only_daily)
        if any(save.has_row and save.attempt != self.history.find(save.attempt.id) for save in saves):
            self._queue.commit(lambda: self._file(self.every(only_daily)), "file")

    # The rest are changes, for the write queue.

    def put(
        self, facts: Attempt, replay: Replay, past: Container[int], today: date | None, send: bool
    ) -> None:
        """Gives a game its table. `today` is given once the player has moved in it.

        What was there is put away, unless it is one of the `past` forms of this game in this window.
        """
        attempt = merge(facts, self.find(facts.id) or facts)
        before = self.on(facts.id.game, facts.id.day)
        is_same = before is not None and before.attempt.id == facts.id
        goes_on = before is not None and is_same and _is_past(before.replay, replay, past)
        known = [before.replay] if before and goes_on else self.ways(attempt)
        same = (way.revision for way in known if (way.actions, way.undone) == (replay.actions, replay.undone))
        if (revision := next(same, -1)) < attempt.revision or attempt.won:
            revision = max([attempt.revision, *(way.revision for way in known)]) + 1
            attempt = self._played_on(attempt, replay._replace(revision=revision), today, send)
        if before and (before.replay.won or not goes_on):
            self._put_away(before)
        replaced = before and before.replaced
        if before and not goes_on and (before.attempt.order or not replaced):  # a real game is missed more
            replaced = before.attempt.id if before.is_under_way or not before.attempt.order else None
        self._write(save := Save(attempt, replay._replace(revision=revision), replaced))
        if before and before.is_under_way and not goes_on:
            self.displaced.append(Displaced(before.attempt.id, is_same, self._queue.writes_last))
        if not goes_on:
            self.archive.remove(facts.id, lambda way: not way.won and _is_past(way, replay, past))
        if replay.won:
            self._file([save])

    def note(self, facts: Attempt) -> None:
        """Adds to what is known of an attempt. It moves no card, since another window may have played on."""
        if save := self.holding(facts.id):
            self._write(save._replace(attempt=merge(save.attempt, facts)))
        elif facts.id.day or self.history.find(facts.id):
            self.history.add([facts])

    def note_clock(self, attempt_id: AttemptId, seconds: float) -> None:
        """Only forwards. A page writes this same record as it is hidden."""
        if not (save := self.holding(attempt_id)):
            self.note(Attempt(attempt_id, seconds=seconds))
        elif seconds > save.replay.seconds and not save.replay.won:
            self._queue.write(clock_key(attempt_id), to_json({"id": str(attempt_id), "seconds": seconds}))

    def offer(self, theirs: Save) -> None:
        """A game from elsewhere takes its table if it is news, and no other game is under way there."""
        known, ours = self.find(theirs.attempt.id), self.on(theirs.attempt.id.game, theirs.attempt.id.day)
        theirs = theirs._replace(attempt=merge(theirs.attempt, known or theirs.attempt))
        is_news = not known or (theirs.replay.revision > known.revision and theirs.is_under_way)
        is_free = not ours or ours.attempt.id == theirs.attempt.id or not ours.is_under_way
        if is_news and is_free and (theirs.is_under_way or not ours):
            self.seat(theirs)

    def seat(self, theirs: Save) -> None:
        """Gives a game from elsewhere its table. One that was under way there becomes the previous game."""
        ours = self.on(theirs.attempt.id.game, theirs.attempt.id.day)
        if ours and not (ours.attempt.id == theirs.attempt.id and _is_past(ours.replay, theirs.replay)):
            self._put_away(ours)
            if ours.is_under_way:
                theirs = theirs._replace(replaced=ours.attempt.id)
        elif ours:
            self._file([ours])
        self._write(theirs)

    def _played_on(self, attempt: Attempt, replay: Replay, today: date | None, send: bool) -> Attempt:
        if attempt.won or not (today or attempt.order):
            return attempt
        standing = ""
        if replay.won and attempt.id.day and not attempt.id.uncounted:
            fair = "unsent" if send else "private"
            standing = "rescued" if attempt.help == Help.RESCUE else fair if attempt.on_time else "late"
        return attempt._replace(
            order=attempt.order or self._next_order(),
            begun=attempt.begun if attempt.order else today,
            won=replay.won,
            revision=replay.revision,
            moves=replay.moves,
            score=replay.score,
            standing=standing,
            resets=attempt.resets + attempt.resets % 2,
            total_resets=attempt.total_resets + attempt.total_resets % 2,
            inherited=attempt.inherited and attempt.inherited | TAKEN_UP,
        )

    def _next_order(self) -> int:
        orders = [*self.history.latest_orders().values(), *(save.attempt.order for save in self.every())]
        return max(int(self._now()), max(orders, default=0) + 1)

    def _write(self, save: Save) -> None:
        self.records.write(save.key, TABLE, save)

    def _put_away(self, save: Save) -> None:
        self._file([save])
        if save.attempt.order:
            self.archive.add_one(save.attempt.id, save.replay)

    def _file(self, saves: Iterable[Save]) -> None:
        for attempt, replay, _ in (save for save in saves if save.has_row):
            filed = self.history.find(attempt.id)
            if attempt.standing == "unsent" and replay.won and not (filed and filed.won):
                self.outbox.add([Unsent(attempt.id, attempt.seconds, replay.actions)])
            self.history.add([attempt])


def _is_past(other: Replay, replay: Replay, past: Container[int] = ()) -> bool:
    """Whether the other is only an earlier state of the same way of playing."""
    return hash(other.actions) in past or leads_to(other.actions, replay.actions)
