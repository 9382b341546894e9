"""What a test needs from outside the checkout. Without it the test is skipped, but never in CI."""

import importlib
import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def needs(found, what):
    """Gives back `found`, unless it is empty."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


def shared_file(name):
    needs((SHARED / name).exists(), f"../shared/{name}")
    return SHARED / name


def prototype(module):
    """Imports a module of the reference solvers, such as "referee"."""
    folder = str(shared_file("solver/prototype"))
    if folder not in sys.path:
        sys.path.append(folder)
    written, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return importlib.import_module(module)
    finally:
        sys.dont_write_bytecode = written
