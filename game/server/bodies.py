"""Reads a request's JSON body into its model."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from game.engine.errors import BadInput

M = TypeVar("M", bound=BaseModel)


def parse_body(model: type[M], body: bytes, whole: str, fields: Mapping[str, str]) -> M:
    """`whole` and `fields` say what is wanted. No message repeats a value, which may be a secret."""
    try:
        return model.model_validate_json(body.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        place = error.errors(include_input=False)[0]["loc"]
    if not place:
        raise BadInput(f"The body must be {whole}.")
    raise BadInput(f'"{place[0]}" must be {fields[str(place[0])]}.')
