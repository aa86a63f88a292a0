"""A web server on a thread of its own, and the files of the pages."""

import asyncio
import logging
import socket
import threading
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError

from wizardtable.firmware.translation import _
from wizardtable.firmware.web.server.bare import refusal
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.firmware.web.server.words import catalogue_script, html_page

Site = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

# Well under the usual 1024 open files, so that the game's own file can always be opened.
MAX_CONNECTIONS = 200
# A page takes about 40, one for each file, and after an upgrade all 32 pages reload together.
NEW_CONNECTIONS = Rate(at_once=1500, per_second=50)
# A connection has this long to fetch its file or to become a WebSocket.
TIMEOUT_SECONDS = 15.0

# The one file that a page may send.
BACKUP = "backup.zip"

_SEND_BUFFER_BYTES = 32 * 1024

SHARED_FILES = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Cache-Control": "no-store",
    # Safari before 15.4 does not count a WebSocket as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

log = logging.getLogger(__name__)
# A stranger's malformed request is not worth a traceback on the SD card.
log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


@cache
def _files(folder: Path) -> dict[str, tuple[bytes, str]]:
    paths = (path for path in folder.iterdir() if path.suffix in _TYPES)
    return {path.name: (path.read_bytes(), _TYPES[path.suffix]) for path in paths}


def static_file(name: str, *folders: Path) -> web.Response:
    """Serves a file from the first of `folders` that has it, or else from those that all pages share."""
    if name == "catalogue.js":
        return catalogue_script()
    for folder in (*folders, SHARED_FILES):
        if found := _files(folder).get(name):
            if name.endswith(".html"):
                return html_page(found[0].decode())
            return web.Response(body=found[0], content_type=found[1], charset="utf-8")
    return refusal(404, _("There is no such page."))


def redirect(path: str) -> web.Response:
    return web.Response(status=302, headers={"Location": path})


class Server:
    """Serves a site on a listening socket, which it owns, until `close`."""

    def __init__(self, listener: socket.socket, site: Site) -> None:
        self.port: int = listener.getsockname()[1]
        # Connections inherit this. By default, the kernel would buffer megabytes for a stalled page.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        self._listener = listener
        self._site = site
        self._arrivals = TokenBucket(NEW_CONNECTIONS)
        self._deadlines: dict[web.RequestHandler, asyncio.TimerHandle] = {}
        # Windows' usual loop has no remove_reader, and logs a traceback for each page that drops.
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        self._http = web.Server(self._answer, access_log=None, logger=log)
        accepting = await self._loop.create_server(self._admit, sock=self._listener)
        await self._closing.wait()
        self._loop.remove_reader(self._listener)
        # A connection that was just accepted takes three turns of the loop to show up.
        for _turn in range(4):
            await asyncio.sleep(0)
        accepting.close()
        # A normal close would wait for ever on a page that has stopped reading.
        for connection in self._http.connections:
            self._disconnect(connection)
        await asyncio.sleep(0)

    def _admit(self) -> asyncio.Protocol:
        if len(self._http.connections) >= MAX_CONNECTIONS or not self._arrivals.take():
            return _RejectedConnection()
        connection = self._http()
        self._deadlines[connection] = self._loop.call_later(TIMEOUT_SECONDS, self._disconnect, connection)
        return connection

    def _disconnect(self, connection: web.RequestHandler) -> None:
        self._deadlines.pop(connection, None)
        if connection.transport is not None:
            connection.transport.abort()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        # A WebSocket stays in this method for as long as it is open, and has pings in place of a deadline.
        connection = request.protocol
        if deadline := self._deadlines.pop(connection, None):
            deadline.cancel()
        try:
            response = await self._route(request)
        finally:
            self._deadlines[connection] = self._loop.call_later(TIMEOUT_SECONDS, self._disconnect, connection)
        if not response.prepared:
            response.headers.update(_HEADERS | dict(response.headers))
            response.force_close()
        return response

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        own_origin = f"http://{request.headers.get('Host', '')}".lower()
        if request.headers.get("Origin", own_origin).lower() != own_origin:
            return refusal(403, _("Other sites may not use Wizard Table."))
        is_upload = request.method == "POST" and request.path.endswith(f"/{BACKUP}")
        if request.method not in ("GET", "HEAD") and not is_upload:
            return refusal(405, _("Pages can only be read."))
        return await self._site(request)


class _RejectedConnection(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()
