"""One thread that sleeps until any of some files can be read."""

import logging
import os
import select
import threading
from collections.abc import Callable

log = logging.getLogger(__name__)


class ReaderThread:
    """Calls each file's reader while the file has more, and then `finish`, all under `lock`.

    Given `timeout`, it also calls `finish` after so many seconds of silence.
    """

    def __init__(self, name: str, finish: Callable[[], None], timeout: float | None = None):
        self.lock = threading.RLock()
        self._finish, self._timeout = finish, timeout
        self._readers: dict[int, Callable[[], None]] = {}
        self._files = select.epoll()
        self._stop = os.eventfd(0)
        self._files.register(self._stop, select.EPOLLIN)
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def add(self, descriptor: int, reader: Callable[[], None]) -> None:
        with self.lock:
            self._readers[descriptor] = reader
            self._files.register(descriptor, select.EPOLLIN)

    def remove(self, descriptor: int) -> None:
        """Stops reading a file. Once this returns, the file may be closed."""
        with self.lock:
            if self._readers.pop(descriptor, None):
                self._files.unregister(descriptor)

    def close(self) -> None:
        if not self._files.closed:
            os.eventfd_write(self._stop, 1)
            self._thread.join()
            self._files.close()
            os.close(self._stop)

    def _run(self) -> None:
        while self._stop not in dict(self._files.poll(self._timeout)):
            with self.lock:
                # Asked again under the lock, since a file may have been removed meanwhile.
                while ready := [number for number, _ in self._files.poll(0) if number in self._readers]:
                    for descriptor in ready:
                        self._read(descriptor)
                self._finish()

    def _read(self, descriptor: int) -> None:
        try:
            self._readers[descriptor]()
        except Exception:
            log.exception("An input failed, and is no longer read.")
            self.remove(descriptor)
