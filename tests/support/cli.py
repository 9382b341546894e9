"""Runs the command line in this process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout

import pytest

from game.cli import main


def output(*words):
    with redirect_stdout(io.StringIO()) as printed:
        main([str(word) for word in words])
    return printed.getvalue()


def records(*words):
    return [json.loads(line) for line in output(*words, "--json").splitlines()]


def complaint(*words):
    """The one line with which bad input is refused."""
    with redirect_stderr(io.StringIO()) as printed, pytest.raises(SystemExit) as stop:
        output(*words)
    assert stop.value.code == 2
    [line] = printed.getvalue().splitlines()
    return line
