"""What the device says about Fireball."""

from collections.abc import Sequence
from typing import cast

from wizardtable.engine.amend import LaterMoveIllegal, Round, round_of
from wizardtable.engine.fireball import MAX_POINTS, Draw, Fireball, landing
from wizardtable.engine.played import Played, newest_first
from wizardtable.firmware.games.fireball.fixes import fixed_rounds, read_fixes
from wizardtable.firmware.screens.announcements import went_out
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.words import signed, with_heart
from wizardtable.hardware.boards import Board

# The note that holds the house rule.
SEAT_DAMAGE = "seat_damage"
HOW_TO_DEAL = "Take out the FIREBALL cards.\n2 cards each. Then shuffle the FIREBALLs back in."
LANDED = {"hit": "was hit", "cover": "covered", "accept": "took it", "counter": "countered"}
WHAT_COMES_FIRST = {"blast": "Finish the blast first", "over": "Undo the ending first"}
LAND_FIRST = "Land the fireball first"
WHY_NOT_END = WHAT_COMES_FIRST | {"flight": LAND_FIRST, "over": "The game is over"}
_LIVES = Question(
    "lives", "Your life counters start at?", range(1, MAX_POINTS + 1), 20, "lives each", per_player=True
)
_HOUSE_RULE = Question(
    SEAT_DAMAGE,
    "Do slaps add damage?",
    ("off", "on"),
    "off",
    words={
        "off": ("No", "A slap moves the fireball.\n▲ adds the damage."),
        "on": ("Yes, +1", "A slap that moves the fireball adds 1 damage too."),
    },
)


def questions(board: Board) -> Sequence[Question]:
    return (_LIVES, _HOUSE_RULE) if board.has_seats else (_LIVES,)


def loss(harm: int) -> str:
    return f"−{harm}" if harm else "✓"


def who_draws(draw: Draw | None, names: Sequence[str]) -> str:
    """A counterspell with no target leaves the device not knowing who draws."""
    return f"{names[draw.seat]} draws\u00a0{draw.cards}" if draw else "Countered!\nDraw\u00a02"


def log_line(played: Played, names: Sequence[str]) -> str:
    word, seats, numbers = played.move
    lives = played.after.scores
    if word == "blast":
        deaths = (f".\n{names[seat]} dies" for seat in went_out(played))
        return f"Blast: all lose {numbers[0]}{''.join(deaths)}" if numbers[0] else "Blast: no fireballs"
    if word == "leave":
        return f"{names[seats[0]]} leaves"
    if word == "winner":
        return f"Won: {', '.join(names[seat] for seat in seats)}"
    if word == "life":
        return f"{names[seats[0]]} fixed {signed(numbers[0])} → {with_heart(lives[seats[0]])}"
    if (landed := round_of(played)) is None:
        return ""
    result = "" if landed.target is None else f" → {with_heart(lives[landed.target])}"
    return round_line(landed, names) + result


def round_line(landed: Round, names: Sequence[str]) -> str:
    if landed.target is None:
        return f"{landed.damage} countered"
    verbs = {"hit": "hit for", "cover": "covers", "accept": "accepts", "counter": "counters"}
    return f"{names[landed.target]} {verbs[landed.landing]} {landed.damage}"


def fixed_lines(last: Played | None, names: Sequence[str], fixes: object) -> dict[int, str]:
    rounds = fixed_rounds(last, read_fixes(fixes))
    return {number: f"{round_line(landed, names)}, fixed" for number, landed in rounds.items()}


def name_step(last: Played, names: Sequence[str]) -> str:
    word, seats, _ = last.move
    if last.amendment:
        return f"mend for {names[last.amendment.seats[0]]}"
    if word == "winner":
        return "the ending"
    if last.after.phase == "flight":
        step = [played.move for played in newest_first(last, last.before_step)]
        fixed = {move.seats[0] for move in step if move.word == "life"}
        fix = f"fix for {names[min(fixed)]}" if len(fixed) == 1 else f"{len(fixed)} fixes"
        return f"fireball and {fix}" if fixed else "the fireball"
    if landed := landing(cast(Fireball, last.before), last.move):
        _, seat = landed
    elif seats:
        seat = seats[0]
    else:
        return f"the {word}"
    phrases = {"hit": "hit on", "accept": "hit on", "life": "fix for", "leave": "exit of"}
    phrase = phrases.get(word, f"{word} by")
    return f"{phrase} {names[seat]}"


def why_not(error: LaterMoveIllegal, names: Sequence[str]) -> str:
    """Why a round cannot be mended, in two lines at most."""
    name = "" if error.seat is None else names[error.seat]
    return {
        "over": "The game would have ended before now.",
        "blast due": f"{name} would have died, but you played on.",
        "no blast": "Nobody would have died, but you had a blast.",
        "big blast": "Too few would be left for a later blast.",
        "out": f"{name} would be out, but played on.",
        "lives": f"A later fix for {name} would not fit.",
    }[error.why]
