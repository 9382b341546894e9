"""One sync: takes a device's items, and gives it those that it has not seen.

Each write of an item gets the group's next number. A device may replace only an item that it has seen, and
so has merged with its own. Each request that writes also leaves a mark with a random tag, which later cursors
repeat. A database that was restored from an old copy lacks that mark, whatever has been written to it since.
"""

import re
import secrets
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, func, select

from game.player.sync.protocol import PAGE_CHARACTERS, PAGE_ITEMS
from game.server.database import Database
from game.server.sync.groups import UPDATE_GROUP
from game.server.sync.messages import SyncAnswer, SyncRequest
from game.server.tables import sync_items, sync_marks

MOST_ITEMS, MOST_CHARACTERS = 250_000, 150_000_000  # in a group
_MARKED_CHANGES = 50_000  # a device that has missed more than these compares everything again

_items, _marks = sync_items.c, sync_marks.c
_IN_GROUP, _MARK_IN_GROUP = _items.group_id == bindparam("group"), _marks.group_id == bindparam("group")
_UNSEEN = _IN_GROUP & (_items.number > bindparam("seen"))
_SIZES = select(_items.number, func.length(_items.text)).where(_UNSEEN).order_by(_items.number)
_PAGE = (
    select(_items.name, _items.text)
    .where(_UNSEEN, _items.number <= bindparam("last"))
    .order_by(_items.number)
)
_NAMED = select(_items.name, _items.number, _items.text).where(
    _IN_GROUP, _items.name.in_(bindparam("names", expanding=True))
)
_TAG = select(_marks.tag).where(_MARK_IN_GROUP, _marks.number == bindparam("mark"))
_DROP_MARKS = sync_marks.delete().where(_MARK_IN_GROUP, _marks.number < bindparam("oldest"))


class _Cursor(NamedTuple):
    seen: int  # the device has taken in every item up to this number
    mark: int
    tag: str

    def __str__(self) -> str:
        return f"{self.seen}.{self.mark}.{self.tag}" if self.mark else ""


class Exchange:
    def __init__(self, database: Database) -> None:
        insert = database.insert(sync_items)
        self._write = insert.on_conflict_do_update(
            index_elements=list(sync_items.primary_key),
            set_={"number": insert.excluded.number, "text": insert.excluded.text},
        )

    def answer(self, connection: Connection, group: Row[Any], request: SyncRequest) -> SyncAnswer:
        if (seen := _seen(connection, group, request.cursor)) is None:
            return SyncAnswer(start_over=True)
        answer = SyncAnswer()
        last = _fill_page(connection, group, seen, answer)
        mark = self._keep(connection, group, request.items, seen, answer)
        tag = connection.scalar(_TAG, {"group": group.id, "mark": mark}) or ""
        answer.cursor = str(_Cursor(last if answer.more else mark, mark, tag))
        return answer

    def _keep(
        self, connection: Connection, group: Row[Any], texts: dict[str, str], seen: int, answer: SyncAnswer
    ) -> int:
        """Gives the number of the group's latest change."""
        key, latest = {"group": group.id}, int(group.changes)
        rows = connection.execute(_NAMED, key | {"names": list(texts)}).all() if texts else ()
        before = {row.name: row.text for row in rows}
        answer.refused = [row.name for row in rows if row.number > seen and row.text != texts[row.name]]
        news = {
            name: text
            for name, text in texts.items()
            if text != before.get(name) and name not in answer.refused
        }
        if not news:
            return latest
        count = group.item_count + len(news.keys() - before.keys())
        characters = group.characters + sum(
            len(text) - len(before.get(name, "")) for name, text in news.items()
        )
        if count > MOST_ITEMS or characters > MOST_CHARACTERS:
            answer.full = True
            answer.refused += news
            return latest
        numbered = enumerate(news.items(), latest + 1)
        connection.execute(
            self._write,
            [
                {"group_id": group.id, "name": name, "number": number, "text": text}
                for number, (name, text) in numbered
            ],
        )
        latest += len(news)
        connection.execute(
            sync_marks.insert(), {"group_id": group.id, "number": latest, "tag": secrets.token_hex(8)}
        )
        if latest > _MARKED_CHANGES:
            connection.execute(_DROP_MARKS, key | {"oldest": latest - _MARKED_CHANGES})
        connection.execute(
            UPDATE_GROUP, key | {"changes": latest, "item_count": count, "characters": characters}
        )
        return latest


def _seen(connection: Connection, group: Row[Any], text: str) -> int | None:
    """None for a cursor that this database did not give."""
    if not text:
        return 0
    if not (parts := re.fullmatch(r"([0-9]{1,15})\.([0-9]{1,15})\.([0-9a-f]+)", text)):
        return None
    cursor = _Cursor(int(parts[1]), int(parts[2]), parts[3])
    is_ours = connection.scalar(_TAG, {"group": group.id, "mark": cursor.mark}) == cursor.tag
    return cursor.seen if is_ours else None


def _fill_page(connection: Connection, group: Row[Any], seen: int, answer: SyncAnswer) -> int:
    """Gives the number of its last item."""
    if seen >= group.changes:
        return seen
    key, last, room = {"group": group.id, "seen": seen}, seen, PAGE_CHARACTERS
    for number, size in connection.execute(_SIZES.limit(PAGE_ITEMS), key).all():
        if (room := room - size) < 0:
            break
        last = number
    answer.items = {row.name: row.text for row in connection.execute(_PAGE, key | {"last": last})}
    answer.more = seen < last < group.changes
    return last
