"""Record files and JSON, as the commands read and print them."""

import json
import sys

from wizardtable.engine import Match, RecordError, replay
from wizardtable.engine.record import MAX_RECORD_BYTES
from wizardtable.firmware.errors import UserError


def read_bytes(name: str) -> bytes:
    """Reads the record file of that name, or stdin for "-"."""
    try:
        # One byte over the limit is enough to refuse an endless file.
        if name == "-":
            return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise UserError(f"{name}: cannot read this record: {error.strerror}") from None


def read_record(name: str, data: bytes | None = None) -> Match:
    """Replays that file, or the data if it has been read already."""
    try:
        return replay(read_bytes(name) if data is None else data)
    except RecordError as error:
        raise UserError(f"{name}:{error.line}: {error.reason}") from None


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
