"""What a press may change without a move, in a form that a joystick's slip can be taken back from."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

Held = TypeVar("Held")


class Revertible:
    """Has `RevertibleField`s."""

    drafts: Mapping[str, Any] = {}


class RevertibleField(Generic[Held]):
    """A field with an immutable value, declared as in `cursor = Draft(0)`."""

    def __init__(self, start: Held) -> None:
        self._start = start

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, holder: Revertible, owner: type | None = None) -> Held:
        value: Held = holder.drafts.get(self._name, self._start)
        return value

    def __set__(self, holder: Revertible, value: Held) -> None:
        holder.drafts = {**holder.drafts, self._name: value}
