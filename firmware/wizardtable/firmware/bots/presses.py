"""The buttons that bots press to change a number or pick a wizard, each with its reason."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import N_, _, pgettext
from wizardtable.hardware.boards import SEATS, Board

PICKS = N_("{button} picks {name}.")


class BotPress(NamedTuple):
    # Several buttons are pressed together.
    buttons: tuple[str, ...]
    why: str
    times: int = 1
    # How many milliseconds longer than a tap the press lasts.
    hold: int = 0


def press(button: str, why: str, times: int = 1) -> BotPress:
    return BotPress((button,), why, times)


def more() -> BotPress:
    return press("a", _("A opens more choices."))


def button_of(people: People, seat: int) -> str:
    return SEATS[people.buttons[seat] - 1]


def have_buttons(board: Board, people: People) -> bool:
    return all(SEATS[button - 1] in board.buttons for button in people.buttons)


def change_number(change: int, why_up: str, why_down: str = "") -> Iterator[BotPress]:
    if change:
        yield press("up", why_up, change) if change > 0 else press("down", why_down, -change)


def pick(
    board: Board, seats: Sequence[int], now: int | None, wanted: int, people: People, message: str = PICKS
) -> Iterator[BotPress]:
    """Picks `wanted`, by seat button if there are any. `message` is the reason, with {button} and {name}."""
    name = people.names[wanted]
    if not have_buttons(board, people):
        yield from point(seats, now, wanted, name, message)
    elif now != wanted:
        yield press(button_of(people, wanted), _(message, button=_("{name}’s button", name=name), name=name))


def point(
    seats: Sequence[int], now: int | None, wanted: int, name: str, message: str = PICKS
) -> Iterator[BotPress]:
    """Presses left or right, whichever is quicker, to move the pointer from `now` to `wanted`."""
    goal = seats.index(wanted)
    if now is None:
        right, left = goal + 1, len(seats) - goal
    else:
        right = (goal - seats.index(now)) % len(seats)
        left = len(seats) - right
    if right:
        button = "right" if right <= left else "left"
        label = pgettext("in a sentence", "Right") if right <= left else pgettext("in a sentence", "Left")
        yield press(button, _(message, button=label, name=name), min(right, left))
