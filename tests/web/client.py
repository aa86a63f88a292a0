"""Plain HTTP and WebSocket clients, for what a browser would not do."""

import asyncio
import contextlib
import functools
import http.client
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import aiohttp

from tests.web.device import TIMEOUT_SECONDS

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def get(url, headers=None, method="GET", body=None):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.hostname, parts.port, timeout=TIMEOUT_SECONDS)
    try:
        connection.request(method, parts.path, body, headers=headers or {})
        reply = connection.getresponse()
        reply.body = reply.read()
        return reply
    finally:
        connection.close()


def stalled_page(url):
    """A WebSocket that opens, and then never reads."""
    parts = urlsplit(url)
    page = socket.socket()
    page.settimeout(TIMEOUT_SECONDS)
    page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    page.connect((parts.hostname, parts.port))
    headers = "".join(f"{key}: {value}\r\n" for key, value in {"Host": parts.netloc, **UPGRADE}.items())
    page.sendall(f"GET {parts.path} HTTP/1.1\r\n{headers}\r\n".encode())
    assert page.recv(12) == b"HTTP/1.1 101"
    return page


def with_sockets(test):
    """Runs an async test, whose `connect(url)` opens a WebSocket. Give `connect` a default, for pytest."""

    async def run(fixtures):
        async with asyncio.timeout(4 * TIMEOUT_SECONDS), contextlib.AsyncExitStack() as opened:
            session = await opened.enter_async_context(aiohttp.ClientSession())

            async def connect(url, **how):
                return await opened.enter_async_context(session.ws_connect(url, **how))

            await test(connect=connect, **fixtures)

    @functools.wraps(test)
    def sync_test(**fixtures):
        # Playwright may have an event loop running on this thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, run(fixtures)).result()

    return sync_test


async def receive_until(page, is_wanted):
    while not ((message := await page.receive_json()) and is_wanted(message)):
        pass
    return message
