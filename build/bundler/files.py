"""Sets of files held in memory, by their paths, and the few ways in which a build handles them."""

import hashlib
import io
import subprocess
import zipfile
from collections.abc import Sequence
from pathlib import Path

Files = dict[str, bytes]

BUILD = Path(__file__).resolve().parents[1]
ROOT = BUILD.parent


class BuildError(Exception):
    """The message names the cause, and the way out where there is one."""


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    found = {path.relative_to(folder): path for path in sorted(folder.glob(pattern)) if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in found.items()
        if not any(part.startswith(".") for part in name.parts)
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def under(prefix: str, files: Files) -> Files:
    return {prefix + name: data for name, data in files.items()}


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, data in files.items():
            opened.writestr(entry(name, method), data, compresslevel=9)
    return archive.getvalue()


def entry(name: str, method: int) -> zipfile.ZipInfo:
    """With no date, and readable by all."""
    info = zipfile.ZipInfo(name)
    info.external_attr, info.compress_type = 0o100644 << 16, method
    return info


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def run(command: Sequence[str | Path], folder: Path, purpose: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last_lines = (done.stderr or done.stdout).strip().splitlines()[-8:]
        raise BuildError("\n".join([f"Could not {purpose}:", *last_lines]))
