"""The groups of devices: making one, letting a device in, and deleting."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select

from game.player.sync.protocol import (
    CODE_LENGTH,
    CODE_LETTERS,
    CODE_SECONDS,
    CODE_USED,
    SECRET_BYTES,
    format_code,
)
from game.server.database import Database
from game.server.limits import Refused
from game.server.sync.messages import Code
from game.server.tables import sync_groups, sync_items, sync_marks

KEPT_UNUSED = timedelta(days=731)

_IS_GROUP = sync_groups.c.id == bindparam("group")
_LOCK = select(sync_groups).where(_IS_GROUP).with_for_update()
_NO_CODE = {"code_hash": None, "locked_secret": None, "code_ends": 0}
_TAKEN = -1  # in place of the time at which a code ends
UPDATE_GROUP = sync_groups.update().where(_IS_GROUP)


class _CodeKeys(NamedTuple):
    hash: bytes  # finds the group
    pad: bytes  # unlocks its secret


class Groups:
    def __init__(self, database: Database, now: Callable[[], datetime]) -> None:
        self._database, self._now = database, now
        self._create = database.insert(sync_groups).on_conflict_do_nothing()

    @contextmanager
    def opened(self, secret: str, admit_new: Callable[[], None]) -> Iterator[tuple[Connection, Row[Any]]]:
        """A transaction that has the group to itself. An unknown secret makes one, if `admit_new` lets it.

        That is how the devices fill a server that has lost its database.
        """
        key, today = {"group": _hashed(secret)}, self._now().date()
        with self._database.writing() as connection:
            if not (group := connection.execute(_LOCK, key).first()):
                admit_new()
                connection.execute(self._create, {"id": key["group"], "used": today})
                group = connection.execute(_LOCK, key).one()
            if group.deleted:
                raise Refused(410, "This group has been deleted.", "deleted")
            if group.used != today:
                connection.execute(UPDATE_GROUP, key | {"used": today})
            yield connection, group

    def code_tag(self, group: Row[Any]) -> str:
        """By which the device that shows a code can tell what has become of it."""
        if group.code_ends == _TAKEN:
            return CODE_USED
        return _tag_of(group.code_hash) if self._has_open_code(group) else ""

    def _has_open_code(self, group: Row[Any]) -> bool:
        return bool(group.code_ends > self._now().timestamp())

    def invite(self, secret: str, admit_new: Callable[[], None]) -> Code:
        """A new code, in place of any earlier one. The secret waits under a lock that only the code opens."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        keys = _keys_of(code)
        waiting = {
            "code_hash": keys.hash,
            "locked_secret": _xor(bytes.fromhex(secret), keys.pad),
            "code_ends": int(self._now().timestamp()) + CODE_SECONDS,
        }
        with self.opened(secret, admit_new) as (connection, group):
            connection.execute(UPDATE_GROUP, {"group": group.id, **waiting})
        return Code(code=format_code(code), seconds=CODE_SECONDS, code_tag=_tag_of(keys.hash))

    def use_code(self, code: str) -> str:
        """Gives the secret, once."""
        keys = _keys_of(code)
        with self._database.writing() as connection:
            query = select(sync_groups).where(sync_groups.c.code_hash == keys.hash).with_for_update()
            group = connection.execute(query).first()
            if not (group and self._has_open_code(group)):
                raise Refused(404, "That code is wrong, has been used, or is too old.", "wrong-code")
            connection.execute(UPDATE_GROUP, {"group": group.id, **_NO_CODE, "code_ends": _TAKEN})
        return _xor(group.locked_secret, keys.pad).hex()

    def check_exists(self, secret: str) -> None:
        def refuse() -> None:
            raise Refused(404, "There is no group with that secret.", "no-group")

        with self.opened(secret, refuse):
            pass

    def delete(self, secret: str, admit_new: Callable[[], None]) -> None:
        """The hash stays, marked, or the group's other devices would fill it again."""
        with self.opened(secret, admit_new) as (connection, group):
            _empty(connection, group.id)
            cleared = {"deleted": True, "changes": 0, "item_count": 0, "characters": 0, **_NO_CODE}
            connection.execute(UPDATE_GROUP, {"group": group.id, **cleared})

    def sweep(self) -> None:
        """Removes the codes that have run out, and the unused groups, each in a transaction of its own."""
        now = self._now()
        has_run_out = sync_groups.c.code_hash.is_not(None) & (sync_groups.c.code_ends <= int(now.timestamp()))
        with self._database.writing() as connection:
            connection.execute(sync_groups.update().where(has_run_out).values(_NO_CODE))
        unused = select(sync_groups.c.id).where(sync_groups.c.used < now.date() - KEPT_UNUSED)
        while True:
            with self._database.writing() as connection:
                if not (group := connection.scalar(unused.limit(1).with_for_update())):
                    return
                _empty(connection, group)
                connection.execute(sync_groups.delete().where(_IS_GROUP), {"group": group})


def _empty(connection: Connection, group: bytes) -> None:
    for table in (sync_items, sync_marks):
        connection.execute(table.delete().where(table.c.group_id == group))


def _hashed(secret: str) -> bytes:
    return hashlib.sha256(bytes.fromhex(secret)).digest()


def _keys_of(code: str) -> _CodeKeys:
    """By a slow hash, since a code is short enough to be worth searching for in a stolen database."""
    stretched = hashlib.scrypt(
        code.encode(), salt=b"pocket-solitaire", n=2**13, r=8, p=1, dklen=32 + SECRET_BYTES
    )
    return _CodeKeys(stretched[:32], stretched[32:])


def _tag_of(code_hash: bytes) -> str:
    return code_hash[:4].hex()


def _xor(one: bytes, other: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(one, other, strict=True))
