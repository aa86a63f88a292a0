"""Gives the pages the catalogue in use. Their script, translation.js, puts their words into its language."""

import json
import re
import zlib
from functools import cache
from html import escape
from pathlib import Path

from aiohttp import web

from wizardtable.firmware.translation import Catalogue, _, current_catalogue, current_language

# Pages get the plural form of each count up to this one, and show none that is larger.
_MAX_COUNT = 99
_WORDS_WITHOUT_SCRIPTS = re.compile(r"(<noscript>(?:<a [^>]*>)?)([^<]+)")


@cache
def pages_version() -> int:
    """A checksum of all pages' files. A page that was loaded with another one is out of date, and reloads."""
    files = sorted(Path(__file__).parents[2].glob("*/*/static/*.*"))
    return zlib.crc32(b"".join(path.read_bytes() for path in files))


def html_page(html: str) -> web.Response:
    html = html.replace('<html lang="en">', f'<html lang="{current_language()}">')
    html = _WORDS_WITHOUT_SCRIPTS.sub(lambda found: found[1] + escape(_(found[2])), html)
    return web.Response(text=html, content_type="text/html")


def catalogue_script() -> web.Response:
    return web.Response(text=_as_script(current_catalogue()), content_type="text/javascript")


@cache
def _as_script(catalogue: Catalogue) -> str:
    """The catalogue as a JavaScript module. A plural's key is "singular|N", where N is `forms[count]`."""
    messages = {
        key if isinstance(key, str) else f"{key[0]}|{key[1]}": text for key, text in catalogue.messages
    }
    forms = [catalogue.plural(count) for count in range(_MAX_COUNT + 1)]
    fields = {
        "language": catalogue.language,
        "messages": messages,
        "forms": forms,
        "version": pages_version(),
    }
    return f"export default {json.dumps(fields)};"
