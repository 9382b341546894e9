"""The first release's own code, from the repository's history."""

import io
import json
import os
import subprocess
import sys
import zipfile

from tests.support.shared import ROOT, needs

FIRST_RELEASE = "0e5f78f"


def check_out(folder, *paths):
    done = subprocess.run(
        ["git", "archive", "--format=zip", FIRST_RELEASE, *paths], cwd=ROOT, capture_output=True, check=False
    )
    needs(done.stdout, f"commit {FIRST_RELEASE} in the repository's history")
    with zipfile.ZipFile(io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder)
    return folder


def run_released(checkout, script, *arguments):
    """Gives what the script prints, as JSON."""
    environment = os.environ | {"PYTHONPATH": str(checkout), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", script, *map(str, arguments)]
    done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
