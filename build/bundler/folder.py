"""Writes a site into its folder, over an earlier build but never over someone's own files."""

import shutil
from pathlib import Path

from bundler.files import BuildError, Files, write_folder
from bundler.pages import MARK


def check_folder(out: Path) -> None:
    """Refuses a folder in which a build would overwrite someone's files."""
    if out.exists() and not out.is_dir():
        raise BuildError(f"--out takes a folder, and {out} is a file")
    is_empty = not any(not path.name.startswith(".") for path in out.glob("*"))
    is_a_build = any(out.glob("release/*/game.zip"))
    if not is_empty and not is_a_build:
        raise BuildError(f"{out} holds files, but no earlier build. Give --out a new or empty folder.")


def write_site(out: Path, site: Files) -> None:
    """The new release is whole before the page names it, and the old one goes last."""
    names = sorted(site, key=lambda name: name in ("index.html", "frame.html", "sw.js"))
    if (out / "404.html").is_file() and MARK.encode() not in (out / "404.html").read_bytes():
        names.remove("404.html")  # the owner's own
    write_folder(out, {name: site[name] for name in names})
    for folder in (out / "release").iterdir():
        if folder.is_dir() and not any(name.startswith(f"release/{folder.name}/") for name in site):
            shutil.rmtree(folder)
    for path in [*out.glob("*/*.html"), *out.glob("sitemap.xml")]:  # of a game or a language that has gone
        if path.relative_to(out).as_posix() not in site and MARK.encode() in path.read_bytes():
            path.unlink()
            _remove_companions(out, path, site)


def _remove_companions(out: Path, page: Path, site: Files) -> None:
    """A language's font and a game's pictures, once no page has them."""
    for name in (f"{page.parent.name}/title.woff", f"pictures/{page.stem}.webp", f"pictures/{page.stem}.jpg"):
        if name not in site and page.suffix == ".html":
            (out / name).unlink(missing_ok=True)
