"""What the device says about Wizard's War."""

from collections.abc import Sequence
from typing import cast

from wizardtable.engine.played import Played
from wizardtable.engine.text import listed
from wizardtable.engine.war import RANKS, RULES, War, judge, rank_name
from wizardtable.firmware.play.people import People
from wizardtable.firmware.screens.announcements import WayOut, went_out
from wizardtable.firmware.ui.game import Report
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.views import Words
from wizardtable.hardware.boards import Board

_MAX_NAMES_LISTED = 3
RUNNING_OUT = WayOut("hands", "{name} has no\u00a0cards", "{names} have no cards")


def questions(board: Board) -> Sequence[Question]:
    has_seats = board.has_seats
    ways: dict[int | str, tuple[str, str]] = {
        "clock": ("Clock only", "Just play. Pick the winner at the end."),
        "count": (
            "Count cards",
            "Won a battle?\nSlap your button." if has_seats else "Pick each battle's winner.",
        ),
    }
    decks: dict[int | str, tuple[str, str]] = {
        52: ("", "No Wizards, no Jesters"),
        56: ("", "Wizards, but no Jesters"),
        60: ("", "Wizards and Jesters"),
    }
    return (
        Question(
            "mode", "How shall we play?", ("clock", "count"), "count" if has_seats else "clock", words=ways
        ),
        Question("deck", "How many cards?", tuple(RANKS), 56, words=decks),
        Question(
            "minutes",
            "Time limit",
            RULES.options["minutes"].allowed,
            15,
            "minutes",
            {0: ("Off", "Play until one has every card.")},
        ),
    )


def how_to_deal(state: War) -> str:
    take_out = {
        52: "Take out the Jesters and the Wizards.",
        56: "Take out the Jesters.",
        60: "Use all the cards.",
    }[state.deck]
    spare = f", put {state.removed} away" if state.removed else ""
    return f"{take_out}\n{state.cards[0]} each{spare}."


def pot_winner(played: Played) -> int | None:
    """Who took the pot with this move, if anyone did."""
    before, after = cast(War, played.before), cast(War, played.after)
    if after.battles == before.battles:
        return None
    return max(before.contenders, key=lambda seat: after.cards[seat] - before.cards[seat])


def _gain(played: Played, seat: int) -> str:
    return f"+{played.after.scores[seat] - played.before.scores[seat]}"


def log_line(played: Played, names: Sequence[str]) -> str:
    return ".\n".join([_move_line(played, names), *(f"{names[seat]} is out" for seat in went_out(played))])


def _move_line(played: Played, names: Sequence[str]) -> str:
    word, seats, _ = played.move
    after, won_by = cast(War, played.after), pot_winner(played)
    if won_by is not None:
        return f"{after.battles}: {names[won_by]} {_gain(played, won_by)} → {after.cards[won_by]}"
    if word in ("tie", "cards"):
        return f"Tie: {', '.join(names[seat] for seat in after.contenders)}"
    if word == "count":
        return f"Recount: {' '.join(map(str, after.cards))}"
    if word == "time":
        return "Time is up"
    return f"{'Left' if word == 'leave' else 'Won'}: {', '.join(names[seat] for seat in seats)}"


def name_step(last: Played, names: Sequence[str]) -> str:
    word, seats, _ = last.move
    seat = seats[0] if word == "leave" else pot_winner(last)
    if seat is not None:
        return f"{'exit of' if word == 'leave' else 'win for'} {names[seat]}"
    return {"count": "the recount", "time": "the ending", "winner": "the ending"}.get(word, "the tie")


def _forfeit(names: Sequence[str], short: Sequence[int], won_by: int) -> str:
    if len(short) == 1:
        return f"{names[short[0]]} is short, {names[won_by]} takes all"
    who = listed((names[seat] for seat in short), "and") if len(short) <= _MAX_NAMES_LISTED else len(short)
    return f"{who} are short, {names[won_by]} takes all"


def gain(played: Played, names: Sequence[str]) -> str:
    won_by = pot_winner(played)
    return "" if won_by is None else f"{names[won_by]} {_gain(played, won_by)}"


