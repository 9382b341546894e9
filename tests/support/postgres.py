"""A throwaway PostgreSQL, reached through a socket in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote


def postgres_programs():
    """The folder that holds the server's programs, which Debian keeps off the PATH; or None."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    folders = (Path(program).resolve().parent for program in found if program and os.name == "posix")
    return next((folder for folder in folders if (folder / "postgres").exists()), None)


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self._names = (f"times{number}" for number in itertools.count())
        # PostgreSQL does not run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-D", "data", "-U", "solitaire", "-A", "trust", "-E", "UTF8", "--no-sync")

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, *arguments]
        plain = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        subprocess.run(
            command,
            cwd=self._folder,
            user=self._user,
            env=plain | {"LC_ALL": "C"},
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def start(self):
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", f"-h '' -k '{self._folder}'")

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")

    def new_database(self):
        name = next(self._names)
        self._run("createdb", "-h", self._folder, "-U", "solitaire", name)
        return f"postgresql://solitaire@/{name}?host={quote(self._folder)}&port=5432"


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
