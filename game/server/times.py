"""Keeps results, and reads a day's figures back."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from datetime import date

from sqlalchemy import ColumnElement, Connection, Executable, Table, bindparam, func, select, union_all
from sqlalchemy.exc import DBAPIError

from game.server.database import Database
from game.server.results import Result
from game.server.summary import Counts, Summary, span_of, summarise
from game.server.tables import results, second_counts, span_counts

# A summary opens the spans of the fastest, of the two middle results and of the player's own.
_MOST_OPENED = 4


def _of_day(table: Table) -> ColumnElement[bool]:
    return (table.c.day == bindparam("day")) & (table.c.game == bindparam("game"))


# Statements are built once: building one costs more than running it.
_FIRST_TIME = select(results.c.seconds).where(_of_day(results), results.c.player == bindparam("player"))
_SPANS = select(span_counts.c.seconds, span_counts.c.players).where(_of_day(span_counts))
_PLAYERS = select(func.coalesce(func.sum(span_counts.c.players), 0)).where(_of_day(span_counts))
_SECONDS = union_all(
    *(
        select(second_counts.c.seconds, second_counts.c.players).where(
            _of_day(second_counts),
            second_counts.c.seconds >= bindparam(f"start{n}"),
            second_counts.c.seconds < bindparam(f"stop{n}"),
        )
        for n in range(_MOST_OPENED)
    )
)
_REMOVALS = [table.delete().where(_of_day(table)) for table in (results, second_counts, span_counts)]

# Where a result did not fit, a smaller write still may. This many take more room than any one result.
_TRIAL_RESULTS_AFTER_A_FAILURE = 250


class TimesStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._keep = database.insert(results).on_conflict_do_nothing().returning(results.c.seconds)
        self._count_second = self._counter(second_counts)
        self._count_span = self._counter(span_counts)
        self._trial_game = secrets.token_hex(16)  # so that copies of the server do not wait for each other
        self._failed = False

    def _counter(self, table: Table) -> Executable:
        return self._database.insert(table).on_conflict_do_update(
            index_elements=list(table.primary_key), set_={"players": table.c.players + 1}
        )

    def check(self) -> None:
        """Fails as `record` would. Only a real write finds a full disk, so it adds rows and removes them."""
        key = {"day": date.min, "game": self._trial_game}
        trials = range(_TRIAL_RESULTS_AFTER_A_FAILURE if self._failed else 1)
        counts = [key | {"seconds": n, "players": 1} for n in trials]
        with self._writing() as connection:
            connection.execute(
                results.insert(),
                [key | {"player": f"{n:064}", "seconds": n, "rescued": False} for n in trials],
            )
            connection.execute(self._count_second, counts)
            connection.execute(self._count_span, counts)
            for removal in _REMOVALS:
                connection.execute(removal, key)
        self._failed = False
        self._database.check_room()

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        try:
            with self._database.writing() as connection:
                yield connection
        except DBAPIError:
            self._failed = True
            raise

    def record(
        self,
        day: date,
        game: str,
        result: Result,
        place: Callable[[int], AbstractContextManager[None]] | None = None,
    ) -> int:
        """Keeps a player's first result, and gives its time. A result and its counts are one transaction.

        `place` is given the number ranked so far. It is entered only for a result that is about to be
        ranked, and is left after the commit.
        """
        second = int(result.seconds)
        key = {"day": day, "game": game}
        player = key | {"player": result.player}
        with ExitStack() as taken, self._writing() as connection:
            if not connection.execute(
                self._keep, player | {"seconds": second, "rescued": result.rescued}
            ).all():
                first: int = connection.execute(_FIRST_TIME, player).scalar_one()
                return first
            if not result.rescued:
                if place:
                    taken.enter_context(place(connection.execute(_PLAYERS, key).scalar_one()))
                connection.execute(self._count_second, key | {"seconds": second, "players": 1})
                connection.execute(self._count_span, key | {"seconds": span_of(second).start, "players": 1})
        return second

    def summary(self, day: date, game: str, own: int | None = None) -> Summary:
        key = {"day": day, "game": game}
        with self._database.reading() as connection:

            def counts(query: Executable, **bounds: int) -> Counts:
                return {row.seconds: row.players for row in connection.execute(query, key | bounds).all()}

            return summarise(counts(_SPANS), lambda spans: counts(_SECONDS, **_bounds(spans)), own)


def _bounds(spans: Iterable[range]) -> dict[str, int]:
    bounds: dict[str, int] = {}
    padded = [*spans] + [range(0)] * _MOST_OPENED
    for n, span in enumerate(padded[:_MOST_OPENED]):
        bounds |= {f"start{n}": span.start, f"stop{n}": span.stop}
    return bounds
