"""Fetches the npm packages that the art is made from. Needs npm."""

import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def npm_package(name_and_version: str) -> Iterator[Path]:
    """The package's files, in a folder that lasts for the `with` block."""
    with TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", name_and_version], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
        yield Path(folder) / "package"
