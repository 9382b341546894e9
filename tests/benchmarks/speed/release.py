"""The last release's site, against which this one is measured by turns."""

import os
import subprocess
import sys
from shutil import copytree
from statistics import median

from bundler.cache import CACHE, cached
from bundler.pyodide import VERSION
from tests.benchmarks.speed.phone import report
from tests.support.released import RELEASES, check_out
from tests.support.site import wasm_wheel

RELEASE = RELEASES[-1]


def released_site():
    def build(folder):
        checkout = check_out(RELEASE, folder / "checkout")
        copytree(CACHE / f"pyodide-{VERSION}", checkout / f"build/.cache/pyodide-{VERSION}")
        (checkout / "build/zopfli.py").write_text(_NO_ZOPFLI)
        options = ["--runtime", "pyodide", "--out", folder / "site", "--wheel", wasm_wheel()]
        environment = os.environ | {"PYTHONPATH": str(checkout)}
        command = [sys.executable, "build/bundle.py", *options]
        subprocess.run(command, cwd=checkout, env=environment, capture_output=True, check=True)

    return cached(CACHE / f"site-{RELEASE}", build) / "site"


# That build compressed its plain archive with Zopfli, which `serve` does not send.
_NO_ZOPFLI = "import zipfile\nZipFile = lambda file, mode, iterations: zipfile.ZipFile(file, mode)\n"


def compare(what, runs, unit):
    """`runs` has the release's figures, and then ours."""
    old, new = (f"{median(each):.2f} {unit} ({min(each):.2f} to {max(each):.2f})" for each in runs)
    report(what, f"{median(runs[1]) / median(runs[0]):.2f} of {RELEASE}: {new} against {old}")
