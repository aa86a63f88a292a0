"""Which key is which button, on devices that have no key map in the config.

A key is named by its code in <linux/input-event-codes.h>, as "key28". So is each end of an axis: "axis1-".
"""

from collections.abc import Mapping, Set

from wizardtable.hardware.boards import SEATS

NUM_LOCK = "key69"
# Ctrl, Shift, Alt and Meta, on both sides.
MODIFIERS = {f"key{code}" for code in (29, 97, 42, 54, 56, 100, 125, 126)}
# The main Enter, Space, A and B: those of a keyboard's buttons that no number pad has.
ONLY_ON_KEYBOARDS = {f"key{code}" for code in (28, 57, 30, 48)}
_LETTERS = {f"key{code}" for code in (*range(16, 26), *range(30, 39), *range(44, 51))}
# A device with one of these is a joystick or a gamepad. A touch screen has the same axes.
_STICK_BUTTONS = {"key288", "key304"}


def _keys(**codes: tuple[int, ...]) -> dict[str, str]:
    return {f"key{code}": button for button, numbers in codes.items() for code in numbers}


def _seats(*codes: int) -> dict[str, str]:
    return {f"key{code}": seat for code, seat in zip(codes, SEATS, strict=True)}


# As in the simulator: the arrows, Enter or Space, A, then B, Backspace or Escape, and 1 to 7.
_KEYBOARD = _keys(up=(103,), down=(108,), left=(105,), right=(106,), ok=(28, 57), a=(30,), b=(48, 14, 1))
_KEYBOARD |= _seats(*range(2, 9))
# + and −, / and *, Enter, 0, the point, and 1 to 7. The kernel's codes do not depend on Num Lock.
NUMBER_PAD = _keys(up=(78,), down=(74,), left=(98,), right=(55,), ok=(96,), a=(82,), b=(83,))
NUMBER_PAD |= _seats(79, 80, 81, 75, 76, 77, 71)
# The cross, then the lower button or Start, the left or upper one, and the right one.
_GAMEPAD = _keys(up=(544,), down=(545,), left=(546,), right=(547,), ok=(304, 315), a=(307, 308), b=(305,))
# A pad or arcade kit that only numbers its buttons: the first three, and the next seven.
_JOYSTICK = _keys(ok=(288,), a=(289,), b=(290,)) | _seats(*range(291, 298))
# The left stick, and a cross that reports as a hat.
_AXES = {
    f"axis{axis}{end}": button
    for first in (0, 16)
    for axis, buttons in ((first, ("left", "right")), (first + 1, ("up", "down")))
    for end, button in zip("-+", buttons, strict=True)
}


def default_buttons(keys: Set[str]) -> Mapping[str, str]:
    """The default button for each key. Axes count only if `keys` are those of a joystick or gamepad."""
    return _KEYBOARD | NUMBER_PAD | _GAMEPAD | _JOYSTICK | (_AXES if keys & _STICK_BUTTONS else {})


def has_letters(keys: Set[str]) -> bool:
    return keys >= _LETTERS
