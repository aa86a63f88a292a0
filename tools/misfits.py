"""Goes through every screen in one language, on each size of panel and in both views."""

import contextlib
import re
import shlex
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from unittest import mock

from babel.messages import Catalog, Message

from tools.catalogues import forms
from tools.draw_gallery import device
from tools.gallery import NAMES, SHEETS, Shot
from tools.layout_check import layout_faults
from tools.rare_screens import RARE, views_without_presses
from wizardtable.firmware.drawing.fonts import ELLIPSIS, MISSING, TEXT
from wizardtable.firmware.drawing.scene import Scene
from wizardtable.firmware.play.lineup import DEFAULT_NAMES
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import _, current_catalogue, set_language
from wizardtable.firmware.ui.choices import hints, main_hint
from wizardtable.firmware.ui.layout.placing import lay_out
from wizardtable.firmware.ui.layout.viewport import Viewport, viewport_for
from wizardtable.firmware.ui.views import News, PageView, TableView, Words
from wizardtable.firmware.virtual.steps import read_steps, take_steps

SIZES = ((128, 64), (256, 64), (128, 128))
VIEWPORTS = [viewport_for(size, False, standing) for size in SIZES for standing in (True, False)]
SHOTS = [*(shot for shots in SHEETS.values() for shot in shots), *RARE]
# More than the words of any table need to have each had a turn.
_TURNS = 4
_FIELDS = {"count": 12, "fewest": 2, "most": 6, "percent": 99, "button": "SEAT1"}
_FIELDS |= {"year": 2026, "month": 12, "day": 31}
_FULL_TABLE = People(DEFAULT_NAMES[:6], (1, 2, 3, 5, 6, 7))
_UNDER_A_NOTICE = (TableView(_FULL_TABLE, [20] * 6, News("flame")), PageView("", ""))


def with_chairs(shot: Shot) -> Shot:
    """With the default names too, which are as wide as a name can be and never be shortened."""
    record = re.sub("|".join(NAMES), lambda name: DEFAULT_NAMES[NAMES.index(name[0])], shot.record)
    if (players := re.search("players ([^/]*)/", record)) and "chairs" not in record:
        chairs = " ".join(str(seat + 1) for seat in range(len(players[1].split())))
        record = record.replace(players[0], f"{players[0]}chairs {chairs}/")
    return shot._replace(record=record)


def scenes(language: str, template: Catalog) -> Iterator[tuple[str, Viewport, Scene]]:
    """Each with where it was met. A message of the panel's that no screen showed is tried as a notice."""
    set_language(language)
    with _messages_met() as met:
        yield from _after_each_press()
        for (view, named), viewport in product(views_without_presses(), VIEWPORTS):
            yield "No press", viewport, lay_out(view, named, viewport)
    for message in filter(is_for_panel, template):
        english = forms(message.id)
        # Only the scoreboard's sentences end in a full stop.
        if english[0] not in met and not english[0].endswith("."):
            text = _in_each_form(message)[-1].format_map(defaultdict(lambda: "Nova", _FIELDS))
            for view, viewport in product(_UNDER_A_NOTICE, VIEWPORTS):
                yield "As a notice", viewport, lay_out(view, ("Ⓞ", "Ⓑ"), viewport, Words(text))


def _in_each_form(message: Message) -> list[str]:
    catalogue = current_catalogue()
    if message.pluralizable:
        return [catalogue.ngettext(*message.id, count) for count in range(13)]
    return [catalogue.pgettext(message.context, message.id) if message.context else _(message.id)]


def is_for_panel(message: Message) -> bool:
    return any(
        not re.search("^web/|^demo/|^bots/|static/|bot_|narration", file) for file, line in message.locations
    )


@contextlib.contextmanager
def _messages_met() -> Iterator[set[str]]:
    met: set[str] = set()
    catalogue = current_catalogue()

    def noting(look_up: Callable[..., str]) -> Callable[..., str]:
        return lambda *arguments: met.update(arguments) or look_up(*arguments)

    methods = {name: noting(getattr(catalogue, name)) for name in ("gettext", "ngettext", "pgettext")}
    with mock.patch.multiple(catalogue, **methods):
        yield met


def _after_each_press() -> Iterator[tuple[str, Viewport, Scene]]:
    seen = set()
    for shot in map(with_chairs, SHOTS):
        with device(shot) as virtual:
            navigator, feedback = virtual.daemon.navigator, virtual.daemon.feedback
            for step in (None, *read_steps(shlex.split(shot.steps), virtual.board.board)):
                take_steps(virtual, [step] if step else [])
                view, choices = navigator.top.view(), navigator.top.choices()
                named, hint = hints(choices), Words(main_hint(choices))
                # Words that only a page shows need not fit the panel.
                navigator.top.shortcuts(), navigator.top.prompt(), navigator.top.remarks()
                if (shown := (repr(view), named, feedback.notice, repr(feedback.moments))) in seen:
                    continue
                seen.add(shown)
                for viewport in VIEWPORTS:
                    yield shot.title, viewport, navigator.scene(viewport)
                    yield shot.title, viewport, lay_out(view, named, viewport, hint)
                    for other in _other_forms(view) if isinstance(view, TableView) else ():
                        yield shot.title, viewport, lay_out(other, named, viewport)


def _other_forms(view: TableView) -> list[TableView]:
    """Later turns, and the brief words, which a screen reader would be given in full even if they are cut."""
    brief = view._replace(words=tuple(words._replace(text=words.shortest) for words in view.words))
    return [one._replace(turn=turn) for one in (view, brief) for turn in range(_TURNS)]


def cut_short(scene: Scene) -> list[str]:
    """A message may have an ellipsis of its own, and the names in History may be as long as they like."""
    allowed = ("▶ …", _("Starting…"), _("Reading the games…"))
    cut = (item.text for item in scene if ELLIPSIS in item.text and item.text not in allowed)
    return [f"{text} is cut short" for text in cut if not re.search(r": \w+(,[\w, ]*)?…", text)]


def misfits(language: str, template: Catalog) -> list[str]:
    found: dict[str, str] = {}
    for title, viewport, scene in scenes(language, template):
        for fault in (*layout_faults(scene, viewport.size), *cut_short(scene)):
            found.setdefault(fault, f"{title}, {viewport.size[0]}×{viewport.size[1]}")
    for message in filter(is_for_panel, template):
        for letter in re.sub(r"\{\w+\}", "", "".join(_in_each_form(message))):
            if TEXT.glyph(letter) == TEXT.glyph(MISSING):
                found.setdefault(f"{letter} draws as a box", repr(message.id))
    return [f"{fault} ({where})" for fault, where in found.items()]
