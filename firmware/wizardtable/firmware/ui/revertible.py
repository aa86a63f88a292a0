"""Fields that can be put back as they were, which is how a slip or a refused press is taken back."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

Value = TypeVar("Value")
Snapshot = Mapping[str, Any]


class Revertible:
    """Base class for an object that has `RevertibleField`s."""

    _defaults: Mapping[str, Any] = {}

    def snapshot(self) -> Snapshot:
        return vars(self).copy()

    def revert(self, snapshot: Snapshot) -> None:
        for name, default in self._defaults.items():
            setattr(self, name, snapshot.get(name, default))


class RevertibleField(Generic[Value]):
    """Declared in the class body, as in `cursor = RevertibleField(0)`. Its values must be immutable.

    It registers its name and gives way to its default, so that from then on it is a plain attribute.
    """

    def __init__(self, default: Value) -> None:
        self._default = default

    def __set_name__(self, owner: type[Revertible], name: str) -> None:
        owner._defaults = {**owner._defaults, name: self._default}
        setattr(owner, name, self._default)

    if TYPE_CHECKING:

        def __get__(self, instance: Revertible, owner: type | None = None) -> Value: ...

        def __set__(self, instance: Revertible, value: Value) -> None: ...
