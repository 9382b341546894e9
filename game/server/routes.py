"""The routes of the daily times, and the health check."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from pydantic import BaseModel

from game.engine.errors import BadInput, quoted
from game.engine.games import DAILY_GAMES, find_game
from game.engine.rules import Rules
from game.server.answers import answer, json_body, refusals
from game.server.limits import RateLimit, client_address, read_body
from game.server.ranked_limit import RankedLimit
from game.server.results import MOST_SECONDS, Result, check_date, check_win, parse_result
from game.server.summary import Summary
from game.server.times import TimesStore

DayInPath = Annotated[str, Path(alias="date", examples=["2026-03-31"], json_schema_extra={"format": "date"})]
GameInPath = Annotated[str, Path(json_schema_extra={"enum": [*DAILY_GAMES]})]
Seconds = Annotated[float | None, Query(ge=0, allow_inf_nan=False, description="A time to compare.")]


class Health(BaseModel):
    status: str = "ok"


def api_routes(
    times: TimesStore,
    rate: RateLimit,
    ranked: RankedLimit,
    now: Callable[[], datetime],
    threads: CapacityLimiter,
) -> APIRouter:
    api = APIRouter(prefix="/api")
    health_thread = CapacityLimiter(1)  # its own, so that it does not queue behind results

    def admit(request: Request, day: str, game: str) -> tuple[date, Rules]:
        rate.admit(client_address(request))
        return _parse_day(day), _find_game(game)

    @api.get("/daily/{date}/{game}", response_model=Summary, responses=refusals(404, 422, 429, 503))
    async def read_times(
        request: Request, day: DayInPath, game: GameInPath, seconds: Seconds = None
    ) -> Response:
        """That day's times, and how one time compares with them."""
        when, rules = admit(request, day, game)
        own = None if seconds is None else int(min(seconds, MOST_SECONDS))
        return answer(await to_thread.run_sync(times.summary, when, rules.name, own, limiter=threads))

    @api.post(
        "/daily/{date}/{game}",
        response_model=Summary,
        responses=refusals(404, 413, 422, 429, 503),
        openapi_extra=json_body(Result),
    )
    async def send_result(request: Request, day: DayInPath, game: GameInPath) -> Response:
        """Takes a win, and answers for the first time that this player sent."""
        when, rules = admit(request, day, game)
        check_date(when, now())
        body = await read_body(request)
        rate.charge(client_address(request), body)

        def take() -> Summary:
            result = parse_result(body)
            check_win(rules, when, result)
            place = partial(ranked.place, client_address(request), when, rules.name)
            return times.summary(when, rules.name, times.record(when, rules.name, result, place))

        return answer(await to_thread.run_sync(take, limiter=threads))

    @api.head("/health", include_in_schema=False)
    @api.get("/health", response_model=Health, responses=refusals(503))
    async def health() -> Response:
        """Whether the server could keep a result now."""
        await to_thread.run_sync(times.check, limiter=health_thread)
        return answer(Health())

    return api


def _parse_day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise BadInput(f"{quoted(text)} is not a date written YYYY-MM-DD.")


def _find_game(text: str) -> Rules:
    rules = find_game(text)
    if rules and rules.name in DAILY_GAMES:
        return rules
    cause = f"{rules.title} has no Daily Deal" if rules else f"There is no game called {quoted(text.strip())}"
    raise HTTPException(404, f"{cause}: choose {', '.join(DAILY_GAMES)}.")
