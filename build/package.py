"""Makes an app for this system, which starts with a double click and needs no Python."""

import argparse
import shutil
import sys
import sysconfig
import tempfile
from importlib.metadata import distribution, packages_distributions, version
from pathlib import Path

from bundler.files import BUILD, ROOT, BuildError, Files, read_folder, run, under, write_folder
from game.cli.failures import failures_in_one_line

NAME = "Pocket Solitaire"
VERSION = version("pocket-solitaire")
ICON = str(ROOT / "assets/icons/app-512.png")
FOLDER = ROOT / "dist" / NAME

_NOT_FOR_THE_DESKTOP = ("game.server", "game.host.browser", "game.__main__")
# The game never needs these, and each would bring a library with a licence of its own.
_UNUSED_STANDARD_MODULES = ("bz2", "lzma", "readline", "_uuid")
# Every Linux desktop has the C++ libraries, and an older copy in the app would break its graphics drivers.
# The font is pygame's default, which the game never draws with.
_UNWANTED_FILES = ("libstdc++.so.6", "libgcc_s.so.1", "freesansbold.ttf")
# Each bundled distribution, and the name of the licence among its files. PyInstaller's launcher is bundled.
_DISTRIBUTIONS = {
    "platformdirs": "LICENSE",
    "pygame-ce": "LGPL.txt",
    "pyinstaller": "COPYING.txt",
    "truststore": "LICENSE",
}


def game_modules() -> list[str]:
    """PyInstaller follows import statements, but scenes, solvers and commands are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted(ROOT.glob("game/**/*.py")))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [name for name in names if not name.startswith(_NOT_FOR_THE_DESKTOP)]


def modules_left_out() -> list[str]:
    """Libraries import NumPy, requests and the like if they are there, as they are beside the tests."""
    wanted = {"pocket-solitaire", *_DISTRIBUTIONS}
    others = [module for module, owners in packages_distributions().items() if wanted.isdisjoint(owners)]
    return [*_NOT_FOR_THE_DESKTOP, *_UNUSED_STANDARD_MODULES, *others]


def is_wanted(file: str) -> bool:
    return Path(file).name not in _UNWANTED_FILES


def licences() -> Files:
    """Those in build/licences are of bundled work that is installed without its licence."""
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    return {
        f"{NAME}.txt": (ROOT / "LICENSE").read_bytes(),
        "Python.txt": (python / "LICENSE.txt").read_bytes(),
        **{f"{name}.txt": _installed_file(name, file) for name, file in _DISTRIBUTIONS.items()},
        **under("assets/", read_folder(ROOT / "assets", "**/LICENSE*")),
        **read_folder(BUILD / "licences"),
    }


def _installed_file(package: str, name: str) -> bytes:
    for file in distribution(package).files or []:
        if file.name == name:
            return file.read_binary()
    raise BuildError(f"The installed {package} has no {name}, so its licence cannot go into the app")


def freeze(work: Path) -> Path:
    """Runs PyInstaller in a scratch folder, and gives the folder that holds the app."""
    run([sys.executable, "-m", "PyInstaller", BUILD / "app.spec"], work, "make the app")
    if sys.platform == "darwin":  # the bundle holds all that the plain folder beside it does
        shutil.rmtree(work / "dist" / NAME)
        return work / "dist"
    return work / "dist" / NAME


def package() -> None:
    print("Making the app. This can take a minute.", flush=True)
    FOLDER.parent.mkdir(exist_ok=True)
    # Beside the last app, which is replaced only once the new one is whole.
    with tempfile.TemporaryDirectory(dir=FOLDER.parent) as work:
        made = freeze(Path(work))
        write_folder(made / "Licences", licences())
        if FOLDER.exists():
            FOLDER.rename(Path(work) / "replaced")
        made.rename(FOLDER)
    print(f"The app is in {FOLDER}. Give a player that whole folder.")


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python run.py package", description=__doc__).parse_args()
    with failures_in_one_line("package", BuildError):
        package()
