"""What the device says about Wizard's War."""

from collections.abc import Sequence
from typing import cast

from wizardtable.engine.played import Played
from wizardtable.engine.war import RANKS, RULES, War
from wizardtable.firmware.games.war.events import TookPot, events_of
from wizardtable.firmware.play.events import Left, WentOut
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.announcements import Report, WayOut, are_out, who_went_out
from wizardtable.firmware.ui.guards import SLAPS_TOGETHER
from wizardtable.firmware.ui.question import Asked, Deal, Question
from wizardtable.firmware.ui.views import Words
from wizardtable.firmware.ui.words import WHAT_A_SLAP_IS, list_of, sentences

_MAX_NAMES_LISTED = 3
RUNNING_OUT = WayOut(
    "hands",
    lambda count, names: ngettext("{names} has no\u00a0cards", "{names} have no cards", count, names=names),
    SLAPS_TOGETHER,
)


def asks(has_seats: bool) -> Sequence[Asked]:
    ways: dict[int | str, tuple[str, str]] = {
        "clock": (_("Clock only"), _("Just play. Pick the winner at the end.")),
        "count": (
            _("Count cards"),
            _("Won a battle?\nSlap your button.") if has_seats else _("Pick each battle's winner."),
        ),
    }
    decks: dict[int | str, tuple[str, str]] = {
        52: ("", _("No Wizards, no Jesters")),
        56: ("", _("Wizards, but no Jesters")),
        60: ("", _("Wizards and Jesters")),
    }
    return (
        Question(
            "mode",
            _("How shall we play?"),
            ("clock", "count"),
            "count" if has_seats else "clock",
            words=ways,
            explanation=_(WHAT_A_SLAP_IS) if has_seats else "",
        ),
        Question("deck", _("How many cards?"), tuple(RANKS), 56, words=decks),
        Question(
            "minutes",
            _("Time limit"),
            RULES.options["minutes"].allowed,
            15,
            lambda count: ngettext("minute", "minutes", count),
            {0: (_("Off"), _("Play until one has every card."))},
        ),
        Deal(how_to_deal),
    )


def how_to_deal(state: War) -> str:
    take_out = {
        52: _("Take out the Jesters and the Wizards."),
        56: _("Take out the Jesters."),
        60: _("Use all the cards."),
    }[state.deck]
    deal = N_("{count} each, put {spare} away.") if state.removed else N_("{count} each.")
    return f"{take_out}\n{_(deal, count=state.cards[0], spare=state.removed)}"


def log_line(played: Played, names: Sequence[str]) -> str:
    events = events_of(played)
    gone = (seat for event in events if isinstance(event, WentOut) for seat in event.seats)
    out = (_("{name} is out", name=names[seat]) for seat in gone)
    return ".\n".join([_move_line(played, events, names), *out])


def _move_line(played: Played, events: Sequence[object], names: Sequence[str]) -> str:
    word, after = played.move.word, cast(War, played.after)
    match events:
        case [TookPot() as pot, *_]:
            return f"{after.battles}: {_gain(pot, names)} → {pot.cards}"
    if word in ("tie", "cards"):
        return _("Tie: {names}", names=", ".join(names[seat] for seat in after.contenders))
    if word == "count":
        return _("Recount: {counts}", counts=" ".join(map(str, after.cards)))
    return _("Time is up")


def name_step(last: Played, names: Sequence[str]) -> str:
    match events_of(last):
        case [TookPot(seat), *_]:
            return _("win for {name}", name=names[seat])
    word = last.move.word
    if word == "time":
        return _("the ending")
    return _("the recount") if word == "count" else _("the tie")


def _forfeit(names: Sequence[str], short: Sequence[int], won_by: int) -> str:
    if len(short) > _MAX_NAMES_LISTED:
        return _("{count} are short, {winner} takes all", count=len(short), winner=names[won_by])
    return ngettext(
        "{names} is short, {winner} takes all",
        "{names} are short, {winner} takes all",
        len(short),
        names=list_of(names[seat] for seat in short),
        winner=names[won_by],
    )


def _is_short(name: str) -> str:
    return _("{name} is\u00a0short", name=name)


