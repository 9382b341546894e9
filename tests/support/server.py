"""A real `python -m game serve` on a free loopback port."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass

from tests.support.shared import ROOT


@dataclass
class Server:
    url: str  # "http://127.0.0.1:PORT"
    process: subprocess.Popen
    banner: str  # what it printed as it started


@contextmanager
def running_server(
    site=None, database=None, rate_limit=0, program=(sys.executable, "-m", "game"), cwd=ROOT, ranked_limit=0
):
    """With no `database`, it has an empty SQLite file of its own. A `ranked_limit` of None is the default."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [*program, "serve", "--port", "0", "--rate-limit", str(rate_limit)]
        command += ["--database", str(database or f"{folder}/times.sqlite3")]
        command += ["--site", str(site)] if site else []
        command += [] if ranked_limit is None else ["--ranked-limit", str(ranked_limit)]
        with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as process:
            try:
                banner = ""
                while not (line := process.stdout.readline()).startswith("Listening on "):
                    assert line, f"The server stopped with status {process.wait()}"
                    banner += line
                yield Server(line.split()[-1], process, banner)
            finally:
                process.kill()
