"""Fireball's big moments: a landing, a death and the win."""

from wizardtable.engine.fireball import Fireball
from wizardtable.engine.played import Played
from wizardtable.firmware.games.fireball import words
from wizardtable.firmware.games.fireball.events import Blasted, Draws, Event, Landed, events_of
from wizardtable.firmware.games.fireball.tunes import tune_for
from wizardtable.firmware.play.events import WentOut
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import Moment
from wizardtable.firmware.ui.announcements import DYING, Report, announcements
from wizardtable.firmware.ui.views import HitMoment
from wizardtable.firmware.ui.words import as_sentence, display_names, sentences

_DEFENCES = {"cover": "shield", "counter": "wand"}
_OUTCOMES = {
    "counter": N_("{name} counters it."),
    "cover": N_("{name} covers, takes {harm}, and has {lives}."),
    **dict.fromkeys(("hit", "accept"), N_("{name} takes {harm}, and has {lives}.")),
}


def moments_of(played: Played, people: People) -> tuple[Moment, ...]:
    """The big moments that the panel shows after a move."""
    match events := events_of(played):
        case [Landed(landed, loss, lives), Draws(seat, cards) as draws]:
            defence, told = _DEFENCES.get(landed.landing, ""), words.who_draws(draws, display_names(people))
            hit = HitMoment(people, seat, words.loss(loss), lives, cards, defence, told)
            return (Moment(hit, tune_for(played)),)
    return announcements(people, events, DYING)


def report(played: Played, people: People) -> Report:
    """What the scoreboard shows and says after a move."""
    match events_of(played):
        case [cause, WentOut(seats), *_]:
            death = DYING.report(people, seats)
            blast = _("Blast! Everybody draws one.") if played.after.phase == "blast" else ""
            return death._replace(words=sentences(_blast_words(cause), death.words, blast))
        case [Blasted(loss) as blasted, Draws() as draws]:
            told = sentences(_blast_words(blasted), as_sentence(words.who_draws(draws, people.names)))
            return Report(told, [("burst", words.loss(loss))] if loss else [])
        case [Landed() as landed, Draws() as draws]:
            return _report_landing(landed, draws, people)
    return Report()


def _blast_words(event: Event) -> str:
    return (
        _("Everybody loses {count}.", count=event.loss) if isinstance(event, Blasted) and event.loss else ""
    )


def _report_landing(landed: Landed, draws: Draws, people: People) -> Report:
    how, told = landed.round.landing, as_sentence(words.who_draws(draws, people.names))
    defence = [(_DEFENCES[how], "")] if how in _DEFENCES else []
    cards = [("back", "")] * draws.cards
    if draws.seat is None:
        return Report(told, defence + cards)
    outcome = _(_OUTCOMES[how], name=people.names[draws.seat], harm=landed.loss, lives=landed.lives)
    loss = [("burst", words.loss(landed.loss))] if landed.loss else []
    pictures = [(people.pictures[draws.seat], ""), *defence, *loss, ("heart", str(landed.lives)), *cards]
    return Report(sentences(outcome, told), pictures)


def describe(state: Fireball) -> str:
    if state.target is not None:
        name = state.names[state.target]
        return _("A fireball of {damage} is flying at {name}.", damage=state.damage, name=name)
    if state.phase == "flight":
        return _("A fireball of {damage} is flying with no target yet.", damage=state.damage)
    if state.phase == "blast":
        return _("Blast! Every living wizard draws a card.")
    return _("All is calm.")
