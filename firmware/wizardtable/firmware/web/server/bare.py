"""Pages that need no other file, and work in any browser, with or without scripts."""

import base64
import hashlib
from html import escape

from aiohttp import web

from wizardtable.firmware.translation import current_language

_STYLE = (
    "body{margin:1em;background:#150c35;color:#fff9ee;font:bold 20px sans-serif;text-align:center}"
    "p,li,td{word-wrap:break-word}"
)


def _allowing(code: str) -> str:
    """The CSP sources that allow this inline code. Only a browser too old for hashes uses 'unsafe-inline'."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}' 'unsafe-inline'"


def bare_page(
    body: str, status: int = 200, head: str = "", style: str = "", script: str = ""
) -> web.Response:
    """A whole page with its style and script inline. `body` and `head` are HTML, and are not escaped."""
    style = _STYLE + style
    head += script and f"<script>{script}</script>"
    policy = (
        f"default-src 'none'; style-src {_allowing(style)}; script-src {_allowing(script)}; "
        "connect-src 'self'; frame-src 'self'; frame-ancestors 'self'"
    )
    page = (
        f'<!doctype html><html lang="{current_language()}"><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">{head}'
        f"<title>Wizard Table</title><style>{style}</style>{body}</html>\n"
    )
    headers = {"Content-Security-Policy": policy}
    return web.Response(status=status, text=page, content_type="text/html", headers=headers)


def refusal(status: int, reason: str) -> web.Response:
    return bare_page(f"<h1>Wizard Table</h1><p>{escape(reason)}</p>", status)
