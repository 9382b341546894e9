"""Devices that sync with the real server, in this process."""

from datetime import UTC, datetime

from fastapi.testclient import TestClient

from game.host.base import Pending, Reply
from game.player.sync.client import SyncClient
from game.player.sync.protocol import parse_invitation
from game.server.app import create_app
from game.server.limits import RateLimit
from game.server.tables import sync_groups, sync_items, sync_marks

SERVER = "http://testserver"
_TABLES = (sync_groups, sync_items, sync_marks)


class Service:
    """One copy of the server, with a clock of its own. It notes each request and its answer."""

    def __init__(self, database, address="127.0.0.1", **options):
        self.database, self.now, self.traffic = database, datetime(2026, 12, 25, 12, tzinfo=UTC), []
        rate = RateLimit(0, lambda: self.now.timestamp())
        self.app = create_app(database, rate, now=lambda: self.now, **options)
        self.http = TestClient(self.app, client=(address, 1))

    def post(self, route, **body):
        return self.http.post(f"/api/sync{route}", json=body)

    def answer(self, url, body):
        response = self.http.post(url, content=body)
        self.traffic.append((body, response.text))
        return response.status_code, response.text

    def complete(self, talk, answer=None):
        for _ in range(100_000):
            try:
                if call := next(talk):
                    call.answer = (answer or self.answer)(call.url, call.body)
            except StopIteration as end:
                return end.value
        raise AssertionError("the sync never ended")

    def sync(self, *devices):
        for device in devices:
            self.complete(client_of(device).run())

    def pair(self, first, *others):
        for other in others:
            code = self.complete(client_of(first).invite())
            self.complete(client_of(other).join(parse_invitation(code)))
        self.sync(first, *others, first)

    def dump(self):
        with self.database.reading() as connection:
            return {table: [row._asdict() for row in connection.execute(table.select())] for table in _TABLES}

    def restore(self, dump):
        """With {}, the database is lost."""
        with self.database.writing() as connection:
            for table in _TABLES:
                connection.execute(table.delete())
                if dump.get(table):
                    connection.execute(table.insert(), dump[table])


class Line:
    """Between a window and the server. It can be cut, or keep the answers waiting."""

    def __init__(self, server):
        self.server, self.is_cut, self.is_slow, self.held, self.calls = server, False, False, [], 0

    def request(self, url, body=None):
        self.calls += 1
        reply = Reply(0, "") if self.is_cut else Reply(*self.server.answer(url, body))
        self.held.append((pending := Pending(None if self.is_slow else reply), reply))
        return pending

    def deliver(self):
        self.is_slow = False
        for pending, reply in self.held:
            pending.answer = reply


def client_of(device):
    return SyncClient(device, SERVER, server_is_typed=True)
