"""What happened in a step of the bots' Fireball, and why, for a child."""

from collections.abc import Sequence
from typing import cast

from wizardtable.engine.dealt import Card, FireballTable, Step
from wizardtable.engine.fireball import COVER, Fireball
from wizardtable.engine.played import Played
from wizardtable.firmware.games.fireball.events import Blasted, Event, Landed, events_of
from wizardtable.firmware.play.events import WentOut
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.words import list_of, sentences

# The cards of example-deck.toml, which the demo plays with. They are listed here to be translated.
CARD_NAMES = (
    N_("Fireball"),
    N_("Take Cover"),
    N_("Counterspell"),
    N_("Bounce"),
    N_("Spark"),
    N_("Flare"),
    N_("Dragon Breath"),
    N_("Drizzle"),
)
_OWN_CARDS = {
    "deal": N_("Every wizard gets two cards, never a fireball, and {name} goes first."),
    "draw": N_("{name} draws {cards} and keeps it, because it is not a fireball."),
    "discard": N_("{name} may only hold five cards, and throws away {cards}."),
    "counter": N_("{name} plays {cards}, so the fireball fizzles out and nobody is hurt."),
}
_LANDINGS = {
    "cover": N_("{name} plays {cards}, which stops up to {cover} damage."),
    "hit": N_("{name} has no cards to play, so is hit."),
    "accept": N_("{name} takes the hit on purpose, to save cards."),
}


def narrate(step: Step) -> str:
    before, after = cast(Fireball, step.before), cast(Fireball, step.state)
    table = cast(FireballTable, step.table)
    if step.kind == "reshuffle":
        return _("The pile has run low, so the used cards are shuffled and go back under it.")
    events = events_of(Played(step.move, before, after, None)) if step.move else []
    if table.seat is None:
        return _blast(events, after.names) if events else _result(after)
    name, cards = after.names[table.seat], table.shown[table.seat]
    if step.kind == "draw" and len(cards) > 1:
        message = N_("{name} starts a new round with two cards, and keeps both: {cards}.")
    elif step.kind in _OWN_CARDS:
        message = _OWN_CARDS[step.kind]
    elif after.phase == "flight":
        return _throw(step.kind, name, cards, before.damage, after)
    else:
        landing = _(_LANDINGS[step.kind], name=name, cards=_named(cards), cover=COVER)
        return sentences(landing, _loss(cast(Landed, events[0]), name, before.lives[table.seat]))
    return _(message, name=name, cards=_named(cards))


def _throw(kind: str, name: str, cards: Sequence[Card], old_damage: int, after: Fireball) -> str:
    others = [card for card in cards if card.effect != "fireball"]
    if kind == "overcharge":
        message = N_(
            "{name} draws two fireballs at once, so an overcharged one flies at {target} "
            "with {damage} damage."
        )
    elif kind == "fireball" and others:
        message = N_(
            "{name} draws {cards} and a fireball, which must be thrown now, and aims it at {target}."
        )
    elif kind == "fireball":
        message = N_("{name} draws a fireball, which must be thrown now, and aims it at {target}.")
    elif after.damage > old_damage:
        message = N_("{name} plays {cards} to send the fireball at {target}, up to {damage} damage.")
    elif after.damage < old_damage:
        message = N_("{name} plays {cards} to send the fireball at {target}, down to {damage} damage.")
    else:
        message = N_("{name} plays {cards} to send the fireball at {target}, still at {damage} damage.")
    target = after.names[cast(int, after.target)]
    return _(message, name=name, cards=_named(others), target=target, damage=after.damage)


def _loss(landed: Landed, name: str, had: int) -> str:
    if not landed.lives:
        return ngettext(
            "{name} loses their last life.", "{name} loses their last {count} lives.", had, name=name
        )
    loss = ngettext("That costs {count} life.", "That costs {count} lives.", landed.loss)
    price = _("{name} may draw only one card.", name=name) if landed.round.landing == "accept" else ""
    return sentences(loss if landed.loss else _("That costs no lives."), price)


def _blast(events: Sequence[Event], names: Sequence[str]) -> str:
    drawn, outcome = cast(Blasted, events[0]).loss, events[1]
    start = _("A wizard is out, so the others draw a card each.")
    if not drawn:
        return sentences(start, _("No fireballs, so nobody is hurt."))
    harm = ngettext(
        "{count} fireball, so they all lose {count} life.",
        "{count} fireballs, so they all lose {count} lives.",
        drawn,
    )
    fallen = [names[seat] for seat in outcome.seats] if isinstance(outcome, WentOut) else []
    return sentences(start, harm, _("That puts out {names}.", names=list_of(fallen)) if fallen else "")


def _result(state: Fireball) -> str:
    if state.phase != "over":
        return _("This game has gone on so long that the wizards stop, with no winner.")
    if not state.winners:
        return _("The blast left no wizard standing, so it is a draw.")
    return _("{name} is the last wizard standing, and wins!", name=state.names[state.winners[0]])


def _named(cards: Sequence[Card]) -> str:
    return list_of(_(card.name) for card in cards) if cards else ""
