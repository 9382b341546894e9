"""Puts the site together. Every file that a release's page loads is under release/<hash>/."""

import json
import zipfile
from pathlib import Path
from string import Template

from bundler import app, brand, embedding, languages, loading, not_found, pyodide
from bundler.compression import content
from bundler.config import Config
from bundler.files import BUILD, Files, fingerprint, read_folder, under, zipped
from bundler.head import with_head
from bundler.pages import Pages
from bundler.scripts import for_pygbag, for_pyodide

RUNTIMES = ("pygbag", "pyodide")


def make_site(runtime: str, wheel: Path | None, server: str, config: Config | None = None) -> Files:
    config = config or Config()
    pages = Pages(config)
    parts = loading.parts(config) | pages.index_parts()
    parts["google_ads_client"] = config.google_ads_client if config.site.ads else ""
    # The service worker stores the files of play, and leaves these to the network.
    extras = embedding.files(config.site) | pages.files() | not_found.files(config, parts)
    site = extras | _files_of_play(runtime, wheel, server, config, parts)
    # A frame goes without the owner's head: the page around it counts the visit and asks for consent.
    return with_head(site, config.head) | {"frame.html": site["index.html"]}


def _files_of_play(
    runtime: str, wheel: Path | None, server: str, config: Config, parts: dict[str, str]
) -> Files:
    hosted = pyodide.runtime(wheel) if runtime == "pyodide" else {}
    site = brand.icons(config) | {
        "manifest.webmanifest": brand.manifest(config.site),
        "server.json": json.dumps({"server": server}).encode(),
    }
    scripts = for_pyodide() if hosted else for_pygbag()
    code, data, packs = app.code(), app.data() | brand.assets(config), languages.packs(config.site)
    # The runtime and the languages have folders of their own, which a new release need not change.
    runtime_folder = f"release/{fingerprint(hosted)}/"
    pack_paths = {language: f"release/{fingerprint(packs)}/{language}.zip" for language in packs}
    inlined = read_folder(BUILD / "templates") | read_folder(BUILD / "boot", "*.py")
    inlined |= {name: text.encode() for name, text in parts.items()} | {"owner's head": config.head.encode()}
    release = fingerprint(site | scripts | code | data | hosted | inlined | packs)
    folder = f"release/{release}/"
    site |= under(runtime_folder, hosted) | under(folder, scripts)

    if hosted:
        # pygbag leaves .pyc files out. Stored, they are compressed as one when it packs the zip.
        code = {"code.zip": zipped(pyodide.compiled(code), zipfile.ZIP_STORED)}
    archive = f"{folder}game.zip"  # pygbag calls it .apk, which some hosts refuse
    site[archive], page = app.pack(
        code | data, _page(runtime, folder, [] if hosted else list(scripts), parts)
    )
    large = {
        name: len(content(name, data)) for name, data in site.items() if name.endswith((".wasm", ".zip"))
    }
    files = {"runtime": runtime_folder, "archive": archive, "languages": pack_paths, "sizes": large}
    worker = _template("sw.js").substitute(
        release=release, files=json.dumps([*site], indent=2), languages=json.dumps([*pack_paths.values()])
    )
    site["sw.js"] = (worker if hosted else _template("sw-retired.js").template).encode()
    site["index.html"] = page.replace(b"$files", json.dumps(files).encode())
    return site | {pack_paths[language]: pack for language, pack in packs.items()}


def _page(runtime: str, folder: str, preloaded: list[str], parts: dict[str, str]) -> str:
    loader = (BUILD / f"boot/on_{runtime}.py").read_text(encoding="utf-8")
    return _template("index.html").safe_substitute(
        parts,
        preloads="\n".join(f'<link rel="modulepreload" href="{folder}{name}">' for name in preloaded),
        boot=f"{folder}boot-{runtime}.js",
        runtime=_template(f"{runtime}.html").substitute(loader=loader),
    )


def _template(name: str) -> Template:
    return Template((BUILD / "templates" / name).read_text(encoding="utf-8"))
