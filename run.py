"""Sets up .venv with what is needed, then runs the project. It needs nothing but Python 3.11 or later.

python run.py [FLAGS]           plays; or any command of docs/command-line.md, such as: python run.py serve
python run.py test [FLAGS]      runs the quick tests, or with --all every test; other flags are pytest's
python run.py build [FLAGS]     builds the site; the flags are those of build/bundle.py
python run.py package           makes an app for this system in dist/, which plays without Python
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

EXTRAS = {"test": "[dev]", "build": "[web]", "package": "[app]", "serve": "[server]"}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def make_venv() -> None:
    say(f"Making {VENV}")
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}\nOn Debian and Ubuntu, install python3-venv first.")


def install(extra: str) -> None:
    """Installs once for each extra, and again if pyproject.toml has changed or the folder has moved."""
    stamp = VENV / f"installed{extra}.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        make_venv()
    say("Installing packages. This is needed only once, and can take a minute.")
    if subprocess.run(
        [*pip, "install", "--quiet", "-e", f".{extra}"], cwd=ROOT, stdout=sys.stderr
    ).returncode:
        sys.exit("pip could not install the packages, for the reason above. Run this again to retry.")
    stamp.write_text(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (pip is not there yet to say so)
        sys.exit(f"Pocket Solitaire needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    name = words[0].lower() if words else ""
    if name in ("-h", "--help"):
        print(__doc__)
    install(EXTRAS.get(name, ""))
    if name == "test":
        os.chdir(ROOT)
        # A browser test leaves its core idle between frames. In the folders' order, those long ones go first.
        workers = min((os.cpu_count() or 1) + 1, 4)
        arguments = ["-m", "pytest", f"-n{workers}", "--dist=loadfile", "--no-loadscope-reorder", *words[1:]]
    elif name == "build":
        arguments = [str(ROOT / "build" / "bundle.py"), *words[1:]]
    elif name == "package":
        arguments = [str(ROOT / "build" / "package.py"), *words[1:]]
    else:
        arguments = [str(ROOT / "main.py"), *words]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    # Windows has no exec. Ctrl-C reaches the child too, which is left to deal with it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([str(PYTHON), *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
