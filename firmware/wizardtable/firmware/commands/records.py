"""Record files and JSON, as the commands read and print them."""

import json
import sys

from wizardtable.engine import Match, RecordError, replay
from wizardtable.engine.record import MAX_RECORD_BYTES
from wizardtable.firmware.errors import UserError


def read_record(name: str) -> Match:
    """Replays the file of that name, or stdin for "-"."""
    try:
        # One byte over the limit is enough to refuse an endless file.
        if name == "-":
            return replay(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1))
        with open(name, "rb") as file:
            return replay(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        raise UserError(f"{name}: cannot read this record: {error.strerror}") from None
    except RecordError as error:
        raise UserError(f"{name}:{error.line}: {error.reason}") from None


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
