"""A page's layout: turns any screen's view and choices into the message that play.js draws."""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.device.taps import Taps
from wizardtable.firmware.screens.play import PlayScreen
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui import views
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import Screen
from wizardtable.firmware.ui.words import DOOR, SKULL, as_plain_text, with_heart
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.share.captions import isolated
from wizardtable.firmware.web.share.standings import seated

_SHUT_OUT = N_("The device shows a screen that is only for itself. Go back to play here.")
_BUTTON = "[ⒶⒷⓄ▲▼◀▶]"
_LAST_LINE_WITH_A_BUTTON = re.compile(f"\n.*{_BUTTON}.*$")


class _Contents(NamedTuple):
    """What a view puts on a page, beside its cards and rows. The `title` is a small line above the prompt."""

    prompt: str = ""
    title: str = ""
    # A picture, and any number on it.
    emblem: tuple[str, object] | None = None
    # Each is a heading and a paragraph.
    texts: Sequence[tuple[str, str]] = ()
    code: Sequence[Sequence[bool]] | None = None


def choice_id(screen: Screen, choice: Choice) -> int:
    """What a tap names. It changes when the same button would do something else."""
    # In play, a card is a seat button whatever the phase, so that slaps which come together all count.
    is_slap = choice.place == "card" and isinstance(screen, PlayScreen)
    return zlib.crc32(
        repr((is_slap or type(screen).__name__, choice.place, choice.number, choice.label)).encode()
    )


def own_choices(daemon: Daemon, taps: Taps, chair: int) -> list[Choice]:
    """What a chair's phone may choose: its card's steps, and all steps and buttons if it has to act."""
    chairs = (chair, 0) if chair == daemon.navigator.top.acting_chair else (chair,)
    return [one for one in taps.offered() if one.place in ("step", "button") and one.number in chairs]


def lay_out_own(daemon: Daemon, taps: Taps) -> Message:
    """The `chair` that has to act, if any, and the choices that are for a phone."""
    screen = daemon.navigator.top
    offered = (one for one in taps.offered() if one.place in ("step", "button"))
    choices = [_button(screen, one) for one in offered if one.number or screen.acting_chair]
    return {"chair": screen.acting_chair, "choices": choices}


def lay_out(daemon: Daemon, taps: Taps) -> Message:
    """The top screen. Where `is_game` is true, the scoreboard's sentence comes before its `prompt`."""
    navigator, offered = daemon.navigator, taps.offered()
    screen = navigator.top
    view = views.PageView(_(_SHUT_OUT), "") if taps.is_shut_out else navigator.view()
    is_game = len(navigator.stack) == 1 and daemon.controller is not None and not screen.is_setup
    contents = _contents(view)
    prompt = screen.prompt() or ("" if is_game else contents.prompt)
    said = {prompt, *(choice.detail for choice in offered)} - {""}

    def unless_said(words: str) -> str:
        return "" if words in said else as_plain_text(words, keep_lines=True)

    shows_cards = is_game or isinstance(view, views.TableView) or any(one.place == "card" for one in offered)
    return {
        "key": f"{type(screen).__name__} {len(navigator.stack)}",
        "is_game": is_game,
        "title": "" if is_game else unless_said(contents.title),
        "prompt": isolated([as_plain_text(prompt)], seated(daemon).names)[0],
        "emblem": contents.emblem,
        "texts": [list(map(unless_said, text)) for text in contents.texts if text[1] not in said],
        "code": contents.code,
        "choices": [_button(screen, choice) for choice in offered if choice.place not in ("row", "cross")],
        "rows": _rows(screen, view, offered) if isinstance(view, views.ListView) else [],
        "cards": _cards(view, is_game) if shows_cards else None,
        "has_pencils": screen.is_setup,
        "offers_backup": screen.offers_backup,
        "takes_name": screen.use_name is not None,
    }


def _button(screen: Screen, choice: Choice) -> Message:
    return {
        "id": choice_id(screen, choice),
        "label": as_plain_text(choice.label),
        "picture": choice.picture,
        "detail": _leaving(choice.lives()) if choice.lives else as_plain_text(choice.detail),
        "place": choice.place,
        "chair": choice.number,
        "is_main": choice.buttons == "ok",
    }


def _leaving(lives: int) -> str:
    """The lives that would be left. Without the arrow, they could be taken for the loss."""
    return f"→ {with_heart(lives)}"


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


def _cards(view: views.View, is_game: bool) -> dict[int, Message]:
    """By chair, how each card differs from the scoreboard's."""
    if not isinstance(view, views.TableView):
        return {}
    middle, cards = view.middle, {}
    # Where the pointer has chosen nobody yet, it is only a cursor, and must not look like a mark.
    is_cursor = isinstance(middle, views.Clock) or (isinstance(middle, views.Prompt) and not middle.answer)
    for seat, (chair, value) in enumerate(zip(view.people.buttons, view.values, strict=True)):
        card: Message = {"has_cursor": is_cursor and seat == view.pointer}
        if not is_game:
            is_picked = seat == view.pointer and not is_cursor
            card |= {"role": "target" if is_picked else "", "badge": "", "remark": "", "note": ""}
        if value in (SKULL, DOOR):
            card["role"] = "out"
        elif isinstance(middle, views.Tally) and isinstance(value, int):
            card["note"] = _leaving(value)
        else:
            card["score"] = value
        cards[chair] = card
    return cards


def _contents(view: views.View) -> _Contents:
    match view:
        case views.TableView(middle=middle):
            return _middle(middle)
        case views.PageView(title, words, book):
            return _Contents(title, texts=_without_buttons(book) if book else [("", words)])
        case views.HeadlineView(headline, words, title):
            return _Contents(title or headline, texts=[(headline, words)])
        case views.NumberView(title, number, remark, (), None):
            return _Contents(title, remark, ("blank", number))
        case views.SignView(picture, words):
            return _Contents(words, emblem=(picture, None))
        case views.VerdictView(reason, pictures, result, remark):
            return _Contents(result, emblem=(pictures[0], None), texts=[(reason, remark)])
        case views.LinkView(title, link, code):
            return _Contents(title, texts=[("", link)], code=code)
        case views.WifiView(name, password, code):
            return _Contents(_("Its own Wi-Fi"), texts=[name, password], code=code)
        case views.ListView(title=words) | views.ButtonsView(title=words) | views.SeatsView(words=words):
            return _Contents(words)
    return _Contents()


def _middle(middle: views.Middle) -> _Contents:
    match middle:
        case views.Ball(str(text)):
            return _Contents(emblem=("blank", text))
        case views.Ball(damage, caption):
            return _Contents(title=caption, emblem=("flame", damage))
        case views.Tally(times=cards):
            return _Contents(emblem=("burst", cards))
        case views.BigNumber(value, caption):
            return _Contents(title=caption, emblem=("blank", value))
        case views.Clock(countdown=countdown) if countdown:
            return _Contents(emblem=("blank", countdown))
        case views.Prompt(words):
            return _Contents(words)
    return _Contents()


def _without_buttons(book: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Help, less what it says about the device's buttons: a last line, or else the whole page."""
    pages = ((title, _LAST_LINE_WITH_A_BUTTON.sub("", words)) for title, words in book)
    return [(title, words) for title, words in pages if not re.search(_BUTTON, words)]
