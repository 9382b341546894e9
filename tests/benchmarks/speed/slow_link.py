"""A slow connection to a local server. Unlike the browser's own throttle, it slows and counts workers too."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class _Link(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, target, bytes_a_second, round_trip):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target, self.bytes_a_second, self.round_trip = target, bytes_a_second, round_trip
        self.url, self.sent = f"http://127.0.0.1:{self.server_address[1]}", 0
        self._free_at, self._lock = 0.0, threading.Lock()

    def carry(self, length):
        """Waits for that many bytes' turn on the line, which all connections share."""
        with self._lock:
            self.sent += length
            # The slack makes up for sleeps that end late.
            self._free_at = max(self._free_at, time.monotonic() - 0.01) + length / self.bytes_a_second
            wait = self._free_at - time.monotonic()
        time.sleep(max(wait, 0))


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        link = self.server
        with socket.create_connection(link.target) as server:
            requests = (self.request, server, lambda _: time.sleep(link.round_trip))
            threading.Thread(target=_pass_on, args=requests, daemon=True).start()
            _pass_on(server, self.request, link.carry)


def _pass_on(source, target, delay):
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(16_384):
            delay(len(data))
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


@contextmanager
def slow_link(url, bytes_a_second, round_trip):
    """Gives an object with the `url` to use in place of this one, and the number of bytes `sent` back."""
    address = urlsplit(url)
    with _Link((address.hostname, address.port), bytes_a_second, round_trip) as link:
        threading.Thread(target=link.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield link
        finally:
            link.shutdown()
