"""Makes Ctrl-C stop a query at once."""

import contextlib
import signal
import socket
import threading
from collections.abc import Iterator

import duckdb


@contextlib.contextmanager
def stopped_by_ctrl_c(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """DuckDB looks for signals only between tasks, and a task can last for minutes: so a thread tells it."""
    receiver, sender = socket.socketpair()
    sender.setblocking(False)

    def watch() -> None:
        with receiver:
            while signals := receiver.recv(64):
                if signal.SIGINT in signals:
                    connection.interrupt()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    previous = signal.set_wakeup_fd(sender.fileno())
    try:
        yield
    finally:
        signal.set_wakeup_fd(previous)
        # A shutdown ends the watcher even if a child process holds the socket. It must end before the
        # connection closes.
        with sender:
            sender.shutdown(socket.SHUT_WR)
        watcher.join()
