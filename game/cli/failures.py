"""Turns each way in which a command can fail into one line and an exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.errors import BadInput, quoted

_FAILED, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141
_WRITE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF)


@contextmanager
def failures_in_one_line(program: str, *refusals: type[Exception]) -> Iterator[None]:
    """`refusals` are the errors, beside BadInput, whose message is fit to show."""
    reported: tuple[type[Exception], ...] = (BadInput, OSError, *refusals)
    try:
        try:
            yield
        finally:
            _flush_output()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        sys.exit(_PIPE_CLOSED)
    except reported as error:
        print(f"{program}: {' '.join(_describe(error).split())}", file=sys.stderr)
        sys.exit(_FAILED)


def _flush_output() -> None:
    if not sys.stdout:  # a windowed Python has none
        return
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        if error.filename:
            return f"{quoted(str(error.filename), 200)} cannot be used: {error.strerror}"
        if error.errno in _WRITE_ERRORS:
            return f"The output cannot be written: {error.strerror}"
    return str(error)
