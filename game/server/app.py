"""Puts the routes and the site together, and gives every failure the same form: {"detail": a sentence}."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError

from game.engine.errors import BadInput
from game.server.database import Database
from game.server.limits import RateLimit
from game.server.ranked_limit import OverRankedLimit, RankedLimit
from game.server.routes import api_routes
from game.server.site import SiteFiles
from game.server.times import TimesStore

_log = logging.getLogger(__name__)


def create_app(
    database: Database,
    rate: RateLimit,
    site: Path | None = None,
    now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ranked_limit: int | None = 0,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        database.engine.dispose()  # SQLite then folds its log into the one file that people will copy

    # FastAPI's pages for browsing the schema are left out: they load scripts from elsewhere.
    app = FastAPI(
        title="Pocket Solitaire daily times", version="1", docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.include_router(api_routes(TimesStore(database), rate, RankedLimit(ranked_limit), now))
    if site:
        # A mount at "/" would also catch the routes' wrong methods.
        app.router.default = SiteFiles(site, hidden=database.files)
    app.add_exception_handler(BadInput, _refuse)
    app.add_exception_handler(OverRankedLimit, _refuse_to_rank)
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


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 422)


async def _refuse_to_rank(_: Request, error: Exception) -> JSONResponse:
    """Clients take any 200 as ranked, and would send it again for ever after a 429."""
    return JSONResponse({"detail": str(error), "reason": "address-limit"}, 422)


async def _refuse_query(request: Request, _: Exception) -> JSONResponse:
    """`seconds` is the only parameter that FastAPI is left to check."""
    return await _refuse(request, BadInput('"seconds" must be a number, 0 or more.'))


async def _ask_to_try_later(_: Request, error: Exception) -> JSONResponse:
    # SQLAlchemy's own message would put the player's id in the log.
    _log.error("The database failed: %s", getattr(error, "orig", error))
    return JSONResponse({"detail": "The database cannot be reached: try again later."}, 503)
