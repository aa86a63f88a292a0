"""Measures how each button bounces, from its raw edges, and suggests the times for the config."""

import math
from dataclasses import dataclass
from itertools import pairwise

from wizardtable.hardware.boards import Contacts
from wizardtable.hardware.inputpins import RawEdge

# No finger lets go or taps as briefly as this, in milliseconds, so anything shorter is contact noise.
_SHORTEST_RELEASE, _SHORTEST_TAP = 40, 10
# A switch may later bounce for longer than it did in this test.
_MARGIN = 1.3


@dataclass
class _Worst:
    """A button's longest bounce, longest opening within a bounce, and longest stray closing, in ms."""

    bounce: float = 0
    gap: float = 0
    spike: float = 0


class BounceMeter:
    def __init__(self) -> None:
        self._worst: dict[str, _Worst] = {}
        # For each pin, the edges since it was last still.
        self._bursts: dict[int, list[RawEdge]] = {}
        self._buttons: dict[int, str] = {}

    def see(self, button: str, edge: RawEdge) -> None:
        self._buttons[edge.pin] = button
        burst = self._bursts.setdefault(edge.pin, [])
        if burst:
            still = _SHORTEST_TAP if burst[-1].closed else _SHORTEST_RELEASE
            if _between(burst[-1], edge) >= still:
                self._measure(edge.pin)
        burst.append(edge)

    def report(self, contacts: Contacts) -> list[str]:
        for pin in self._bursts:
            self._measure(pin)
        if not self._worst:
            return []
        lines = [f"{'':<8}{'bounce':>10}{'open for':>10}{'spike':>10}"]
        for button, worst in self._worst.items():
            lines.append(f"{button:<8}{worst.bounce:>7.1f} ms{worst.gap:>7.1f} ms{worst.spike:>7.1f} ms")
        needed = {
            "press_ms": math.ceil(_MARGIN * max(worst.spike for worst in self._worst.values())),
            "release_ms": math.ceil(_MARGIN * max(worst.gap for worst in self._worst.values())),
        }
        if short := [f"{key} = {value}" for key, value in needed.items() if value > getattr(contacts, key)]:
            return [*lines, f"Put {' and '.join(short)} under [contacts] in the config."]
        return [*lines, f"press_ms = {contacts.press_ms} and release_ms = {contacts.release_ms} suit them."]

    def _measure(self, pin: int) -> None:
        burst = self._bursts[pin]
        if not burst:
            return
        worst = self._worst.setdefault(self._buttons[pin], _Worst())
        levels = [(edge.closed, _between(edge, after)) for edge, after in pairwise(burst)]
        if burst[0].closed and not burst[-1].closed:
            # The contact was open before and after the burst, so this was noise and not a press.
            worst.spike = max(worst.spike, *(length for closed, length in levels if closed))
        else:
            worst.bounce = max(worst.bounce, _between(burst[0], burst[-1]))
            worst.gap = max([worst.gap, *(length for closed, length in levels if not closed)])
        burst.clear()


def _between(edge: RawEdge, later: RawEdge) -> float:
    return round((later.at - edge.at) * 1000, 3)
