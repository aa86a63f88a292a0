"""Fields that can be put back as they were, which is how a joystick slip is taken back."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")
Snapshot = Mapping[str, Any]


class Revertible:
    """Base class for an object that has `RevertibleField`s."""

    # Replaced on every write and never mutated, so a snapshot needs no copy.
    _field_values: Mapping[str, Any] = {}

    def snapshot(self) -> Snapshot:
        return self._field_values

    def revert(self, snapshot: Snapshot) -> None:
        self._field_values = snapshot


class RevertibleField(Generic[Value]):
    """Declared in the class body, as in `cursor = RevertibleField(0)`. Its values must be immutable."""

    def __init__(self, default: Value) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: Revertible, owner: type | None = None) -> Value:
        value: Value = instance._field_values.get(self._name, self._default)
        return value

    def __set__(self, instance: Revertible, value: Value) -> None:
        instance._field_values = {**instance._field_values, self._name: value}
