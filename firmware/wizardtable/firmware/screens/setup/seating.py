"""Seating by touch. A tap on a card does what a slap there and OK do on the Seats screen."""

from collections.abc import Mapping
from functools import partial

from wizardtable.firmware.play.lineup import DEFAULT_NAMES, Lineup, Player
from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.screens.setup.form import Form
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice, empty_chair
from wizardtable.firmware.ui.screen import Reply

# How many of those who have played before are offered. The name's box reaches the others.
_MAX_OFFERED = 6


def seating_choices(form: Form, shown: Lineup) -> list[Choice]:
    """A card for each of the seven chairs, and a button for each person who has played before."""
    seated = dict(zip(shown.people.buttons, shown.players, strict=True))
    absent = [name for name in form.naming.known_names() if shown.seat_of(name) is None][:_MAX_OFFERED]
    people = [Choice(name, "", partial(_bring_in, form, seated, name), place="step") for name in absent]
    cards = [_card(form, seated, chair) for chair in EDGES]
    return [*cards, *(person._replace(detail=_("played before")) for person in people)]


def _card(form: Form, seated: Mapping[int, Player], chair: int) -> Choice:
    if chair not in seated:
        return empty_chair(chair)._replace(buttons="", act=partial(_seat, form, {**seated, chair: None}))
    get_up = partial(_seat, form, {other: player for other, player in seated.items() if other != chair})
    return Choice(seated[chair].name, "", get_up, detail=_("get up"), place="card", number=chair)


def _bring_in(form: Form, seated: Mapping[int, Player], name: str) -> Reply:
    """Seats this person in place of a newcomer who has no name yet, or else at the first free chair."""
    unnamed = set(DEFAULT_NAMES).difference(form.naming.known_names())
    chairs = [chair for chair, player in seated.items() if player.name in unnamed]
    chairs += [chair for chair in EDGES if chair not in seated]
    if not chairs:
        return form.too_many_or_few()
    return _seat(form, {**seated, chairs[0]: form.next_game.as_now(Player(name, chairs[0]))})


def _seat(form: Form, table: Mapping[int, Player | None]) -> Reply:
    if len(table) not in form.game.rules.players:
        return form.too_many_or_few()
    form.forget_presses()
    form.reseat(table)
    return None
