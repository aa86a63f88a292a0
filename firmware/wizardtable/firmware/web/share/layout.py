"""A page's layout: turns any screen's view and choices into the message that play.js draws."""

import re
import zlib
from collections.abc import Sequence

from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.device.taps import PRIVATE, Taps
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui import views
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import Screen
from wizardtable.firmware.ui.words import DOOR, SKULL, as_plain_text, with_heart
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.share.captions import isolated
from wizardtable.firmware.web.share.standings import seated

# These two have the same place on every screen.
_PLACES = {"b": "back", "a down": "menu"}
_BUTTON = "[ⒶⒷⓄ▲▼◀▶]"
_LAST_LINE_WITH_A_BUTTON = re.compile(f"\n.*{_BUTTON}.*$")


def choice_id(screen: Screen, choice: Choice) -> int:
    """What a tap names. It changes when the same button would do something else."""
    return zlib.crc32(repr((type(screen).__name__, choice.place, choice.number, choice.label)).encode())


def own_choices(daemon: Daemon, taps: Taps) -> list[Choice]:
    """What the phone of the player who has to act may choose: only what is on this screen's own buttons."""
    if daemon.navigator.top.acting_chair is None:
        return []
    return [one for one in taps.offered() if one.place in ("step", "button") and one.buttons not in _PLACES]


def lay_out_own(daemon: Daemon, taps: Taps) -> Message | None:
    screen = daemon.navigator.top
    choices = [_button(screen, choice) for choice in own_choices(daemon, taps)]
    return {"chair": screen.acting_chair, "choices": choices} if choices else None


def lay_out(daemon: Daemon, taps: Taps) -> Message:
    """The top screen. Where `is_game` is true, the scoreboard's sentence comes before its `prompt`."""
    screen, offered = daemon.navigator.top, taps.offered()
    view = views.PageView(_(PRIVATE), "") if taps.is_shut_out else daemon.navigator.view()
    is_game = len(daemon.navigator.stack) == 1 and daemon.controller is not None and not screen.is_setup
    message = _words(view)
    if prompt := "" if taps.is_shut_out else screen.prompt():
        message["prompt"] = prompt
    elif is_game:
        message["prompt"] = ""
    # What a prompt or a button says already is not said again.
    said = {prompt, *(choice.detail for choice in offered)} - {""}
    texts = [
        ("" if title in said else title, words)
        for title, words in message.get("texts", ())
        if words not in said
    ]
    choices = [_button(screen, choice) for choice in offered if choice.place not in ("row", "cross")]
    shows_cards = is_game or isinstance(view, views.TableView) or any(one.place == "card" for one in offered)
    return message | {
        "key": f"{type(screen).__name__} {len(daemon.navigator.stack)}",
        "is_game": is_game,
        "title": "" if is_game else as_plain_text(message.get("title", "")),
        "prompt": isolated([as_plain_text(message.get("prompt", ""))], seated(daemon).names)[0],
        "texts": [[as_plain_text(part, keep_lines=True) for part in one] for one in texts],
        "choices": choices,
        "rows": _rows(screen, view, offered) if isinstance(view, views.ListView) else [],
        "cards": _cards(view, is_game) if shows_cards else None,
        "has_pencils": screen.is_setup,
        "takes_name": screen.use_name is not None,
    }


def _button(screen: Screen, choice: Choice) -> Message:
    return {
        "id": choice_id(screen, choice),
        "label": as_plain_text(choice.label),
        "picture": choice.picture,
        "detail": with_heart(choice.lives()) if choice.lives else as_plain_text(choice.detail),
        "place": _PLACES.get(choice.buttons, choice.place),
        "chair": choice.number,
        "is_main": choice.buttons == "ok",
    }


def _rows(screen: Screen, view: views.ListView, offered: Sequence[Choice]) -> list[Message]:
    ids = {choice.number: choice_id(screen, choice) for choice in offered if choice.place == "row"}
    lines = ((index, view.lines[index]) for index in view.on_page)
    return [
        {
            "id": ids.get(index),
            "label": as_plain_text(line.words),
            "picture": line.icon,
            "detail": f"{line.detail} {line.value}".strip(),
            "is_main": index == view.cursor,
        }
        for index, line in lines
    ]


def _cards(view: views.View, is_game: bool) -> Message:
    """By chair, how each card differs from the scoreboard's."""
    if not isinstance(view, views.TableView):
        return {}
    # While players are being marked, the pointer is only a cursor, and must not look like a mark.
    is_cursor = isinstance(view.middle, views.Prompt) and not view.middle.answer
    cursor = view.pointer if is_cursor or isinstance(view.middle, views.Battle) else None
    cards = {}
    for seat, (chair, value) in enumerate(zip(view.people.buttons, view.values, strict=True)):
        card: Message = {"role": "out"} if value in (SKULL, DOOR) else {"score": value}
        card["has_cursor"] = seat == cursor
        if not is_game:
            card = {
                "role": "target" if seat == view.pointer and not is_cursor else "",
                "badge": "",
                "remark": "",
                "note": "",
            } | card
        cards[str(chair)] = card
    return cards


def _words(view: views.View) -> Message:
    """A view's `prompt`, its small `title`, its `emblem`, and its `texts`, each a heading and a paragraph."""
    match view:
        case views.TableView(middle=middle):
            return _middle(middle)
        case views.PageView(title, words, book):
            return {"texts": _without_buttons(book)} if book else {"prompt": title, "texts": [("", words)]}
        case views.HeadlineView(headline, words, title):
            return {"prompt": title or headline, "texts": [(headline if title else "", words)]}
        case views.NumberView(title, number, remark, (), None):
            return {"prompt": title, "title": remark, "emblem": ("blank", number)}
        case views.SignView(picture, words):
            return {"prompt": words, "emblem": (picture, None)}
        case views.VerdictView(reason, pictures, result, remark):
            return {"prompt": result, "emblem": (pictures[0], None), "texts": [(reason, remark)]}
        case views.LinkView(title, link, code):
            return {"prompt": title, "texts": [("", link)], "code": code}
        case views.WifiView(name, password, code):
            return {"texts": [name, password], "code": code}
        case views.ListView(title=words) | views.SeatsView(words=words):
            return {"prompt": words}
    return {}


def _without_buttons(book: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Help, less what it says about the device's buttons: a last line, or else the whole page."""
    pages = ((title, _LAST_LINE_WITH_A_BUTTON.sub("", words)) for title, words in book)
    return [(title, words) for title, words in pages if not re.search(_BUTTON, words)]


def _middle(middle: views.Middle) -> Message:
    match middle:
        case views.Ball(damage, caption):
            return {"title": caption, "emblem": ("flame", damage)}
        case views.Drawn(cards):
            return {"emblem": ("burst", cards)}
        case views.BigNumber(value, caption):
            return {"title": caption, "emblem": ("blank", value)}
        case views.Battle(countdown=countdown) if countdown:
            return {"emblem": ("blank", countdown)}
        case views.Prompt(words):
            return {"prompt": words}
    return {}
