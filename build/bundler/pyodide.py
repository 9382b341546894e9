"""The self-hosted runtime: Pyodide from npm, pygame-ce's wheel, and a trimmed library as bytecode."""

import hashlib
import json
import shutil
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bundler.files import (
    BUILD,
    BuildError,
    Files,
    fingerprint,
    read_folder,
    run,
    unzipped,
    write_folder,
    zipped,
)

VERSION = "0.29.5"
WHEELS = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
CACHE = BUILD / ".cache"

# Modules that neither the game, nor pygame, nor Pyodide's start-up imports.
LEFT_OUT = """_pydecimal _pyio _pyrepl antigravity bdb cProfile cmd compileall configparser ctypes dbm decimal
    doctest email fileinput ftplib html http imaplib logging/config logging/handlers mailbox mimetypes
    modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats pydoc smtplib
    socketserver statistics tarfile tomllib trace unittest wave wsgiref xml xmlrpc zoneinfo"""
_CODECS = ("__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "raw_unicode", "unicode_", "utf_")


def runtime(wheel: Path | None) -> Files:
    package, lock = _package(), lock_file()
    pygame = _read_wheel(wheel or official_wheel(lock["packages"]["pygame-ce"]), lock["info"]["abi_version"])
    library = {
        name: data
        for name, data in unzipped((package / "python_stdlib.zip").read_bytes()).items()
        if _is_used(name)
    }
    return {
        "pyodide.js": (package / "pyodide.mjs").read_bytes(),  # not every host knows the type of .mjs
        "pyodide.asm.js": (package / "pyodide.asm.js").read_bytes(),
        "pyodide.asm.wasm": (package / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": lock["info"], "packages": {}}).encode(),
        "python_stdlib.zip": _compiled_once(library),
        "pygame.zip": _compiled_once(pygame),
        "NOTICE.txt": (BUILD / "templates/NOTICE.txt").read_bytes(),
    }


def lock_file() -> Any:
    return json.loads((_package() / "pyodide-lock.json").read_bytes())


def compiled(files: Files) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "source.zip").write_bytes(zipped(files, zipfile.ZIP_STORED))
        script = BUILD / "precompile.mjs"
        run([_program("node"), script, _package(), "source.zip", "target.zip"], folder, "compile for Pyodide")
        return unzipped((folder / "target.zip").read_bytes())


def official_wheel(entry: dict[str, str], source: str = WHEELS, cache: Path = CACHE) -> Path:
    """`entry` is pygame-ce's in Pyodide's lock file."""

    def download(folder: Path) -> None:
        way_out = "Pass one with --wheel; build/build-wheel.sh builds it from source."
        try:
            with urllib.request.urlopen(source + entry["file_name"], timeout=30) as response:
                data = response.read()
        except OSError as error:
            raise BuildError(f"Could not download the pygame-ce wheel ({error}). {way_out}") from error
        if hashlib.sha256(data).hexdigest() != entry["sha256"]:
            raise BuildError(f"The downloaded pygame-ce wheel does not match Pyodide's lock file. {way_out}")
        (folder / entry["file_name"]).write_bytes(data)

    return _cached(cache / f"wheel-{entry['sha256'][:12]}", download) / entry["file_name"]


def _read_wheel(wheel: Path, abi: str) -> Files:
    try:
        files = unzipped(wheel.read_bytes())
    except (OSError, zipfile.BadZipFile) as error:
        raise BuildError(f"Cannot read the wheel {wheel}: {error}") from error
    tags = b"".join(data for name, data in files.items() if name.endswith(".dist-info/WHEEL"))
    if "pygame/__init__.py" not in files or f"_{abi}_wasm32".encode() not in tags:
        raise BuildError(f"{wheel.name} is not a pygame-ce wheel for Pyodide {VERSION} ({abi}_wasm32)")
    extras = ("pygame/docs/", "pygame/examples/", "pygame/tests/")
    return {name: data for name, data in files.items() if not name.startswith(extras) and name[-4:] != ".pyi"}


def _is_used(name: str) -> bool:
    if name.startswith("encodings/"):
        return name.removeprefix("encodings/").startswith(_CODECS)
    return not any(name == f"{module}.py" or name.startswith(f"{module}/") for module in LEFT_OUT.split())


def _compiled_once(files: Files) -> bytes:
    def make(folder: Path) -> None:
        (folder / "compiled.zip").write_bytes(zipped(compiled(files)))

    key = fingerprint(files | read_folder(BUILD, "precompile.*"))
    return (_cached(CACHE / f"compiled-{VERSION}-{key}", make) / "compiled.zip").read_bytes()


def _package() -> Path:
    return npm_package("pyodide", VERSION)


def npm_package(name: str, version: str) -> Path:
    """The folder of a package that has no dependencies."""

    def fetch(folder: Path) -> None:
        run([_program("npm"), "pack", f"{name}@{version}"], folder, f"fetch {name} {version} from npm")
        packed = folder / f"{name}-{version}.tgz"
        with tarfile.open(packed) as archive:
            members = {entry.name: archive.extractfile(entry) for entry in archive if entry.isfile()}
            write_folder(folder, {Path(path).name: file.read() for path, file in members.items() if file})
        packed.unlink()

    return _cached(CACHE / f"{name}-{version}", fetch)


def _cached(folder: Path, make: Callable[[Path], None]) -> Path:
    """The folder appears whole or not at all, so a broken-off build, or a second one, does no harm."""
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as name:
            draft = Path(name, "draft")
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder


def _program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise BuildError(f"--runtime pyodide needs Node.js and npm, and there is no {name} on the PATH")
    return found
