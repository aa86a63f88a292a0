"""Keeps open pages up to date over WebSockets. A page gets the newest message only, so none can pile up."""

import asyncio
import contextlib
import json
import math
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from aiohttp import WSCloseCode, WSMsgType, web

from wizardtable.firmware.translation import _, current_language
from wizardtable.firmware.web.server.bare import refusal
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.firmware.web.server.words import pages_version

Message = dict[str, Any]
# Takes a page's message, and may return an answer for that page.
MessageHandler = Callable[[Message], Awaitable[Message | None]]

MAX_PAGES = 32
MAX_MESSAGE_BYTES = 512
# A page's script cannot see pings, so an empty message this often tells it that the device is still there.
_KEEPALIVE_SECONDS = 2
PING_SECONDS = 20.0


class Debounce(NamedTuple):
    """An update waits until nothing has changed for `quiet` seconds, but for `longest` at most."""

    quiet: float = 0
    longest: float = 0


class Channel:
    """Sends what `describe` returns to every open page.

    `changed` may be called on any thread. Everything else, `describe` included, runs on the server's.
    """

    def __init__(self, describe: Callable[[], Message], pace: Debounce, rate: Rate) -> None:
        self._describe = describe
        self._debounce = pace
        self._rate = rate
        self._pages: set[asyncio.Event] = set()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._text: str | None = None
        self._changed_at = 0.0
        self._push_is_due = False

    def changed(self, at_once: bool = False) -> None:
        """Has the pages updated after the debounce, or without it."""
        self._changed_at = time.monotonic()
        if self._loop is not None and (at_once or not self._push_is_due):
            self._push_is_due = True
            # The loop raises RuntimeError if the server has closed.
            with contextlib.suppress(RuntimeError):
                self._loop.call_soon_threadsafe(
                    self._push_when_quiet, -math.inf if at_once else self._changed_at
                )

    def _push_when_quiet(self, since: float) -> None:
        wait = min(self._changed_at + self._debounce.quiet, since + self._debounce.longest) - time.monotonic()
        if wait > 0:
            asyncio.get_running_loop().call_later(wait, self._push_when_quiet, since)
            return
        self._push_is_due, self._text = False, None
        for has_update in self._pages:
            has_update.set()

    def _newest(self) -> str:
        if self._text is None:
            message = self._describe() | {"language": current_language(), "version": pages_version()}
            self._text = json.dumps(message, separators=(",", ":"))
        return self._text

    async def serve(self, request: web.BaseRequest, on_message: MessageHandler) -> web.StreamResponse:
        """Serves one page's WebSocket, and returns when the page has gone."""
        page = web.WebSocketResponse(
            timeout=1,
            autoping=False,
            heartbeat=PING_SECONDS,
            compress=False,
            max_msg_size=MAX_MESSAGE_BYTES + 1,
        )
        if len(self._pages) >= MAX_PAGES:
            return refusal(503, _("{count} pages are open already. Close one.", count=MAX_PAGES))
        if not page.can_prepare(request):
            return refusal(426, _("This address is for a page's WebSocket."))
        try:
            await page.prepare(request)
        except ConnectionError:
            # The page has gone already, and aiohttp would fail to close a half-opened WebSocket.
            return web.Response()
        self._loop = asyncio.get_running_loop()
        has_update, transport = asyncio.Event(), request.transport
        self._pages.add(has_update)
        sender = asyncio.create_task(self._send_updates(page, has_update))
        try:
            await self._receive_messages(page, on_message)
        except (ConnectionError, TimeoutError):
            pass
        finally:
            sender.cancel()
            self._pages.discard(has_update)
            # A normal close would wait for ever on a page that has stopped reading.
            if transport is not None and transport.get_write_buffer_size():
                transport.abort()
        return page

    async def _send_updates(self, page: web.WebSocketResponse, has_update: asyncio.Event) -> None:
        has_update.set()
        with contextlib.suppress(ConnectionError):
            while True:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_KEEPALIVE_SECONDS):
                        await has_update.wait()
                text = self._newest() if has_update.is_set() else "{}"
                has_update.clear()
                await page.send_str(text)

    async def _receive_messages(self, page: web.WebSocketResponse, on_message: MessageHandler) -> None:
        bucket = TokenBucket(self._rate)
        async for frame in page:
            # Without a timeout, answering a page that has stopped reading would never end.
            async with asyncio.timeout(PING_SECONDS):
                if not bucket.take():
                    await page.close(code=WSCloseCode.POLICY_VIOLATION, message=b"Too many messages")
                elif frame.type is WSMsgType.PING:
                    await page.pong(frame.data)
                elif frame.type is WSMsgType.TEXT and (answer := await on_message(_parse(frame.data))):
                    await page.send_json(answer)


def _parse(text: str) -> Message:
    try:
        message = json.loads(text)
    except ValueError:
        return {}
    return message if isinstance(message, dict) else {}
