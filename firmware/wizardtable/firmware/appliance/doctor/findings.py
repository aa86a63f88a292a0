"""What a check found."""

from typing import NamedTuple

OK, NOTE, FAIL, SKIP = "ok", "note", "FAIL", "skip"


class Finding(NamedTuple):
    """The result of one check. A NOTE is a warning that does not stop the device from playing."""

    verdict: str
    text: str
    fix: str = ""

    def describe(self, topic: str) -> str:
        line = f"{self.verdict:<6}{topic:<14}{self.text}"
        fix = self.fix.replace("\n", f"\n{'':<25}")
        return f"{line}\n{'':<20}Fix: {fix}" if fix else line
