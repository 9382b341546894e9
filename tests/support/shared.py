"""What a test needs from outside the checkout. Without it the test is skipped, but never in CI."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def needs(found, what):
    """Gives back `found`, unless it is empty."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found
