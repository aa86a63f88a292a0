"""Share's on/off switch. Starting and stopping the server are slow, so they run as background jobs."""

from __future__ import annotations

import logging
import threading
from typing import TYPE_CHECKING

from wizardtable.firmware.ui.sharing import NO_NETWORK, Status

if TYPE_CHECKING:
    from wizardtable.firmware.device.daemon import Daemon, Job
    from wizardtable.firmware.web.share.share_server import ShareServer

log = logging.getLogger(__name__)


class Share:
    def __init__(self, daemon: Daemon) -> None:
        self.is_on = self.allows_presses = False
        self.status = Status()
        self._daemon = daemon
        # Goes up at each switching off, so that the late result of an earlier job is dropped.
        self._generation = 0
        self._is_checking = False
        self._watch: Job | None = None
        # Only background jobs and `close` use these, under the lock.
        self._server: ShareServer | None = None
        self._is_closed = False
        self._lock = threading.Lock()

    def switch_on(self) -> None:
        if not self.is_on:
            self.is_on = True
            self.refresh()

    def switch_off(self) -> None:
        self.is_on = self.allows_presses = self._is_checking = False
        self.status = Status()
        self._generation += 1
        if self._watch is not None:
            # The scoreboard sees that presses are no longer allowed, and releases any that a phone holds.
            self._watch()
            self._daemon.watchers.remove(self._watch)
            self._watch = None
        self._daemon.run_in_background(self._stop_server, lambda _: None)

    def allow_presses(self, allowed: bool) -> None:
        self.allows_presses = allowed

    def refresh(self) -> None:
        if not self.is_on or self._is_checking:
            return
        if not self._daemon.config.share_address:
            self.status = NO_NETWORK
            return
        self._is_checking = True
        generation = self._generation
        self._daemon.run_in_background(
            self._start_server, lambda result: self._on_checked(generation, *result)
        )

    def close(self) -> None:
        self._is_closed = True
        self._stop_server()

    def _on_checked(self, generation: int, status: Status, watch: Job | None) -> None:
        if generation != self._generation:
            return
        self.status, self._is_checking = status, False
        if watch is not None and self._watch is None:
            self._watch = watch
            self._daemon.watchers.append(watch)

    def _start_server(self) -> tuple[Status, Job | None]:
        try:
            from wizardtable.firmware.web.share.share_server import ShareServer
        except ImportError as error:
            log.warning("Share needs aiohttp, psutil and segno: %s.", error)
            return Status(problem=f"Cannot share: {error.name} is not installed."), None
        with self._lock:
            if self._is_closed:
                return Status(), None
            self._server = self._server or ShareServer(self._daemon)
            return self._server.check(), self._server.scoreboard.watch

    def _stop_server(self) -> None:
        with self._lock:
            if self._server is not None:
                self._server.close()
            self._server = None
