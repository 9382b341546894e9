"""Puts the site together. Every file that a release's page loads is under release/<hash>/."""

import json
import shutil
import zipfile
from pathlib import Path
from string import Template

from bundler import app, languages, loading, pyodide
from bundler.compression import content, tightened
from bundler.files import BUILD, BuildError, Files, fingerprint, read_folder, under, write_folder, zipped

RUNTIMES = ("pygbag", "pyodide")
_ARCHIVE_NAMES = ("game.zip", "game.apk")  # older builds have the second
# A page needs none of these to start, so the service worker leaves them to the network.
_ONLINE_ONLY = ("index.html", "embed.js", "ads-google.js", "example.html")


def make_site(runtime: str, wheel: Path | None, server: str) -> Files:
    hosted = pyodide.runtime(wheel) if runtime == "pyodide" else {}
    site = (
        read_folder(BUILD / "site") | app.icons() | {"server.json": json.dumps({"server": server}).encode()}
    )
    scripts = read_folder(BUILD / "page", "*.js")
    scripts = {name: text for name, text in scripts.items() if name[:5] != "boot-" or runtime in name}
    if hosted:
        scripts |= read_folder(BUILD / "page", "pyodide/*.js")
    code, data = app.code(), app.data()

    # The runtime has a folder of its own, so that a new release of the game does not fetch it again.
    runtime_folder = f"release/{fingerprint(hosted)}/"
    inlined = read_folder(BUILD / "templates") | read_folder(BUILD / "boot", "*.py")
    packs = languages.packs()
    pack_paths = {code: f"release/{fingerprint(packs)}/{code}.zip" for code in packs}
    release = fingerprint(site | scripts | code | data | hosted | inlined | packs)
    folder = f"release/{release}/"
    site |= under(runtime_folder, hosted) | under(folder, scripts)

    if hosted:
        # pygbag leaves .pyc files out. Stored, they are compressed as one when it packs the zip.
        code = {"code.zip": zipped(pyodide.compiled(code), zipfile.ZIP_STORED)}
    archive = f"{folder}game.zip"  # pygbag calls it .apk, which some hosts refuse
    site[archive], page = app.pack(code | data, _page(runtime, folder, list(scripts)))

    if hosted:
        site[archive] = tightened(site[archive])
    large = {
        name: len(content(name, data)) for name, data in site.items() if name.endswith((".wasm", ".zip"))
    }
    files = json.dumps(
        {"runtime": runtime_folder, "archive": archive, "languages": pack_paths, "sizes": large}
    )
    site["index.html"] = page.replace(b"$files", files.encode())
    site["sw.js"] = (
        _service_worker(release, site, list(pack_paths.values()))
        if hosted
        else _template("sw-retired.js").template
    ).encode()
    return site | {pack_paths[code]: pack for code, pack in packs.items()}


def _page(runtime: str, folder: str, scripts: list[str]) -> str:
    loader = (BUILD / f"boot/on_{runtime}.py").read_text(encoding="utf-8")
    return _template("index.html").safe_substitute(
        loading.parts(),
        preloads="\n".join(f'<link rel="modulepreload" href="{folder}{name}">' for name in scripts),
        boot=f"{folder}boot-{runtime}.js",
        runtime=_template(f"{runtime}.html").substitute(loader=loader),
    )


def _service_worker(release: str, site: Files, packs: list[str]) -> str:
    kept = [name for name in site if name not in _ONLINE_ONLY]
    return _template("sw.js").substitute(
        release=release, files=json.dumps(kept, indent=2), languages=json.dumps(packs)
    )


def _template(name: str) -> Template:
    return Template((BUILD / "templates" / name).read_text(encoding="utf-8"))


def check_folder(out: Path) -> None:
    """Refuses a folder in which a build would overwrite someone's files."""
    if out.exists() and not out.is_dir():
        raise BuildError(f"--out takes a folder, and {out} is a file")
    is_empty = not any(not path.name.startswith(".") for path in out.glob("*"))
    is_a_build = any(any(out.glob(f"release/*/{name}")) for name in _ARCHIVE_NAMES)
    if not is_empty and not is_a_build:
        raise BuildError(f"{out} holds files, but no earlier build. Give --out a new or empty folder.")


def write_site(out: Path, site: Files) -> None:
    """The new release is whole before the page names it, and the old one goes last."""
    write_folder(
        out, {name: site[name] for name in sorted(site, key=lambda name: name in ("index.html", "sw.js"))}
    )
    for folder in (out / "release").iterdir():
        if folder.is_dir() and not any(name.startswith(f"release/{folder.name}/") for name in site):
            shutil.rmtree(folder)
