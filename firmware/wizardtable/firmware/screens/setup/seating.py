"""Seating by touch. A tap on a card does what a slap there and OK do on the Seats screen."""

from collections.abc import Mapping
from functools import partial

from wizardtable.firmware.play.lineup import DEFAULT_NAMES, Lineup, Player
from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.screens.setup.form import Form
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import Reply

# How many of those who have played before are offered. The name's box reaches the others.
_MAX_OFFERED = 6


def seating_choices(form: Form, shown: Lineup) -> list[Choice]:
    """A card for each of the seven chairs, and a button for each person who has played before."""
    seated = dict(zip(shown.people.buttons, shown.players, strict=True))
    choices = []
    for chair in EDGES:
        table: Mapping[int, Player | None]
        others = {other: player for other, player in seated.items() if other != chair}
        if chair in seated:
            label, detail, table = seated[chair].name, _("get up"), others
        else:
            label, detail, table = _("Chair {number}", number=chair), _("sit here"), {**others, chair: None}
        choices.append(
            Choice(label, "", partial(_seat, form, table), detail=detail, place="card", number=chair)
        )
    absent = [name for name in form.naming.known_names() if shown.seat_of(name) is None]
    for name in absent[:_MAX_OFFERED]:
        choices.append(
            Choice(name, "", partial(_bring_in, form, seated, name), detail=_("played before"), place="step")
        )
    return choices


def _bring_in(form: Form, seated: Mapping[int, Player], name: str) -> Reply:
    """Seats this person in place of a newcomer who has no name yet, or else at the first free chair."""
    unnamed = set(DEFAULT_NAMES).difference(form.naming.known_names())
    chairs = [chair for chair, player in seated.items() if player.name in unnamed]
    chairs += [chair for chair in EDGES if chair not in seated]
    if not chairs:
        return form.too_many_or_few()
    chair = chairs[0]
    return _seat(form, {**seated, chair: form.next_game.as_now(Player(name, chair))})


def _seat(form: Form, table: Mapping[int, Player | None]) -> Reply:
    if len(table) not in form.game.rules.players:
        return form.too_many_or_few()
    form.forget_presses()
    form.reseat(table)
    return None
