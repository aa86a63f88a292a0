"""Screens that the gallery leaves out. With its own, they show all of the panel's words but some notices."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from types import SimpleNamespace
from typing import get_args

from tools.gallery import (
    BA_WON,
    CLOCK,
    FIVE,
    FLIGHT,
    JOINING,
    NAMING,
    ROUNDS,
    SEATED,
    TOO_LATE,
    WON,
    Shot,
    fireball,
    menu,
    war,
)
from wizardtable.firmware.games.fireball.words import WHAT_COMES_FIRST, WHY_NOT_MENDED
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.menu import rules_help
from wizardtable.firmware.screens.play import broken_view
from wizardtable.firmware.screens.power import AskToPowerOff
from wizardtable.firmware.screens.share import ShareScreen
from wizardtable.firmware.screens.spelling import Spell
from wizardtable.firmware.screens.upgrading import Upgrading
from wizardtable.firmware.sharing import Level, OwnWifi, Status, WifiProblem
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import hint, hints
from wizardtable.firmware.ui.screen import Screen, back
from wizardtable.firmware.ui.views import ButtonsView, PageView, View
from wizardtable.firmware.web.share.qr import link_code, wifi_code
from wizardtable.hardware.boards import CONTROLS, SEATS

BONNET = "adafruit-bonnet"
_UNDO_ALL = "a right b b b b ok b b b b b b"
_MEND = "a right down ok "
_RECOUNT = "choose:Menu choose:Recount "
_HISTORY = menu("History") + "ok ok"

_STEPS = (
    ("", "ok up ok hold:down:5000 down ok ok right ok ok", "table"),
    ("", "ok ok ok ok ok a right a up right ok b b b a down down ok", BONNET),
    ("", "right ok ok down ok down down up up ok hold:down:3000 up ok b b ok ok", "table"),
    ("", "right ok ok up ok up ok ok", BONNET),
    ("", "ok seat3 ok b a up seat1 right", "table"),
    ("", NAMING + "ok ok ok b b ok up ok b ok down down ok", "table"),
    (FIVE, menu("New game") + "ok seat3", "table"),
    (fireball(6, "chairs 1 2 3 4 5 6"), menu("New game") + "ok seat7", "table"),
    ("", SEATED + "a right right right left", "table"),
    (FLIGHT, "seat2 wait:2000 hold:seat1:1500 seat1 wait:1500 b a right b a left b a up b b", "table"),
    (FLIGHT, "ok", BONNET),
    (fireball(3), "up a left right b a right right b a up b", "table"),
    (fireball(3, "lives 3/overcharge Ann/hit"), "up ok b b", BONNET),
    (fireball(4, "lives 1 1 9 9/fireball Ann/hit/blast 1/blast 0"), _UNDO_ALL, "table"),
    (fireball(3, "fireball/counter/fireball Bo/accept/leave Zoë"), _UNDO_ALL, "table"),
    (
        fireball(4),
        menu("A player leaves")
        + "ok wait:5000 a left up right up ok b "
        + menu("Redo")
        + "choose:Menu choose:'End this game' ok",
        "table",
    ),
    (fireball(3, "fireball Ann/life Bo 1"), "b", "table"),
    (fireball(3, "fireball Ann/life Bo 1/life Ann 1"), "b", "table"),
    (fireball(3, "fireball Ann/hit"), "a right ok a left a right a up up ok b a right", "table"),
    (fireball(3, "fireball Ann/counter"), "a right ok a", "table"),
    (fireball(3, "winner Ann"), "a right b b " + menu("How to play") + "left", "table"),
    (TOO_LATE, _MEND + "right ok b up ok b", "table"),
    (fireball(3), "a right b " + menu("Settings") + "down " * 3 + "right right down ok down", "table"),
    (fireball(2, "lives 1/fireball Ann/hit"), _HISTORY + " ok ok", "table"),
    (ROUNDS, _HISTORY + " b b down ok", "table"),
    (WON.replace("lives 5/overcharge Bo/hit", "winner Ann Bo"), _HISTORY, "table"),
    (fireball(3, "lives 2/overcharge Ann/hit/blast 2"), _HISTORY, "table"),
    (war(3), "a up up ok b " + _RECOUNT + "up ok right up right down down down down ok", "table"),
    (war(3), "ok right", BONNET),
    (war(3, "count 19 19 16/leave Bo/tie Ann Zoë/win Ann/time"), _HISTORY + " " + "down " * 8, "table"),
    (war(4, "count 19 19 16 2/leave Bo/tie Ann Zoë/win Ann/time"), "b b b b ok b", "table"),
    (war(4), "a right wait:1000 a right " + menu("A player leaves") + "ok wait:5000", "table"),
    (war(3), "a left down right down down right down down down ok", "table"),
    (war(4, "deck 60"), "a left up right up right down right down ok", "table"),
    (war(5), "a left " + "down down right " * 2 + "down down down right " * 2 + "up ok", "table"),
    (war(5), "a left " + "hold:up:2000 right " * 2 + "hold:up:2200 right " * 2 + "down ok", "table"),
    (war(3, "count 30 2 22"), "a left up right up right down ok wait:1000 ok wait:2000", "table"),
    (war(4, "count 30 2 2 22"), "a left up right up right up right down ok", "table"),
    (war(6, "count 30 2 2 2 2 18"), "a left " + "up right " * 3 + "down right " * 2 + "up up ok", "table"),
    (war(4, "count 30 1 1 24"), "seat1 wait:500", "table"),
    (war(4, "count 30 2 12 12/tie Ann Bo Zoë"), "wait:2000", "table"),
    (war(3, "count 1 1 52/tie Ann Bo"), "wait:5000 wait:1000", "table"),
    (war(7, "mode clock"), "a up seat1 seat2 seat3 seat4 seat5 seat6 seat7 ok wait:2000", "table"),
    (war(7, "count 8 7 6 5 4 3 2/leave Gus/leave Flo/leave Eli/leave Dev/leave Zoë/leave Bo"), "", "table"),
    (war(2, "mode clock").replace("minutes 15/", ""), "ok a up", "table"),
    (CLOCK, "wait:900000 up b", "table"),
    (war(3, "mode clock"), "a left up right hold:up:2200 right hold:up:2200 ok", "table"),
    (war(3, "count 30 1 20/win Ann"), menu("Log of rounds"), "table"),
    (fireball(3, "fireball Ann/cover"), "b", "table"),
    ("", "ok a up", BONNET),
    (ROUNDS, menu("Share") + "ok up down a", "table"),
    (BA_WON, JOINING + " ok up ok ok", "table"),
    (WON, "ok ok b", "table"),
    (WON, "restart a b b", "table"),
    (ROUNDS, "down b " + menu("Rewind") + "up " + "down " * 6 + "ok " + menu("Rewind") + "up ok", "table"),
    (war(3, "win Bo/tie Ann Bo/win Ann/count 20 20 14"), menu("Rewind") + "up down down down ok", "table"),
    (war(3, "count 20 20 14"), menu("End this game") + "right", "table"),
    (war(3, "count 30 4 20/tie Ann Bo/tie Ann Bo"), "down", "table"),
    (war(3, "count 2 2 50/tie Ann Bo"), "down", "table"),
    (fireball(3), "choose:Menu choose:'End this game' ok " + _HISTORY, "table"),
)
RARE = [Shot(f"Rare {number}", *shot) for number, shot in enumerate(_STEPS, 1)]


# A view and its hints.
Shown = tuple[View, tuple[str, ...]]


def _shown(screen: Screen) -> Shown:
    return screen.view(), hints(screen.choices())


def views_without_presses() -> Iterator[Shown]:
    """Every page of help, and what only a fault, an upgrade or a network brings up."""
    for game in GAMES.values():
        pages = rules_help(game)
        for pages.page in range(len(game.help_pages)):
            yield _shown(pages)
    yield broken_view(), hints([back()])
    yield from _mending_views()
    yield from _power_views()
    for typed in ("", "Ann"):
        spell = Spell("star", str)
        spell.typed = typed
        yield _shown(spell)
    yield from _share_views()
    yield _shown(Upgrading(UiClock(0)))
    for title in (_("All buttons work"), _("Two wires touch")):
        yield ButtonsView(title, (*CONTROLS, *SEATS), SEATS, CONTROLS), hints([back()])
    for title in (_("Cannot start"), _("Problem {number} of {total}", number=10, total=10)):
        yield PageView(title, _("{size} MB free", size=128000)), hints([back()])


def _mending_views() -> Iterator[Shown]:
    reasons = [_(reason, name="Nova") for reason in WHY_NOT_MENDED.values()]
    endings = [_("Fix lives instead?"), *(f"{_(words)}." for words in WHAT_COMES_FIRST.values())]
    for reason, ending in product(reasons, endings):
        yield (
            PageView(_("Too late to mend"), f"{reason}\n{ending}"),
            hints([hint("ok", _("fix lives")), back()]),
        )


def _power_views() -> Iterator[Shown]:
    for are_games_saved in (False, True):
        settings = SimpleNamespace(is_saved=False)
        store = SimpleNamespace(error=None, are_games_saved=partial(bool, are_games_saved), settings=settings)
        yield _shown(AskToPowerOff(UiClock(0), store, str))
    yield (
        PageView(_("Still on"), _("Only the installed service can power off. Run: sudo poweroff")),
        hints([back()]),
    )


def _share_views() -> Iterator[Shown]:
    problems = (
        _("No network at {address}. Check share.address in the config.", address="192.168.100.100"),
        _("Port {port} is not allowed. Set share.port to 1024 or more.", port=80),
    )
    yield from ((PageView("", problem), hints([back()])) for problem in problems)
    link, name, password = "HTTP://192.168.100.100:8080/0123456789ACDE", "Wizard 1234", "2345678923"
    wifis = [OwnWifi(is_starting=True), OwnWifi(False, name, password, wifi_code(name, password))]
    wifis += [OwnWifi(problem=problem) for problem in (None, *get_args(WifiProblem))]
    statuses = [Status(link, link_code(link), "", is_up, wifi) for wifi in wifis for is_up in (False, True)]
    for status in (Status(), *statuses):
        for is_turned, level in product((False, True), Level):
            share = SimpleNamespace(is_on=True, level=level, status=status, switch_off=None)
            screen = ShareScreen(UiClock(0), share)
            screen.turned_to_wifi = is_turned
            yield _shown(screen)
