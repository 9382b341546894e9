"""Builds the web site, for any static host."""

import argparse
import gzip
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # the game need not be installed
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
from bundler.compression import brotli_copies
from bundler.config import Config, read_config
from bundler.files import BUILD, BuildError, zipped
from bundler.folder import check_folder, write_site
from bundler.lettering import drawable
from bundler.serving import EVERYWHERE, serve
from bundler.site import RUNTIMES, make_site
from game.cli.failures import failures_in_one_line
from game.cli.paths import parse_path
from game.host.address import parse_server
from game.host.errors import HostError


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add(
        "--runtime",
        choices=RUNTIMES,
        default="pygbag",
        help="pygbag's, from its CDN, or a self-hosted Pyodide",
    )
    add("--config", metavar="FILE", help="your name, logo, colours, games and languages: see site.toml")
    add("--out", metavar="DIR", default=str(BUILD / "web"), help="where the site goes (build/web)")
    add("--wheel", metavar="FILE", help="pygame-ce for Pyodide (or set PYGAME_WASM_WHEEL)")
    add("--server", metavar="URL", default="", help="the daily times server")
    add("--archive", action="store_true", help="also write DIR.zip, for itch.io")
    add("--no-brotli", action="store_true", help="leave out the .br copies, which are slow to make at first")
    add("--serve", action="store_true", help="then serve the site, for a phone on the same network too")
    add("--host", metavar="H", default=EVERYWHERE, help="with --serve: the address to listen on")
    add("--port", metavar="P", type=int, default=8000, help="with --serve: the port (8000)")
    return parser.parse_args()


def bundle(options: argparse.Namespace) -> None:
    if options.wheel and options.runtime != "pyodide":
        raise BuildError("--wheel goes with --runtime pyodide")
    wheel = options.wheel or os.environ.get("PYGAME_WASM_WHEEL")
    out = parse_path(options.out).resolve()
    check_folder(out)
    config = Config() if options.config is None else read_config(parse_path(options.config))
    if (shown := drawable(config.site.name)) != config.site.name:
        print(f"The game's fonts cannot draw all of the name, so its menu shows {shown!a}")
    wheel_path = parse_path(wheel) if wheel else None
    site = make_site(options.runtime, wheel_path, parse_server(options.server), config)
    copies = {} if options.no_brotli else brotli_copies(site)
    write_site(out, site | copies)
    gzipped = {name: gzip.compress(data, 6) for name, data in site.items()}
    size = f"{sum(map(len, gzipped.values())) / 1e6:.2f} MB with gzip"
    if copies:
        size += (
            f", {sum(len(copies.get(f'{name}.br', gzipped[name])) for name in site) / 1e6:.2f} MB with Brotli"
        )
    print(f"Built {out} for {options.runtime}: {len(site)} files, in all {size}")
    if options.archive:
        archive = out.with_name(f"{out.name}.zip")
        archive.write_bytes(zipped(site))
        print(f"Wrote {archive}")
    if options.serve:
        serve(out, options.host, options.port)


if __name__ == "__main__":
    with failures_in_one_line("bundle.py", BuildError, HostError):
        bundle(parse_arguments())
