"""The trimmed standard library holds all that the game can come to import on Pyodide."""

import re

from bundler import app, pyodide
from bundler.library import is_kept, module_name
from tests.support.site import wasm_wheel

FROZEN = "abc codecs io _collections_abc ntpath os posixpath site stat importlib.machinery importlib.util"
# The kept modules import these too, but only in code that the game never reaches.
OUT_OF_REACH = {
    "a module's command line or self-test": "argparse doctest statistics",
    "other systems": "_aix_support _ios_support _osx_support ctypes encodings.mbcs plistlib",
    "in place of a built-in module": "_pydatetime _threading_local",
    "installing packages": "importlib.metadata py_compile tarfile",
    "child processes, pickling a logger, and tracing memory": "locale pickle tracemalloc",
}


def imported(source, among):
    """At the top or inside a function. Not by `ast`: the library may be for a later Python than this one."""
    text = source.decode()
    names = re.findall(r"^ *import ([\w., ]+)", text, re.MULTILINE)
    names = [name.split()[0] for line in names for name in line.split(",") if name.strip()]
    for module, parts in re.findall(r"^ *from ([\w.]+) import (\([^)]*|.*)", text, re.MULTILINE):
        names += [module, *(f"{module}.{part}" for part in re.findall(r"\w+", parts))]
    return among.intersection(names)


def test_no_shipped_module_or_module_of_the_library_imports_one_that_is_left_out():
    wasm_wheel()
    library = {
        module_name(path): data for path, data in pyodide.standard_library().items() if path[-3:] == ".py"
    }
    left_out = {name for name in library if not is_kept(name)} - set(FROZEN.split())
    assert {"decimal", "email", "unittest"} <= left_out
    assert not {(path, name) for path, source in app.code().items() for name in imported(source, left_out)}

    missed = left_out - set(" ".join(OUT_OF_REACH.values()).split())
    assert not {(user, name) for user in filter(is_kept, library) for name in imported(library[user], missed)}
