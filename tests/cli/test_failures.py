"""Paths that cannot be used, and output that cannot be written."""

import os
import subprocess
import sys

import pytest

from tests.support.cli import complaint
from tests.support.shared import ROOT, needs

PIPES = {"cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "timeout": 120}


@pytest.fixture(params=["no user", "loop", "too long"])
def bad_path(request, tmp_path):
    needs(os.name == "posix", "POSIX paths")
    (tmp_path / "loop").symlink_to("loop")
    paths = {"no user": "~nosuchuser/x", "loop": f"{tmp_path}/loop/x", "too long": f"{tmp_path}/{'x' * 300}"}
    return paths[request.param]


@pytest.mark.parametrize(
    "line",
    [
        "--data-dir {}",
        "deal klondike1 --position {}",
        "serve --site {}",
        "serve --port 0 --database {}",
        "serve --port 0 --database sqlite:///{}",
    ],
)
def test_a_path_that_cannot_be_looked_up_is_refused_in_one_line(line, bad_path):
    assert f'The path "{bad_path[:12]}' in complaint(*(word.format(bad_path) for word in line.split()))


@pytest.mark.parametrize("flags", ["--out {bad}", "--out {good} --runtime pyodide --wheel {bad}"])
def test_the_build_refuses_such_a_path_in_one_line_too(flags, bad_path, tmp_path):
    words = [word.format(bad=bad_path, good=tmp_path / "site") for word in flags.split()]
    done = subprocess.run([sys.executable, "build/bundle.py", *words], **PIPES)
    [line] = done.stderr.splitlines()
    assert (done.returncode, line.startswith("bundle.py: The path")) == (2, True)


@pytest.mark.parametrize(
    "line",
    [
        "main.py deal klondike1 1-100",
        "main.py daily",
        "main.py --help",
        "main.py serve --port 0 --database {}/times",
        "build/bundle.py --help",
    ],
)
def test_output_to_a_full_disk_fails_in_one_line(line, tmp_path):
    needs(os.path.exists("/dev/full"), "/dev/full")
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with open("/dev/full", "w") as full:
        command = [sys.executable, *(word.format(tmp_path) for word in line.split())]
        done = subprocess.run(command, env=buffered, **PIPES | {"stdout": full})
    [said] = done.stderr.splitlines()
    assert (done.returncode, "The output cannot be written" in said) == (2, True)


@pytest.mark.parametrize(("rest", "status"), [("1-2 >&-", 0), ("1-2 2>&-", 0), ("--position - <&-", 2)])
def test_a_closed_stream_gives_no_traceback(rest, status):
    needs(os.name == "posix", "a POSIX shell")
    done = subprocess.run(["sh", "-c", f'"$0" main.py deal klondike1 {rest}', sys.executable], **PIPES)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False)
