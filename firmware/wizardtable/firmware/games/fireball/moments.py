"""Fireball's big moments: a landing, a death and the win."""

from typing import cast

from wizardtable.engine.fireball import LANDINGS, Fireball, damage_taken
from wizardtable.engine.played import Played
from wizardtable.firmware.games.fireball import words
from wizardtable.firmware.games.fireball.tunes import tune_for
from wizardtable.firmware.play.people import People
from wizardtable.firmware.screens.announcements import WayOut, announcements
from wizardtable.firmware.ui.actions import Moment
from wizardtable.firmware.ui.views import HitMoment
from wizardtable.firmware.ui.words import display_names

_DEFENCES = {"cover": "shield", "counter": "wand"}
_DYING = WayOut("skull", "{name} is\u00a0out", "{names} are out")


def moments_of(played: Played, people: People) -> tuple[Moment, ...]:
    word, after = played.move.word, cast(Fireball, played.after)
    if after.phase in ("blast", "over"):
        return announcements(people, played, _DYING)
    if word not in LANDINGS:
        return ()
    draw = after.draw
    hit = HitMoment(
        people,
        seat=draw.seat if draw else None,
        figure=words.loss(damage_taken(word, cast(Fireball, played.before).damage)),
        lives=after.lives[draw.seat] if draw else 0,
        cards=draw.cards if draw else 2,
        defence=_DEFENCES.get(word, ""),
        words=words.who_draws(draw, display_names(people)),
    )
    return (Moment(hit, tune_for(played)),)
