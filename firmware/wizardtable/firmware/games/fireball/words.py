"""What the device says about Fireball."""

from collections.abc import Sequence

from wizardtable.engine.amend import LaterMoveIllegal, Round, round_of
from wizardtable.engine.fireball import RULES
from wizardtable.engine.played import Played, newest_first
from wizardtable.firmware.games.fireball.events import Blasted, Draws, Fixed, Landed, events_of
from wizardtable.firmware.play.events import WentOut
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.question import Asked, Deal, HouseRule, WhoStarts, starting_lives
from wizardtable.firmware.ui.words import signed, with_heart

# The house rule that a slap adds damage.
SEAT_DAMAGE = "fireball.seat_damage"
HOW_TO_DEAL = N_("Take out the FIREBALL cards.\n2 cards each. Then shuffle the FIREBALLs back in.")
LANDED = {"hit": N_("was hit"), "cover": N_("covered"), "accept": N_("took it"), "counter": N_("countered")}
WHAT_COMES_FIRST = {"blast": N_("Finish the blast first"), "over": N_("Undo the ending first")}
LAND_FIRST = N_("Land the fireball first")
_ROUND_LINES = {
    "hit": N_("{name} hit for {damage}"),
    "cover": N_("{name} covers {damage}"),
    "accept": N_("{name} accepts {damage}"),
    "counter": N_("{name} counters {damage}"),
}
_STEPS = {
    "hit": N_("hit on {name}"),
    "accept": N_("hit on {name}"),
    "cover": N_("cover by {name}"),
    "counter": N_("counter by {name}"),
    "life": N_("fix for {name}"),
}
WHY_NOT_MENDED = {
    "over": N_("The game would have ended before now."),
    "blast due": N_("{name} would have died, but you played on."),
    "no blast": N_("Nobody would have died, but you had a blast."),
    "big blast": N_("Too few would be left for a later blast."),
    "out": N_("{name} would be out, but played on."),
    "lives": N_("A later fix for {name} would not fit."),
}


def asks(has_seats: bool) -> Sequence[Asked]:
    seat_damage = HouseRule(SEAT_DAMAGE, N_("Slaps add damage"))
    return starting_lives(RULES), Deal(lambda state: _(HOW_TO_DEAL)), WhoStarts(), seat_damage


def loss(harm: int) -> str:
    return f"−{harm}" if harm else "✓"


def who_draws(draws: Draws, names: Sequence[str]) -> str:
    if draws.seat is None:
        return _("Countered!\nDraw\u00a02")
    return _("{name} draws\u00a0{count}", name=names[draws.seat], count=draws.cards)


def log_line(played: Played, names: Sequence[str]) -> str:
    match events_of(played):
        case [Landed(landed, lives=lives), *_]:
            return round_line(landed, names) + ("" if landed.target is None else f" → {with_heart(lives)}")
        case [Blasted(loss), outcome, *_]:
            blast = _("Blast: all lose {count}", count=loss) if loss else _("Blast: no fireballs")
            dead = outcome.seats if isinstance(outcome, WentOut) else ()
            return ".\n".join([blast, *(_("{name} dies", name=names[seat]) for seat in dead)])
        case [Fixed(seat, change, lives), *_]:
            fix = _("{name} fixed {change}", name=names[seat], change=signed(change))
            return f"{fix} → {with_heart(lives)}"
    return ""


def round_line(landed: Round, names: Sequence[str]) -> str:
    if landed.target is None:
        return _("{damage} countered", damage=landed.damage)
    return _(_ROUND_LINES[landed.landing], name=names[landed.target], damage=landed.damage)


def name_step(last: Played, names: Sequence[str]) -> str:
    word, seats = last.move.word, last.move.seats
    if last.amendment:
        return _("mend for {name}", name=names[last.amendment.seats[0]])
    if last.after.phase == "flight":
        return _name_flight(last, names)
    if (landed := round_of(last)) and landed.target is not None:
        seats = (landed.target,)
    if seats:
        return _(_STEPS[word], name=names[seats[0]])
    return _("the blast") if word == "blast" else _("the counter")


def _name_flight(last: Played, names: Sequence[str]) -> str:
    step = [played.move for played in newest_first(last, last.before_step)]
    fixed = {move.seats[0] for move in step if move.word == "life"}
    if len(fixed) == 1:
        return _("fireball and fix for {name}", name=names[min(fixed)])
    if fixed:
        return ngettext("fireball and {count} fix", "fireball and {count} fixes", len(fixed))
    return _("the fireball")


def why_not(error: LaterMoveIllegal, names: Sequence[str]) -> str:
    """Why a round cannot be mended, in two lines at most."""
    return _(WHY_NOT_MENDED[error.why], name="" if error.seat is None else names[error.seat])
