"""What the engine raises."""


class IllegalMove(ValueError):
    """A move or set-up line that cannot be read or is against the rules. Nothing has changed."""


class IllegalName(IllegalMove):
    """A refused name. `why` is "length", "quote", "unreadable" or "taken", so a caller can reword it."""

    def __init__(self, message: str, why: str) -> None:
        super().__init__(message)
        self.why = why


class RecordError(ValueError):
    """A record that cannot be replayed. `line` counts from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"
