"""What all the routes' answers share, and how the schema describes them."""

from typing import Any

from fastapi import Response
from pydantic import BaseModel, Field

_MEANINGS = {
    404: "There is no such game with a Daily Deal, or no such code or group.",
    410: "The group has been deleted.",
    413: "The body is too long.",
    422: "The request is malformed, or its result does not count.",
    429: "Too many requests: try again after Retry-After seconds.",
    503: "Try again later.",
}


class Refusal(BaseModel):
    detail: str
    reason: str | None = Field(
        default=None, description='One of "address-limit", "wrong-code", "no-group" and "deleted".'
    )


def answer(model: BaseModel) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(model.model_dump_json(by_alias=True), headers=headers, media_type="application/json")


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal, "description": _MEANINGS[status]} for status in statuses}


def json_body(model: type[BaseModel]) -> dict[str, Any]:
    """A body is read by hand, to limit its size and to take JSON under any Content-Type."""
    content = {"application/json": {"schema": model.model_json_schema()}}
    return {"requestBody": {"required": True, "content": content}}