def who_is_out(played: Played, names: Sequence[str]) -> list[Words]:
    """About a move that left the table between battles."""
    if played.after.playing == played.before.playing:
        return []
    after, won_by = cast(War, played.after), pot_winner(played)
    short = after.tie_step.short if after.tie_step else ()
    gone = [seat for seat in played.before.playing if seat not in after.playing and seat not in short]
    if played.move.word == "leave":
        return [Words(f"{names[seat]} has\u00a0left") for seat in gone]
    forfeits = []
    if won_by is not None:
        forfeits = [Words(_forfeit(names, [seat], won_by), f"{names[seat]} is\u00a0short") for seat in short]
    return forfeits + [Words(f"{names[seat]} is\u00a0out", seat=seat) for seat in gone]


def _lay(count: int) -> str:
    return f"{count - 1}\u00a0down, 1\u00a0up" if count else "card stands"


def what_each_lays(state: War) -> dict[int, str]:
    """By seat. It is empty unless a tie is being fought with cards."""
    laid = state.tie_step.laid if state.tie_step and state.phase == "tie" else ()
    return dict(zip(state.contenders, map(_lay, laid), strict=False))


def tie_orders(state: War, names: Sequence[str]) -> list[Words]:
    """What the tied players lay, and then who lays fewer or is short."""
    if state.tie_step is None:
        return []
    most = max(state.tie_step.laid)
    cards = "▮" * (most - 1) + "▯"
    orders = [Words(f"{cards} {_lay(most)}", cards, stays=True)]
    for seat, count in zip(state.contenders, state.tie_step.laid, strict=True):
        if count < most:
            orders.append(Words(f"{names[seat]}: {_lay(count)}"))
    return orders + [Words(f"{names[seat]} is\u00a0short") for seat in state.tie_step.short]


def report(played: Played, people: People) -> Report:
    """An ordinary battle is no big moment, but a tie is, and so is winning one."""
    after, won_by = cast(War, played.after), pot_winner(played)
    if played.move.word in ("tie", "cards") and after.phase in ("tie", "rps"):
        return _report_tie(after, people.names)
    out = RUNNING_OUT.report(people, gone) if (gone := went_out(played)) else Report()
    if won_by is None or (played.before.phase == "battle" and not after.tie_step):
        return out
    pot = f"{people.names[won_by]} takes the pot, and has {after.cards[won_by]}."
    pictures = out.pictures or [(people.pictures[won_by], ""), ("pot", _gain(played, won_by))]
    return Report(f"{pot} {out.words}".strip(), pictures)


def _report_tie(state: War, names: Sequence[str]) -> Report:
    tie = f"{listed((names[seat] for seat in state.contenders), 'and')} tie."
    if state.phase == "rps" or state.tie_step is None:
        return Report(f"{tie} Rock, paper, scissors!")
    most = max(state.tie_step.laid)
    fewer = "".join(f" {order.text}." for order in tie_orders(state, names)[1:])
    return Report(f"{tie} {_lay(most)}.{fewer}", [*[("back", "")] * (most - 1), ("front", "")])


def verdict(ranks: Sequence[int]) -> str:
    """Says which cards beat which."""
    best = sorted({ranks[place] for place in judge(ranks)})
    beaten = [rank for rank in ranks if rank not in best]
    if ranks.count(best[0]) == 1:
        return f"The {rank_name(best[0])} beats the {rank_name(max(beaten))}"
    tied = listed((f"{rank_name(rank)}s" for rank in best), "and")
    return f"Tie! The {tied} beat the {rank_name(max(beaten))}" if beaten else f"Tie! The {tied} go on"


def who_goes_on(names: Sequence[str], seats: Sequence[int], short: Sequence[int]) -> str:
    who = listed((names[seat] for seat in seats), "and")
    if len(seats) > _MAX_NAMES_LISTED:
        who = f"These {len(seats)}"
    if len(seats) > 1:
        return f"{who} go on"
    if not short:
        return f"{who} wins"
    return _forfeit(names, short, seats[0])
