"""The limits of pygbag's runtime and of pygame on WebAssembly, checked in the source of all that ships."""

import ast
import re
import sys

import pytest

from bundler import app

MISSING_FROM_PYGBAG = (
    "statistics graphlib timeit cProfile pdb doctest sched shelve wave logging.config unittest"
)
CRIPPLED = "threading _thread concurrent multiprocessing subprocess socket ssl sqlite3 ctypes bz2 lzma"
CRIPPLED += " decimal zoneinfo platform pygame.freetype pygame.surfarray pygame.sndarray"
FORBIDDEN_MODULES = f"{MISSING_FROM_PYGBAG} {CRIPPLED}".split()  # test_library.py covers Pyodide's library
FORBIDDEN_NAMES = (
    *("io.BytesIO", "time.sleep", "pygame.scrap", "pygame.font.SysFont", "pygame.event.wait"),
    *(f"pygame.time.{name}" for name in ("set_timer", "wait", "delay", "Clock", "get_ticks")),
    "pygame.Clock",
)


def names_used(source):
    """Dotted names, whether imported or reached through a module."""
    for node in ast.walk(ast.parse(source, feature_version=(3, 11))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
    imported = {a.name for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import) for a in n.names}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and ast.unparse(node).split(".")[0] in imported:
            yield ast.unparse(node)


def is_forbidden(name):
    top, *rest = name.split(".")
    if top == "random":  # pygbag seeds the global generator with 1 at every start
        return bool(rest) and rest[0] not in ("Random", "SystemRandom")
    if top == "asyncio":  # the page resumes the loop itself
        return bool(rest) and rest[0] not in ("run", "sleep")
    known = top in ("game", "pygame") or top in sys.stdlib_module_names
    return not known or any(
        f"{name}.".startswith(f"{bad}.") for bad in (*FORBIDDEN_MODULES, *FORBIDDEN_NAMES)
    )


def test_shipped_code_reads_no_types_since_its_bytecode_has_none():
    reading = re.compile(
        rb"__annotations__|get_type_hints|InitVar|KW_ONLY|\.type\b.*\bfields\(|\bfields\(.*\.type\b"
    )
    assert not [path for path, source in app.code().items() if reading.search(source)]


def test_shipped_code_uses_nothing_that_either_runtime_lacks():
    sources = app.code() | {"main.py": app.data()["main.py"]}
    found = {
        (path, name) for path, source in sources.items() for name in names_used(source) if is_forbidden(name)
    }
    assert "game/ui/loop.py" in sources
    assert not found


@pytest.mark.parametrize(
    "source",
    [
        "import statistics",
        "from threading import Thread",
        "import random; random.shuffle([])",
        "from random import choice",
        "from io import BytesIO",
        "import pygame; pygame.time.Clock().tick(60)",
        "import numpy",
    ],
)
def test_the_check_catches_what_would_break_under_pygbag(source):
    assert any(map(is_forbidden, names_used(source)))
