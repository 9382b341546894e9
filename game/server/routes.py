"""The routes under /api."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from typing import Annotated, Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from pydantic import BaseModel, Field

from game.engine.errors import BadInput, quoted
from game.engine.games import DAILY_GAMES, find_game
from game.engine.rules import Rules
from game.server.database import CONNECTIONS
from game.server.limits import RateLimit, read_body
from game.server.ranked_limit import RankedLimit
from game.server.results import MOST_SECONDS, Result, check_date, check_win, parse_result
from game.server.summary import Summary
from game.server.times import TimesStore

DayInPath = Annotated[str, Path(alias="date", examples=["2026-03-31"], json_schema_extra={"format": "date"})]
GameInPath = Annotated[str, Path(json_schema_extra={"enum": [*DAILY_GAMES]})]
Seconds = Annotated[float | None, Query(ge=0, allow_inf_nan=False, description="A time to compare.")]


class Refusal(BaseModel):
    detail: str
    reason: str | None = Field(default=None, description='"address-limit" for a result over that limit.')


class Health(BaseModel):
    status: str = "ok"


_MEANINGS = {
    404: "There is no such game, or it has no Daily Deal.",
    413: "The body is too long.",
    422: "The request is malformed, or its result does not count.",
    429: "Too many requests: try again after Retry-After seconds.",
    503: "Try again later.",
}
# The body is read by hand, to limit its size and to take JSON under any Content-Type.
_BODY = {"required": True, "content": {"application/json": {"schema": Result.model_json_schema()}}}


def api_routes(
    times: TimesStore, rate: RateLimit, ranked: RankedLimit, now: Callable[[], datetime]
) -> APIRouter:
    api = APIRouter(prefix="/api")
    # More threads than connections would only wait, and slow the others down.
    threads = CapacityLimiter(CONNECTIONS - 1)
    health_thread = CapacityLimiter(1)  # its own, so that it does not queue behind results

    def admit(request: Request, day: str, game: str) -> tuple[date, Rules]:
        rate.admit(_address(request))
        return _parse_day(day), _find_game(game)

    @api.get("/daily/{date}/{game}", response_model=Summary, responses=_refusals(404, 422, 429, 503))
    async def read_times(
        request: Request, day: DayInPath, game: GameInPath, seconds: Seconds = None
    ) -> Response:
        """That day's times, and how one time compares with them."""
        when, rules = admit(request, day, game)
        own = None if seconds is None else int(min(seconds, MOST_SECONDS))
        return _answer(await to_thread.run_sync(times.summary, when, rules.name, own, limiter=threads))

    @api.post(
        "/daily/{date}/{game}",
        response_model=Summary,
        responses=_refusals(*_MEANINGS),
        openapi_extra={"requestBody": _BODY},
    )
    async def send_result(request: Request, day: DayInPath, game: GameInPath) -> Response:
        """Takes a win, and answers for the first time that this player sent."""
        when, rules = admit(request, day, game)
        check_date(when, now())
        body = await read_body(request)
        rate.charge(_address(request), body)

        def take() -> Summary:
            result = parse_result(body)
            check_win(rules, when, result)
            place = partial(ranked.place, _address(request), when, rules.name)
            return times.summary(when, rules.name, times.record(when, rules.name, result, place))

        return _answer(await to_thread.run_sync(take, limiter=threads))

    @api.head("/health", include_in_schema=False)
    @api.get("/health", response_model=Health, responses=_refusals(503))
    async def health() -> Response:
        """Whether the server could keep a result now."""
        await to_thread.run_sync(times.check, limiter=health_thread)
        return _answer(Health())

    return api


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal, "description": _MEANINGS[status]} for status in statuses}


def _answer(model: BaseModel) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(model.model_dump_json(by_alias=True), headers=headers, media_type="application/json")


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
