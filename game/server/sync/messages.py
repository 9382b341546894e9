"""The bodies of sync's requests and answers."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from game.player.sync.protocol import LONGEST_ITEM, NAME_PATTERN, PAGE_ITEMS, SECRET_PATTERN
from game.server.bodies import parse_body

Secret = Annotated[str, Field(pattern=SECRET_PATTERN)]
_Name = Annotated[str, Field(pattern=NAME_PATTERN)]
_Text = Annotated[str, Field(pattern="^[A-Za-z0-9+/=]+$", max_length=LONGEST_ITEM)]

_WANTED = {
    "secret": "32 hexadecimal digits, in lower case",
    "cursor": "the text that the last answer gave",
    "items": f"at most {PAGE_ITEMS} named texts in base64, each of at most {LONGEST_ITEM} characters",
    "code": "a text of at most 100 characters",
}


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class GroupRequest(_Request):
    secret: Secret


class SyncRequest(GroupRequest):
    cursor: str = Field(default="", max_length=100)
    items: dict[_Name, _Text] = Field(default={}, max_length=PAGE_ITEMS)


class JoinRequest(_Request):
    """A code, or the secret from a recovery link."""

    code: str = Field(default="", max_length=100)
    secret: Secret | None = None


class SyncAnswer(BaseModel):
    cursor: str = ""
    items: dict[str, str] = Field(default={}, description="What has changed since the request's cursor.")
    refused: list[str] = Field(default=[], description="The request's items that were not kept.")
    more: bool = Field(default=False, description="There is another page.")
    start_over: bool = Field(default=False, description="The server has lost what that cursor stood for.")
    full: bool = Field(default=False, description="The items would take the group over its limit.")
    code_tag: str = Field(default="", description='That of the open code; "used" once a device has taken it.')


class Code(BaseModel):
    code: str
    seconds: int = Field(description="For how long it can be used.")
    code_tag: str


class Deleted(BaseModel):
    deleted: bool = True


R = TypeVar("R", bound=_Request)


def parse_request(model: type[R], body: bytes) -> R:
    return parse_body(model, body, "a JSON object", _WANTED)
