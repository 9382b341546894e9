"""Gathers a player's data into a backup, and merges one in without destroying anything."""

from dataclasses import replace

from game.engine.phrases import say
from game.player.backup_file import (
    MOST_BYTES,
    Backup,
    Contents,
    format_backup,
    is_backed_up,
    kind_of,
    looks_like_backup,
)
from game.player.player import Player
from game.player.storage.records import to_json
from game.player.tables import TABLE


def make_backup(player: Player) -> Backup:
    """With whatever storage has refused so far. Raises StorageError if any of it cannot be read."""
    records = player.records
    queue = player.records.queue
    backup = Backup({}, {})
    queue.check_readable()
    if player.dailies.waiting():
        player.identity()
    for key in queue.list_keys():
        if (kind := kind_of(key)) and (value := records.read(key, kind)):
            backup.records[key] = kind.stamped(value)
    for save in player.tables.every():  # with their clocks
        backup.records[save.key] = TABLE.stamped(save)
    room = (MOST_BYTES - len(format_backup(backup))) // 2  # the rest is for a tool that indents the file
    for key in filter(is_backed_up, queue.list_keys()):
        text, kind = queue.read(key) or "", kind_of(key)
        # An earlier backup may lie in the data folder, and then each would hold all those before it.
        if records.is_newer(key, kind) if kind else not looks_like_backup(text.encode(errors="replace")):
            if (size := len(to_json({key: text}))) > room:
                records.tell_once(say("Some data that could not be opened is too large for the backup."))
            else:
                backup.texts[key], room = text, room - size
    return backup


def restore(player: Player, backup: Contents) -> None:
    """Twice is the same as once. Raises StorageError if storage refuses, and can then be run again."""
    queue = player.records.queue
    sender = backup.profile.get("player", "")
    # Sent in their name, a result is ranked once even if both devices send it.
    outbox = [each._replace(player=each.player or sender) for each in backup.held.outbox]
    held = replace(backup.held, outbox=outbox)

    def merge_rows() -> None:
        held.merge_rows(player.tables)
        player.settings.merge(backup.settings)
        player.profile.merge({name: value for name, value in backup.profile.items() if name != "at_table"})

    def merge_the_rest() -> None:
        held.merge_replays(player.tables)
        for key, text in backup.texts.items():
            if not kind_of(key) and queue.read(key) is None:
                queue.write(key, text)

    queue.flush()  # what was played here comes first
    queue.insist(merge_rows, makes_room=True)
    queue.insist(merge_the_rest)
    if any(map(kind_of, backup.texts)):
        player.records.notices.append(
            say("Part of the backup is from a newer version of the game. Restore it there to have that too.")
        )
