"""`serve`: the site, the daily times and sync, on one port."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.paths import parse_path
from game.engine.errors import BadInput, quoted

_BUILT_SITE = Path(__file__).resolve().parents[2] / "build" / "web"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", metavar="H", default="127.0.0.1", help="default: 127.0.0.1; 0.0.0.0 lets other machines in")
    add("--port", metavar="P", type=int, default=8000, help="default: 8000; 0 takes any free port")
    add(
        "--database",
        metavar="URL",
        default="daily-times.sqlite3",
        help="an SQLite file, or postgresql://USER@HOST/NAME (default: daily-times.sqlite3)",
    )
    add("--site", metavar="DIR", help="the built site (default: the checkout's build/web)")
    add(
        "--rate-limit",
        metavar="N",
        type=int,
        default=600,
        help="requests a minute from one address (default: 600; 0 for no limit)",
    )
    add(
        "--ranked-limit",
        metavar="N",
        type=int,
        help="results ranked from one address, for each day and game "
        "(default: 5, or 2%% of the day's results if that is more; 0 for no limit)",
    )
    add("--no-sync", action="store_true", help="do not keep players' games for their other devices")


def run(options: Namespace) -> None:
    if not 0 <= options.port <= 65535:
        raise BadInput(f"A port runs from 0 to 65535, not {options.port}")
    if options.rate_limit < 0:
        raise BadInput("--rate-limit takes a number of requests a minute, or 0 for no limit")
    if options.ranked_limit is not None and options.ranked_limit < 0:
        raise BadInput("--ranked-limit takes a number of results, or 0 for no limit")
    site = _find_site(options.site)
    try:
        from game.server.app import create_app
        from game.server.database import open_database
        from game.server.limits import RateLimit
        from game.server.listen import address_of, open_port, serve
    except ModuleNotFoundError as error:
        raise BadInput(
            f'Serving needs the server extra ({error.name} is missing): in a clone, pip install ".[server]"'
        ) from None
    with open_port(options.host, options.port) as listener:
        database = open_database(options.database, parse_path)
        app = create_app(
            database,
            RateLimit(options.rate_limit),
            site,
            ranked_limit=options.ranked_limit,
            offers_sync=not options.no_sync,
        )
        print(f"Results are kept in {database}")
        print(f"The site is {site}" if site else "No built site was found, so serving the routes alone")
        print(f"Listening on {address_of(listener)}", flush=True)
        serve(app, listener)


def _find_site(given: str | None) -> Path | None:
    site = _BUILT_SITE if given is None else parse_path(given).resolve()
    if (site / "index.html").is_file():
        return site
    if given is None:
        return None
    raise BadInput(
        f"{quoted(given, 200)} holds no index.html: python build/bundle.py --out DIR builds a site"
    )
