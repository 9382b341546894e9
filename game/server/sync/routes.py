"""The routes under /api/sync. Each is a POST, so that no secret is ever in an address."""

from collections.abc import Callable
from functools import partial
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from game.player.sync.protocol import CODE_SECONDS, parse_code
from game.server.answers import answer, json_body, refusals
from game.server.limits import SITE_PREFIX, RateLimit, client_address, read_body
from game.server.sync.exchange import Exchange
from game.server.sync.groups import Groups
from game.server.sync.messages import (
    Code,
    Deleted,
    GroupRequest,
    JoinRequest,
    SyncAnswer,
    SyncRequest,
    parse_request,
)

NEW_GROUPS_A_DAY, WRONG_TRIES = 50, 10  # from one address; the tries are in the time that a code lasts


def sync_routes(groups: Groups, exchange: Exchange, rate: RateLimit, threads: CapacityLimiter) -> APIRouter:
    api = APIRouter(prefix="/api/sync")
    new_groups = RateLimit(NEW_GROUPS_A_DAY, rate.clock, 86_400, "new groups a day", SITE_PREFIX)
    tries = RateLimit(WRONG_TRIES, rate.clock, CODE_SECONDS, "wrong tries in ten minutes", SITE_PREFIX)

    def post(path: str, takes: type[BaseModel], gives: type[BaseModel]) -> Callable[[Any], Any]:
        statuses = refusals(404, 410, 413, 422, 429, 503)
        return api.post(path, response_model=gives, responses=statuses, openapi_extra=json_body(takes))

    async def serve(request: Request, work: Callable[[bytes, str], BaseModel]) -> Response:
        rate.admit(address := client_address(request))
        body = await read_body(request)
        rate.charge(address, body)
        return answer(await to_thread.run_sync(work, body, address, limiter=threads))

    @post("", SyncRequest, SyncAnswer)
    async def sync(request: Request) -> Response:
        """Takes what has changed on a device, and gives what has changed on the others."""

        def work(body: bytes, address: str) -> SyncAnswer:
            asked = parse_request(SyncRequest, body)
            with groups.opened(asked.secret, partial(new_groups.admit, address)) as (connection, group):
                news = exchange.answer(connection, group, asked)
            news.code_tag = groups.code_tag(group)
            return news

        return await serve(request, work)

    @post("/invite", GroupRequest, Code)
    async def invite(request: Request) -> Response:
        """Gives a code that lets one more device in."""

        def work(body: bytes, address: str) -> Code:
            return groups.invite(parse_request(GroupRequest, body).secret, partial(new_groups.admit, address))

        return await serve(request, work)

    @post("/join", JoinRequest, GroupRequest)
    async def join(request: Request) -> Response:
        """Gives the secret for a code, or confirms that of a recovery link."""

        def work(body: bytes, address: str) -> GroupRequest:
            asked = parse_request(JoinRequest, body)
            code = "" if asked.secret else parse_code(asked.code)
            tries.admit(address)  # beforehand, so that tries made together are all counted
            if asked.secret:
                groups.check_exists(asked.secret)
            secret = asked.secret or groups.use_code(code)
            tries.forgive(address)
            return GroupRequest(secret=secret)

        return await serve(request, work)

    @post("/delete", GroupRequest, Deleted)
    async def delete(request: Request) -> Response:
        """Deletes all that the group has sent, and refuses its secret from then on."""

        def work(body: bytes, address: str) -> Deleted:
            groups.delete(parse_request(GroupRequest, body).secret, partial(new_groups.admit, address))
            return Deleted()

        return await serve(request, work)

    return api