def _gain(pot: TookPot, names: Sequence[str]) -> str:
    return f"{names[pot.seat]} +{pot.gain}"


def news(played: Played, names: Sequence[str]) -> tuple[str, list[Words]]:
    """The news after a move that led to no tie: any gain, such as "Bo +2", and who is out or has left."""
    gain, told = "", []
    short: tuple[int, ...] = ()
    for event in events_of(played):
        match event:
            case TookPot(winner):
                gain, short = _gain(event, names), event.short
                told += [Words(_forfeit(names, [seat], winner), _is_short(names[seat])) for seat in short]
            case WentOut(seats):
                told += [Words(are_out(1, names[seat]), seat=seat) for seat in seats if seat not in short]
            case Left(seat):
                told.append(Words(_("{name} has\u00a0left", name=names[seat])))
    return gain, told


def _lay(count: int) -> str:
    if count > 1:
        return _("{count}\u00a0down, 1\u00a0up", count=count - 1)
    return _("1\u00a0up") if count else _("card stands")


def what_each_lays(state: War) -> dict[int, str]:
    """The cards that each tied seat must lay, in words. Empty unless a tie is being fought with cards."""
    laid = state.tie_step.laid if state.tie_step and state.phase == "tie" else ()
    return dict(zip(state.contenders, map(_lay, laid), strict=False))


def tie_orders(state: War, names: Sequence[str]) -> list[Words]:
    """The instructions for a tie: how many cards to lay, and then who lays fewer or has too few."""
    if state.tie_step is None:
        return []
    most = max(state.tie_step.laid)
    cards = "▮" * (most - 1) + "▯"
    orders = [Words(f"{cards} {_lay(most)}", cards, stays=True)]
    for seat, count in zip(state.contenders, state.tie_step.laid, strict=True):
        if count < most:
            orders.append(Words(_("{name}: {cards}", name=names[seat], cards=_lay(count))))
    return orders + [Words(_is_short(names[seat])) for seat in state.tie_step.short]


def report(played: Played, people: People) -> Report:
    """What the scoreboard shows and says after a move. A tie is a big moment, and a plain battle is not."""
    after, events = cast(War, played.after), events_of(played)
    if played.move.word in ("tie", "cards") and after.phase in ("tie", "rps"):
        return _report_tie(after, people.names)
    out = who_went_out(played, people, RUNNING_OUT)
    match events:
        case [TookPot(seat, gain, cards, short), *_] if short or played.before.phase != "battle":
            pot = _("{name} takes the pot, and has {count}.", name=people.names[seat], count=cards)
            pictures = out.pictures or [(people.pictures[seat], ""), ("pot", f"+{gain}")]
            return Report(sentences(pot, out.words), pictures)
    return out


def _report_tie(state: War, names: Sequence[str]) -> Report:
    tie = _("{names} tie.", names=list_of(names[seat] for seat in state.contenders))
    if state.phase == "rps" or state.tie_step is None:
        return Report(sentences(tie, _("Rock, paper, scissors!")))
    most = max(state.tie_step.laid)
    fewer = (f"{order.text}." for order in tie_orders(state, names)[1:])
    return Report(sentences(tie, f"{_lay(most)}.", *fewer), [*[("back", "")] * (most - 1), ("front", "")])


def describe(state: War) -> str:
    if state.phase == "battle":
        return _("Battle {number} is next.", number=state.battles + 1)
    tied = list_of(state.names[seat] for seat in state.contenders)
    if state.phase == "rps":
        return _("{names} play rock, paper, scissors for a pot of {count}.", names=tied, count=state.pot)
    return _("{names} are tied for a pot of {count}.", names=tied, count=state.pot)


def who_goes_on(names: Sequence[str], seats: Sequence[int], short: Sequence[int]) -> str:
    if len(seats) > _MAX_NAMES_LISTED:
        return _("These {count} go on", count=len(seats))
    if len(seats) == 1 and short:
        return _forfeit(names, short, seats[0])
    who = list_of(names[seat] for seat in seats)
    return _("{names} go on", names=who) if len(seats) > 1 else _("{name} wins", name=who)
