"""The scoreboard for old browsers: a table that reloads itself."""

import re
from functools import cache
from html import escape

from aiohttp import web

from wizardtable.firmware.translation import _
from wizardtable.firmware.web.server.bare import bare_page
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.server.server import SHARED_FILES

REFRESH_SECONDS = 2
_LOG_LINES = 3
# A word with more letters is set smaller, so that it need not be broken.
_LONG_WORD = 9
# A browser without the vw unit keeps the font size that `bare_page` sets.
_STYLE = (
    "body{margin:.5em;font-size:2vw}h1{margin:0;color:#ffd93b;font-size:1.3em}"
    "p{margin:.4em;font-size:1.6em}small{display:block;color:#cfc4f5;word-wrap:break-word}"
    "table{width:100%;table-layout:fixed;border-spacing:.2em}"
    "td{padding:.3em 0;border:.2em solid #150c35;border-radius:1em;color:#2a1650;vertical-align:top}"
    "td div{font-size:.8em}td .long{font-size:.61em}"
    "td svg{width:4em;height:4em}td b{display:block;font-size:3.6em;line-height:1.1}"
    ".target,.winner{border-color:#ff5a1f}td.out{background:#372b66;color:#cfc4f5}"
    "#art{position:absolute;width:0;height:0}"
    "@media(max-width:999px),(orientation:portrait){body{font-size:20px}table,tbody,tr{display:block}"
    "p{font-size:1em}td{display:inline-block;width:6.9em}td svg{width:3em;height:3em}}"
)
# A failed reload would stay on the browser's error page, so this checks for an answer first. ES3 only.
_RELOAD = (
    "setInterval(function(){var ask=new XMLHttpRequest();ask.open('HEAD','plain',true);"
    "ask.onreadystatechange=function(){if(ask.readyState==4){if(ask.status)location.reload();"
    "else document.getElementById('lost').style.display='block'}};"
    f"ask.send(null)}},{REFRESH_SECONDS * 1000})"
)
_LOST_STYLE = "#lost{display:none;background:#ffd93b;color:#2a1650}"
_FRAME_STYLE = "iframe{position:absolute;top:0;left:0;width:100%;height:100%;border:0}"
_NEW_FRAME_SECONDS = 10


@cache
def _art() -> tuple[str, str]:
    """The pictures as inline SVG, and the CSS that gives each one its background colour."""
    sheet, pictures = ((SHARED_FILES / name).read_text("utf-8") for name in ("common.css", "pictures.svg"))
    colours = re.findall(r'data-picture="(\w+)"\] \{ --colour: (#\w+)', sheet)
    style = "".join(f".{picture}{{background:{colour}}}" for picture, colour in colours)
    return pictures.replace("<svg ", '<svg id="art" ', 1).replace(" href=", " xlink:href="), style


def plain_page(board: Message, query: str) -> web.Response:
    """The plain scoreboard. Without scripts it reloads in a frame, which two cached pages keep renewing."""
    if query == "again":
        return _cached(bare_page("", head=_refresh(0, "?frame")))
    if query == "frame":
        title = escape(_("Scoreboard"))
        frame = f'<iframe src="plain?inside" title="{title}"></iframe>'
        return _cached(bare_page(frame, head=_refresh(_NEW_FRAME_SECONDS, "?again"), style=_FRAME_STYLE))
    pictures, colours = _art()
    lost = escape(_("Looking for the Wizard Table… If Share has stopped, start it and scan again."))
    body, style = f'<p id="lost">{lost}</p>' + _table(board) + pictures, _STYLE + _LOST_STYLE + colours
    if query == "inside":
        return bare_page(body, head=_refresh(REFRESH_SECONDS, "?inside"), style=style)
    return bare_page(body, head=f"<noscript>{_refresh(0, '?again')}</noscript>", style=style, script=_RELOAD)


def _refresh(seconds: int, query: str) -> str:
    return f'<meta http-equiv="refresh" content="{seconds}; url=plain{query}">'


def _cached(page: web.Response) -> web.Response:
    page.headers["Cache-Control"] = "private, max-age=86400"
    return page


def _table(board: Message) -> str:
    title = [board["title"]]
    if clock := board["clock"]:
        title.append(clock["text"])
        if not clock["running"]:
            title.append(_("time is up") if clock["up"] else _("paused"))
    sentence = board["sentence"] if board["in_game"] else _("Getting ready…")
    return (
        f"<h1>{escape(' · '.join(title))}</h1><p>{escape(sentence)}</p>"
        f"<table><tr>{''.join(map(_cell, board['players']))}</tr></table>"
        + "".join(f"<small>{escape(line)}</small>" for line in board.get("log", ())[:_LOG_LINES])
    )


def _cell(player: Message) -> str:
    picture, role, score = (escape(str(player[key])) for key in ("picture", "role", "score"))
    lines = "".join(_line(player[key]) for key in ("name", "mark" if "mark" in player else "remark", "note"))
    return f'<td class="{picture} {role}"><svg><use xlink:href="#{picture}"/></svg><b>{score}</b>{lines}</td>'


def _line(text: str) -> str:
    is_long = any(len(word) > _LONG_WORD for word in text.split())
    return f'<div dir="auto" class="{"long" if is_long else ""}">{escape(text)}</div>'
