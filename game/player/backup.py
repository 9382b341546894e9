"""Gathers a player's data into a backup, and merges one in without destroying anything."""

from functools import partial

from game.engine.games import GAMES
from game.engine.phrases import say
from game.player import stats
from game.player.backup_file import Backup, is_backed_up, kind_of, looks_like_backup, month_of, slot_of
from game.player.fields import Data
from game.player.past_games import PAST_KEY
from game.player.player import Player
from game.player.progress import progress_key
from game.player.results import RECENT_KEY
from game.player.saves import Slot, attempt_of
from game.player.totals import total_key


def make_backup(player: Player) -> Backup:
    """With whatever storage has refused so far. Raises StorageError if any of it cannot be read."""
    records, backup = player.records, Backup({}, {})
    player.statistics.name_device()
    if player.dailies.waiting():
        player.identity()
    for key in filter(is_backed_up, records.queue.list_keys()):
        slot = Slot.from_key(key)
        if slot:
            player.library.load(slot)  # sets aside a save that does not replay
        if (kind := kind_of(key)) and (
            data := player.library.slots.current(slot) if slot else records.read(key, kind)
        ):
            backup.records[key] = data
    taken = {records.place(key, kind) for key in backup.records if (kind := kind_of(key))}
    for key in filter(is_backed_up, records.queue.list_keys()):
        text = None if key in taken else records.queue.read_strictly(key)
        if text is not None and _is_kept_as_text(player, key, text):
            backup.texts[key] = text
    return backup


def restore(player: Player, backup: Backup) -> None:
    """Twice is the same as once. Raises StorageError if storage refuses, and can then be run again."""
    queue = player.records.queue
    queue.flush()  # what was played here comes first
    try:
        queue.attempt(lambda: _merge(player, backup))
    finally:
        player.settings.refresh()
        player.profile.refresh()
    if any(map(kind_of, backup.texts)):
        player.records.notices.append(
            say("Part of the backup is from a newer version of the game. Restore it there to have that too.")
        )


def _is_kept_as_text(player: Player, key: str, text: str) -> bool:
    """Not an earlier backup that lies in the data folder, or each would hold all those before it."""
    if kind := kind_of(key):
        return player.records.is_newer(key, kind)
    return not looks_like_backup(text[:200].encode(errors="replace"))


def _merge(player: Player, backup: Backup) -> None:
    """What can least be had again comes first, in case there is not room for all."""
    records, queue = backup.records, player.records.queue
    for key, record in records.items():
        if month := month_of(key):
            player.dailies.merge_month(month, record)
    profile = records.get("profile", {})
    if RECENT_KEY in records:
        player.dailies.merge_recent(records[RECENT_KEY], profile.get("player", ""))
    player.statistics.merge(records.get(stats.OWN_KEY, {}), records.get(stats.DEVICES_KEY, {}))
    for rules in GAMES.values():
        player.totals.merge(rules, records.get(total_key(rules), {}))
        player.statistics.progress.merge(rules, records.get(progress_key(rules), {}), _era(records))
    player.settings.merge(records.get("settings", {}))
    player.profile.merge({name: value for name, value in profile.items() if name != "at_table"})
    for slot in dict.fromkeys(filter(None, map(slot_of, records))):
        _merge_games(player, slot, records)
    for key, text in backup.texts.items():
        if not kind_of(key) and queue.read(key) is None:
            queue.write(key, text)
    player.dailies.tidy()
    player.library.past_games.merge(records.get(PAST_KEY, {}), partial(_counted_in, player, records))


def _era(records: dict[str, Data]) -> int:
    era: int = records.get(stats.OWN_KEY, {}).get("era", 1)
    return era


def _counted_in(player: Player, records: dict[str, Data], their_era: int) -> int:
    """A game is counted as played here if it was there."""
    return player.statistics.era if their_era == _era(records) else 0


def _merge_games(player: Player, slot: Slot, records: dict[str, Data]) -> None:
    def adopted(save: Data) -> Data:
        """Nothing, if it has been won since."""
        is_won = player.statistics.is_won(attempt_of(save["id"], slot)) or player.dailies.result(slot)
        if is_won and not (save["win_counted"] or save["borrowed"]):
            return {}
        return save | {"counted_in": _counted_in(player, records, save["counted_in"])}

    theirs, shelf = records.get(slot.key), records.get(slot.shelf_key, {}).get("games", [])
    player.library.slots.merge(slot, adopted(theirs) if theirs else {}, list(map(adopted, shelf)))
