"""The fixed timestep: time moves in equal steps, and drawing looks a part of a step further."""

STEP = 1 / 60
FOREVER = 3600.0  # seconds of rest, when nothing is due
_MOST_STEPS = 6  # after a stall, motion picks up where it was instead of racing to catch up


class Timestep:
    def __init__(self) -> None:
        self.ahead = 0.0  # seconds since the last whole step

    def advance(self, elapsed: float) -> int:
        """How many steps are due."""
        steps, self.ahead = divmod(min(self.ahead + elapsed, _MOST_STEPS * STEP), STEP)
        return int(steps)
