"""Debian's Firefox and WebKit, worked through the W3C's protocols. Playwright needs builds of its own."""

import asyncio
import contextlib
import itertools
import json
import os
import re
import signal
import socket
import subprocess
import sysconfig
import urllib.request
from pathlib import Path

import aiohttp

from tests.web.device import until

KEYS = {"Enter": "\ue007", "ArrowUp": "\ue013", "ArrowRight": "\ue014"}


@contextlib.contextmanager
def running(command, home, **how):
    settings = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()}
    with subprocess.Popen(
        command, env=settings | {"HOME": str(home)}, start_new_session=True, **how
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Window:
    """A subclass has `open(url)`, `read(expression)` and `act(source)`."""

    def texts(self, selector):
        return self.read(f"[...document.querySelectorAll({selector!r})].map(one => one.textContent)")

    def box(self, selector):
        return self.read(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def click(self, selector):
        box = self.box(selector)
        middle = {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
        clicks = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act({"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", **middle}, *clicks]})

    def press(self, key):
        strokes = [{"type": kind, "value": KEYS.get(key, key)} for kind in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keyboard", "actions": strokes})


class Firefox(Window):
    """Speaks WebDriver BiDi, since Debian has no geckodriver."""

    def __init__(self, home, opened):
        command = ["firefox-esr", "--headless", "--profile", str(home), "--remote-debugging-port", "0"]
        process = opened.enter_context(running(command, home, stderr=subprocess.PIPE, text=True))
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
        self._run, self._numbers = opened.enter_context(asyncio.Runner()).run, itertools.count()
        session = self._run(self._connect(f"{address}/session"))
        opened.callback(lambda: self._run(session.close()))
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.create", type="window")["context"]
        # A notice bar slides in soon after the start. It would shrink the page, and make a click miss.
        size = {"width": 1366, "height": 630}
        self._ask("browsingContext.setViewport", context=self._context, viewport=size)

    async def _connect(self, address):
        session = aiohttp.ClientSession()
        self._socket = await session.ws_connect(address)
        return session

    def _ask(self, method, **params):
        self._run(self._socket.send_json({"id": next(self._numbers), "method": method, "params": params}))
        answer = self._run(self._socket.receive_json(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def read(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "target": {"context": self._context}}
        return json.loads(self._ask("script.evaluate", awaitPromise=False, **script)["result"]["value"])

    def act(self, source):
        self._ask("input.performActions", context=self._context, actions=[source])


class WebKit(Window):
    """Speaks classic WebDriver to WebKitGTK's MiniBrowser, on a virtual display."""

    def __init__(self, home, opened):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        display = ["xvfb-run", "--auto-servernum", "--auth-file", str(home / "xauth")]
        opened.enter_context(running([*display, "WebKitWebDriver", f"--port={port}"], home))
        until(lambda: _is_listening(port))
        self._url = f"http://127.0.0.1:{port}/session"
        binary = next(Path("/usr/lib", sysconfig.get_config_var("MULTIARCH")).glob("webkit*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        self._url += "/" + self._ask("", capabilities={"alwaysMatch": options})["sessionId"]

    def _ask(self, path, **body):
        with urllib.request.urlopen(self._url + path, json.dumps(body).encode(), timeout=120) as answer:
            return json.load(answer)["value"]

    def open(self, url):
        self._ask("/url", url=url)

    def read(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def act(self, source):
        self._ask("/actions", actions=[source])


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
