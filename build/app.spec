# PyInstaller runs this file for package.py, and supplies the names that are not imported.
import sys

sys.path.insert(0, SPECPATH)
from package import ICON, NAME, ROOT, VERSION, game_modules, is_wanted, modules_left_out

found = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / "assets"), "game/assets")],
    hiddenimports=game_modules(),
    excludes=modules_left_out(),
)
files = [(name, source, kind) for name, source, kind in found.binaries + found.datas if is_wanted(name)]
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=ICON)
folder = COLLECT(program, files, name=NAME)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=ICON, version=VERSION, bundle_identifier="pocket-solitaire")
