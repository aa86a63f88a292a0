"""Share's on/off switch. Starting and stopping the server are slow, so they run as background jobs."""

from __future__ import annotations

import logging
import threading
from typing import TYPE_CHECKING

from wizardtable.firmware.sharing import Level, OwnWifi, Status
from wizardtable.firmware.storage.sharelink import LinkFile
from wizardtable.firmware.timing import SECOND
from wizardtable.firmware.translation import _

if TYPE_CHECKING:
    from wizardtable.firmware.device.daemon import Daemon, Job
    from wizardtable.firmware.web.share.share_server import ShareServer

log = logging.getLogger(__name__)

# How often Share looks for a network when it comes back after a restart.
_RETRY_EVERY = 5 * SECOND


class Share:
    """The real `ShareSwitch`. Only `run` passes a `hotspot_socket`, so no simulation touches the network."""

    def __init__(self, daemon: Daemon, hotspot_socket: str | None = None) -> None:
        self._daemon, self._hotspot_socket = daemon, hotspot_socket
        self._link_file = LinkFile(daemon.store.folder, daemon.store.syncer)
        # The link from before a restart. With no address, as in `press`, it is left for the next real start.
        self._old_link = self._link_file.link if daemon.config.share_address else ""
        self.is_on = bool(self._old_link)
        self.level = Level.KEEP_SCORE if self.is_on else Level.WATCH
        self.status = Status()
        self._retry_at = 0
        # Goes up with each job and each switching off, so that the late result of an earlier job is dropped.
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
        self.is_on = self._is_checking = False
        self.status, self._old_link = Status(), ""
        self.set_level(Level.WATCH)
        self._generation += 1
        if self._watch is not None:
            # The scoreboard sees that presses are no longer allowed, and releases any that a phone holds.
            self._watch()
            self._daemon.watchers.remove(self._watch)
            self._watch = None
        self._daemon.run_in_background(self._stop_server, lambda result: None)

    def set_level(self, level: Level) -> None:
        self.level = level
        self._remember_link()

    def _remember_link(self) -> None:
        if self._daemon.config.share_address:
            link = self.status.link or self._link_file.link
            self._link_file.save(link if self.level is Level.KEEP_SCORE else "")

    def maintain(self, now: int) -> None:
        if self._old_link and not self.status.link and now >= self._retry_at:
            self._retry_at = now + _RETRY_EVERY
            self.refresh()

    def start_wifi(self) -> None:
        if self.is_on:
            self.status = self.status._replace(wifi=OwnWifi(is_starting=True))
            self._check(starts_wifi=True)

    def refresh(self) -> None:
        if self.is_on and not self._is_checking:
            self._check(starts_wifi=False)

    def close(self) -> None:
        self._is_closed = True
        self._stop_server()

    def _check(self, starts_wifi: bool) -> None:
        if not self._daemon.config.share_address:
            wifi = OwnWifi(problem="not-installed") if starts_wifi else self.status.wifi
            self.status = Status(has_network=False, wifi=wifi)
            return
        self._is_checking = True
        generation = self._generation = self._generation + 1
        self._daemon.run_in_background(
            lambda: self._check_server(starts_wifi), lambda result: self._on_checked(generation, *result)
        )

    def _on_checked(self, generation: int, status: Status, watch: Job | None) -> None:
        if generation != self._generation:
            return
        self.status, self._is_checking = status, False
        self._remember_link()
        if watch is not None and self._watch is None:
            self._watch = watch
            self._daemon.watchers.append(watch)

    def _check_server(self, starts_wifi: bool) -> tuple[Status, Job | None]:
        try:
            from wizardtable.firmware.web.share.share_server import ShareServer
        except ImportError as error:
            log.warning("Share needs aiohttp, psutil and segno: %s.", error)
            return Status(problem=_("Cannot share: {package} is not installed.", package=error.name)), None
        with self._lock:
            if self._is_closed:
                return Status(), None
            self._server = self._server or ShareServer(self._daemon, self._hotspot_socket, self._old_link)
            if starts_wifi:
                self._server.start_wifi()
            return self._server.check(), self._server.scoreboard.watch

    def _stop_server(self) -> None:
        with self._lock:
            if self._server is not None:
                self._server.close()
            self._server = None
