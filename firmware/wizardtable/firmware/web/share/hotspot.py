"""Asks for the Pi's own Wi-Fi, which lasts as long as a connection to wizard-table-hotspot.socket."""

import json
import logging
import socket

from wizardtable.firmware.sharing import OwnWifi, WifiProblem
from wizardtable.firmware.web.share.addresses import interfaces
from wizardtable.firmware.web.share.qr import wifi_code

log = logging.getLogger(__name__)


class Hotspot:
    """Starts and stops the hotspot through its socket, never blocking. With no path, it never starts."""

    def __init__(self, socket_path: str | None) -> None:
        self.status = OwnWifi()
        self.address: str | None = None
        self._socket_path = socket_path
        self._connection: socket.socket | None = None

    def start(self) -> None:
        if self._connection is not None:
            return
        if self._socket_path is None:
            self.stop("not-installed")
            return
        self.status = OwnWifi(is_starting=True)
        try:
            self._connection = socket.socket(socket.AF_UNIX)
            self._connection.setblocking(False)
            self._connection.connect(self._socket_path)
        except OSError as error:
            log.warning("Cannot ask for the hotspot at %s: %s.", self._socket_path, error.strerror)
            self.stop("failed" if isinstance(error, BlockingIOError) else "not-installed")

    def check(self) -> None:
        if self._connection is None:
            return
        if self.address is None:
            self._read_answer(self._connection)
        elif not any(interface.address == self.address for interface in interfaces()):
            self.stop("stopped")

    def stop(self, problem: WifiProblem | None = None) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = self.address = None
        self.status = OwnWifi(problem=problem)

    def _read_answer(self, connection: socket.socket) -> None:
        try:
            answer = json.loads(connection.recv(4096))
        except BlockingIOError:
            return
        except (OSError, ValueError):  # the other end gave up without an answer
            answer = {"problem": "failed"}
        if "problem" in answer:
            self.stop(answer["problem"])
            return
        name, password, self.address = answer["name"], answer["password"], answer["address"]
        self.status = OwnWifi(name=name, password=password, code=wifi_code(name, password))
