"""Share's server, its link and its own Wi-Fi. Even importing this is too slow for the main thread."""

import errno
import ipaddress
import logging
import socket

from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.sharing import Status
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.web.server.server import Server
from wizardtable.firmware.web.share.addresses import own_address
from wizardtable.firmware.web.share.hotspot import Hotspot
from wizardtable.firmware.web.share.qr import link_code
from wizardtable.firmware.web.share.scoreboard import Scoreboard
from wizardtable.firmware.web.share.token_guard import TokenGuard

log = logging.getLogger(__name__)

_MAX_PORT = 65535


class ShareServer:
    """Serves the scoreboard while Share is on. Each switching on makes a new one, with a new token."""

    def __init__(self, daemon: Daemon, hotspot_socket: str | None, old_link: str) -> None:
        """It takes the token of any `old_link` from before a restart, and its port if any port would do."""
        self.scoreboard = Scoreboard(daemon, is_remote=True)
        self._address, self._port = daemon.config.share_address, daemon.config.share_port
        if old_link and not self._port:
            self._port = min(int(old_link.rpartition(":")[2].partition("/")[0]), _MAX_PORT)
        self._listens_everywhere = ipaddress.ip_address(self._address).is_unspecified
        self._token_guard = TokenGuard(self.scoreboard, old_link.rpartition("/")[2])
        self._hotspot = Hotspot(hotspot_socket)
        self._server: Server | None = None
        self._status = Status()

    def start_wifi(self) -> None:
        if self._listens_everywhere:
            self._hotspot.start()
        else:
            self._hotspot.stop("fixed-address")

    def check(self) -> Status:
        self._hotspot.check()
        return self._check_link()._replace(wifi=self._hotspot.status)

    def close(self) -> None:
        if self._server is not None:
            self._server.close()
        self._hotspot.stop()

    def _check_link(self) -> Status:
        """Starts to serve once there is a network, and follows the address as it changes."""
        try:
            host = (self._hotspot.address or own_address()) if self._listens_everywhere else self._address
            if host is None:
                return Status(has_network=False)
            if self._server is None:
                self._server = Server(self._listen(), self._token_guard)
        except OSError as error:
            return self._explain(error)
        host = f"[{host}]" if ":" in host else host
        link = f"http://{host}:{self._server.port}/{self._token_guard.token}".upper()
        if link != self._status.link:
            self._status = Status(link, link_code(link))
        return self._status

    def _listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self._address else socket.AF_INET

        def listen_on(port: int) -> socket.socket:
            is_dual_stack = self._address == "::" and socket.has_dualstack_ipv6()
            return socket.create_server((self._address, port), family=family, dualstack_ipv6=is_dual_stack)

        try:
            return listen_on(self._port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        # Nobody at the table can edit the config, and the link says which port it is.
        log.warning("Port %d is in use, so Share takes a free one.", self._port)
        return listen_on(0)

    def _explain(self, error: OSError) -> Status:
        if error.errno == errno.EADDRNOTAVAIL:
            message = N_("No network at {address}. Check share.address in the config.")
        elif error.errno == errno.EACCES:
            message = N_("Port {port} is not allowed. Set share.port to 1024 or more.")
        else:
            message = N_("Cannot share: {reason}")
        return Status(problem=_(message, address=self._address, port=self._port, reason=error.strerror))
