"""`sync`: makes the data folder agree with the player's other devices."""

import json
import time
from argparse import ArgumentParser, Namespace
from typing import TypeVar

from game.cli.data_folder import opened_player
from game.cli.paths import add_data_dir_argument
from game.engine.errors import BadInput
from game.host.errors import HostError
from game.player.storage import StorageError
from game.player.sync.client import SyncClient, Talk
from game.player.sync.protocol import Invitation, format_code, parse_invitation

T = TypeVar("T")

_PAUSE = 10  # seconds, while a long sync is over the server's rate limit


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--server", metavar="URL", help="default: the one that was last given")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--invite", action="store_true", help="turn sync on, and print a code for another device"
    )
    choice.add_argument("--join", metavar="CODE", nargs="+", help="another device's code, or a link")
    choice.add_argument("--leave", action="store_true", help="turn sync off here, and keep the games")
    add_data_dir_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> None:
    invitation = parse_invitation(" ".join(options.join)) if options.join else None
    with opened_player(options) as (player, folder):
        from game.host.desktop.files import FileStorage
        from game.host.desktop.remembered import chosen_server

        try:
            server = chosen_server(FileStorage(folder), options.server)
            client = SyncClient(player, server, server_is_typed=True)
            words, record = (
                _leave(client) if options.leave else _sync(client, server, invitation, options.invite)
            )
        except (HostError, StorageError) as error:
            raise BadInput(str(error)) from None
    print(json.dumps(record) if options.json else words)


def _leave(client: SyncClient) -> tuple[str, dict[str, object]]:
    client.leave()
    return "Sync is off here. This device keeps its games.", {"synced": False}


def _sync(
    client: SyncClient, server: str, invitation: Invitation | None, invites: bool
) -> tuple[str, dict[str, object]]:
    if not server:
        raise BadInput("No server is known yet: give --server URL")
    if invitation:
        _complete(client.join(invitation))
    elif not (client.state or invites):
        raise BadInput(f"Sync with {server} is off here: turn it on with --invite, or with --join CODE")
    elif not client.state:
        _complete(client.invite())  # makes the group. A long first sync could outlast this code.
    _complete(client.run())
    if not invites:
        return f"Synced with {server}", {"synced": True}
    code = _complete(client.invite())
    link = f"{server}/#{Invitation('join', code)}"
    words = f"Enter {format_code(code)} on the other device within ten minutes, or open {link}"
    return words, {"synced": True, "code": format_code(code), "link": link}


def _complete(talk: Talk[T]) -> T:
    from game.host.desktop.network import fetch

    has_begun = False
    while True:
        try:
            call = next(talk)
        except StopIteration as end:
            value: T = end.value
            return value
        if call:
            while (reply := fetch(call.url, call.body)).status == 429 and has_begun:
                time.sleep(_PAUSE)
            call.answer, has_begun = reply, True
