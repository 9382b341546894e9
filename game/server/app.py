"""Puts the routes and the site together, and gives every failure the same form: {"detail": a sentence}."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError

from game.engine.errors import BadInput
from game.server.database import CONNECTIONS, Database
from game.server.limits import RateLimit, Refused
from game.server.ranked_limit import RankedLimit
from game.server.routes import api_routes
from game.server.site import SiteFiles
from game.server.sync.exchange import Exchange
from game.server.sync.groups import Groups
from game.server.sync.routes import sync_routes
from game.server.times import TimesStore

_SWEEP_SECONDS = 600

_log = logging.getLogger(__name__)


def create_app(
    database: Database,
    rate: RateLimit,
    site: Path | None = None,
    now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ranked_limit: int | None = 0,
    offers_sync: bool = True,
) -> FastAPI:
    groups = Groups(database, now)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(_sweep_for_ever(groups))
        yield
        sweeping.cancel()
        database.engine.dispose()  # SQLite then folds its log into the one file that people will copy

    # FastAPI's pages for browsing the schema are left out: they load scripts from elsewhere.
    app = FastAPI(title="Pocket Solitaire", version="2", docs_url=None, redoc_url=None, lifespan=lifespan)
    threads = CapacityLimiter(CONNECTIONS - 1)  # more would only wait for a connection, and slow the others
    app.include_router(api_routes(TimesStore(database), rate, RankedLimit(ranked_limit), now, threads))
    if offers_sync:
        app.include_router(sync_routes(groups, Exchange(database), rate, threads))
    if site:
        # A mount at "/" would also catch the routes' wrong methods.
        app.router.default = SiteFiles(site, database.files, offers_sync)
    app.add_exception_handler(BadInput, _refuse)
    app.add_exception_handler(Refused, _refuse_with_reason)
    app.add_exception_handler(RequestValidationError, _refuse_query)
    app.add_exception_handler(SQLAlchemyError, _ask_to_try_later)
    # Any site may embed the game. There are no cookies or accounts for another origin to borrow.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "POST"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
        max_age=86400,
    )
    return app


async def _sweep_for_ever(groups: Groups) -> None:
    while True:
        try:
            await to_thread.run_sync(groups.sweep)
        except SQLAlchemyError as error:
            _log_failure(error)
        await asyncio.sleep(_SWEEP_SECONDS)


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 422)


async def _refuse_with_reason(_: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, Refused)
    return JSONResponse({"detail": str(error), "reason": error.reason}, error.status)


async def _refuse_query(request: Request, _: Exception) -> JSONResponse:
    """`seconds` is the only parameter that FastAPI is left to check."""
    return await _refuse(request, BadInput('"seconds" must be a number, 0 or more.'))


async def _ask_to_try_later(_: Request, error: Exception) -> JSONResponse:
    _log_failure(error)
    return JSONResponse({"detail": "The database cannot be reached: try again later."}, 503)


def _log_failure(error: Exception) -> None:
    # SQLAlchemy's own message would put the player's id in the log.
    _log.error("The database failed: %s", getattr(error, "orig", error))
