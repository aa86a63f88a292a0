"""Lets a page download a backup, and restore one."""

import asyncio
import contextlib
from concurrent.futures import Future
from pathlib import Path

from aiohttp import web

from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.device.restore import FAILED, Restore
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.backup import check_size, make_zip, read_folder
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.translation import _
from wizardtable.firmware.web.server.bare import refusal
from wizardtable.firmware.web.server.server import BACKUP

# Enough for the largest backup on weak Wi-Fi.
_TRANSFER_SECONDS = 300


class Backups:
    """Serves one request at a time, since each holds every game in memory."""

    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._turn = asyncio.Lock()

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        async with self._turn:
            if request.method == "POST":
                return web.json_response(await self._restore(request))
            try:
                data = await asyncio.to_thread(self._make_zip)
            except (UserError, OSError) as error:
                return refusal(500, str(error))
            return await _send(request, data)

    def _make_zip(self) -> bytes:
        loaded = LoadedFolder(read_folder(self._daemon.store.folder))
        return make_zip(loaded.backup, loaded.problems)

    async def _restore(self, request: web.BaseRequest) -> list[str]:
        """Returns the report, a sentence to a line."""
        name, size = Path(request.query.get("name", BACKUP)), request.content_length or 0
        try:
            check_size(name, size)
            async with asyncio.timeout(_TRANSFER_SECONDS):
                data = await request.content.readexactly(size) if size else b""
        except UserError as error:
            return [_(FAILED), str(error)]
        except (EOFError, OSError):
            return [_(FAILED)]
        report: Future[list[str]] = Future()
        # So that it cannot be cancelled: a restore that has begun is finished, even if the page goes.
        report.set_running_or_notify_cancel()
        self._daemon.post(Restore(self._daemon, name, data, report.set_result).start)
        return await asyncio.wrap_future(report)


async def _send(request: web.BaseRequest, data: bytes) -> web.StreamResponse:
    """Sends the zip from here, since the server gives a finished response only a few seconds."""
    saved_as = 'attachment; filename="wizard-table-backup.zip"'
    response = web.Response(
        body=data,
        content_type="application/zip",
        headers={"Content-Disposition": saved_as, "Cache-Control": "no-store"},
    )
    with contextlib.suppress(OSError):
        async with asyncio.timeout(_TRANSFER_SECONDS):
            await response.prepare(request)
            await response.write_eof()
    return response
