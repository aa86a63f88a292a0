"""The buttons that bots press to change a number or pick a wizard, each with its reason."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wizardtable.firmware.play.people import People
from wizardtable.hardware.boards import SEATS, Board


class BotPress(NamedTuple):
    # If there are several, they go down together.
    buttons: tuple[str, ...]
    why: str
    times: int = 1
    # Milliseconds, on top of a tap.
    hold: int = 0


def press(button: str, why: str, times: int = 1) -> BotPress:
    return BotPress((button,), why, times)


MORE = press("a", "A opens more choices.")


def button_of(people: People, seat: int) -> str:
    return SEATS[people.buttons[seat] - 1]


def have_buttons(board: Board, people: People) -> bool:
    return all(SEATS[button - 1] in board.buttons for button in people.buttons)


def change_number(change: int, effect: str) -> Iterator[BotPress]:
    if change:
        button = "up" if change > 0 else "down"
        yield press(button, f"{button.capitalize()} {effect}", abs(change))


def pick(
    board: Board, seats: Sequence[int], now: int | None, wanted: int, people: People, role: str = ""
) -> Iterator[BotPress]:
    name = people.names[wanted]
    if not have_buttons(board, people):
        yield from point(seats, now, wanted, name + role)
    elif now != wanted:
        yield press(button_of(people, wanted), f"{name}’s button picks {name}{role}.")


def point(seats: Sequence[int], now: int | None, wanted: int, whom: str) -> Iterator[BotPress]:
    """Presses left or right, whichever is quicker, to move the pointer from `now` to `wanted`."""
    goal = seats.index(wanted)
    if now is None:
        right, left = goal + 1, len(seats) - goal
    else:
        right = (goal - seats.index(now)) % len(seats)
        left = len(seats) - right
    if right:
        button = "right" if right <= left else "left"
        yield press(button, f"{button.capitalize()} picks {whom}.", min(right, left))
