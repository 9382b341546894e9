"""What a player sends, and whether it counts as a win of that day's deal."""

from datetime import UTC, date, datetime, time, timedelta

from pydantic import BaseModel, ConfigDict, Field

from game.engine.errors import BadInput, IllegalMove
from game.engine.moves import MOST_MOVES, parse_move
from game.engine.rules import Rules
from game.player.daily_deals import daily_deal
from game.server.bodies import parse_body

FEWEST_SECONDS = 10
MOST_SECONDS = 10 * 24 * 3600  # longer than a day's results are taken for
MOST_MOVES_A_SECOND = 10

# A date begins first at UTC+14, and ends last at UTC-12.
_OPENS = timedelta(hours=-14)
_CLOSES = timedelta(days=1, hours=12) + timedelta(weeks=1)

_WANTED = {
    "player": "1 to 64 letters, digits, - and _",
    "moves": f'a list of at most {MOST_MOVES} moves, such as ["D", "7H-3"]',
    "seconds": f"a number from {FEWEST_SECONDS} to {MOST_SECONDS}",
    "rescued": "true or false",
}


class Result(BaseModel):
    """One player's win."""

    model_config = ConfigDict(strict=True, frozen=True)

    player: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$", description="A random id made on the device.")
    moves: list[str] = Field(
        max_length=MOST_MOVES, fail_fast=True, description="Every move from the deal on, automatic ones too."
    )
    seconds: float = Field(ge=FEWEST_SECONDS, le=MOST_SECONDS, allow_inf_nan=False)
    rescued: bool = Field(default=False, description="A rescued win is answered, but not ranked.")


def parse_result(body: bytes) -> Result:
    whole = 'a JSON object with "player", "moves", "seconds" and "rescued"'
    return parse_body(Result, body, whole, _WANTED)


def check_date(day: date, now: datetime) -> None:
    since_midnight = now - datetime.combine(day, time(), UTC)
    if since_midnight < _OPENS:
        raise BadInput(f"{day} has not begun anywhere on Earth.")
    if since_midnight > _CLOSES:
        raise BadInput(f"{day} ended more than a week ago, so its results are closed.")


def check_win(rules: Rules, day: date, result: Result) -> None:
    if result.seconds < len(result.moves) / MOST_MOVES_A_SECOND:
        raise BadInput(
            f"{len(result.moves)} moves in {result.seconds:g} seconds is under a tenth of a second a move."
        )
    position = rules.deal(daily_deal(rules, day))
    for number, text in enumerate(result.moves, 1):
        try:
            position = rules.play(position, parse_move(text))
        except IllegalMove as error:
            rule = str(error)[0].lower() + str(error)[1:]
            raise BadInput(
                f"Move {number} ({parse_move(text)}) is not legal in the deal of {day}: {rule}."
            ) from None
        except BadInput as error:
            raise BadInput(f"At move {number}, {error}.") from None
    if not rules.is_won(position):
        raise BadInput(f"These moves do not win the deal of {day}.")
