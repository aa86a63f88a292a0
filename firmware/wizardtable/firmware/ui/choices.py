"""What a screen offers. The panel's hints, the cross, a page's buttons and `press` all read these values."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.words import signed

_BADGES = {"ok": "Ⓞ", "a": "Ⓐ", "b": "Ⓑ", "up": "▲", "down": "▼", "left": "◀", "right": "▶"}
_BADGES |= {"up/down": "▲▼", "left/right": "◀▶"}
UNDO_SIGN = "↶"
# Where a page puts a choice. A "step" is a small button, and a "corner" is one on a card. A page shows a
# "cross" choice only while the cross is open, since it has another way there.
Place = Literal["button", "step", "row", "card", "corner", "back", "menu", "cross"]


class Choice(NamedTuple):
    """One thing that can be chosen. A page draws a button for it, unless it has no `label`."""

    label: str
    # The presses that make it on the device, such as "ok" or "a left". A tap on a page makes the same ones.
    buttons: str
    # Replies to OK, A, B or an arm of the cross. With no `buttons`, it replies to the tap itself.
    act: Callable[[], Any] | None = None
    picture: str = ""
    # The word beside its buttons among the panel's hints. With a label and no word, it is not among them.
    hint: str = ""
    # A few words under the label.
    detail: str = ""
    # Works out the lives that it would leave. Only the cross and pages ask, so a plain press costs nothing.
    lives: Callable[[], int] | None = None
    place: Place = "button"
    # Its row in the list, or its card's chair. A step that has a chair is on that card, and on that phone.
    number: int = 0


def hint(buttons: str, word: str = "") -> Choice:
    """Names buttons that a page needs nothing for, such as "left/right", which steer a cursor."""
    return Choice("", buttons, hint=word)


def hints(choices: Iterable[Choice]) -> tuple[str, ...]:
    """The panel's hints, such as "Ⓞ hit", in the order of the choices."""
    return tuple(_as_hint(one.buttons, one.hint) for one in choices if one.hint or not one.label)


def _as_hint(buttons: str, word: str) -> str:
    badge = _badge(buttons)
    return badge + word if word == UNDO_SIGN else f"{badge} {word}".strip()


@cache
def _badge(buttons: str) -> str:
    return "".join(_BADGES[button] for button in buttons.split())


def main_hint(choices: Iterable[Choice]) -> str:
    """What a refused press shows: the hint for OK, or else the first."""
    named = hints(choices)
    return next((one for one in named if _BADGES["ok"] in one), named[0] if named else "")


def ups(count: int, then: str = "") -> str:
    """The buttons that press up this often, or down if `count` is negative, and `then` another."""
    return ("up " * count + "down " * -count + then).strip()


def done(act: Callable[[], Any]) -> Choice:
    return Choice(_("Done"), "ok", act, hint=_("done"))


def steps(*changes: int) -> list[Choice]:
    """Choices such as −1 and +3, for the number that up and down change."""
    return [Choice(signed(change), ups(change), place="step") for change in changes]


def steps_on_cards(people: People) -> list[Choice]:
    """A −1 and a +1 for each player: a slap at their chair, and then down or up."""
    return [
        step._replace(buttons=f"seat{chair} {step.buttons}", number=chair)
        for chair in people.buttons
        for step in steps(-1, 1)
    ]


def empty_chair(chair: int) -> Choice:
    label = _("Chair {number}", number=chair)
    return Choice(label, f"seat{chair}", detail=_("sit here"), place="card", number=chair)


def cards(people: People, then: str = "") -> list[Choice]:
    """A choice for each player's card: a slap at their chair, and `then` any other button."""
    return [
        Choice(name, f"seat{chair} {then}".strip(), place="card", number=chair)
        for name, chair in zip(people.names, people.buttons, strict=True)
    ]
