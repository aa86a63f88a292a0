"""Reads a TOML file as people really type and save it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from wizardtable.engine.text import decode
from wizardtable.firmware.errors import UserError

MAX_BYTES = 64 * 1024

_QUOTED_LINE_LIMIT = 80
# A key with 32 dots or more is refused, since tomllib's memory grows with the square of its length.
_LONG_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+){32}"""
# Comments and well-formed strings come first, so that what they hold is left as typed.
# Strings have a length limit, and an unclosed quote takes the rest of its line. Without both, a line full of
# quotes would take seconds to match.
_PIECES = r"""(?x)
    (?P<kept> \#.* | "{3}(?s:\\.|[^\\])*?"{3,5} | '{3}(?s:.)*?'{3,5} | "(?:\\.|[^"\\\n]){0,300}+"
  | '[^'\n]*' )
  | ["“”„«] (?P<double> [^"“”»\n]* ) ["“”»]
  | ['‘’‚] (?P<single> (?:[^'‘’\n]|’(?=\w))* ) ['‘’]
  | (?P<unclosed> ["“”„«'‘’‚].* )
  | (?P<space> [^\S\n] )
  | (?P<invisible> [\u200b-\u200f\u2060\ufeff\x1a] | (?m:^```.*) )
"""


def read_toml(path: Path) -> dict[str, Any]:
    """Parses a TOML file, forgiving curly quotes and the like. A UserError names the file and line."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: is larger than the limit of {MAX_BYTES // 1024} KB.")
    try:
        try:
            return _load(data.decode())
        except (UnicodeDecodeError, tomllib.TOMLDecodeError):
            # It is not strict TOML, so undo what editors do to encodings, quotes and spaces, and retry.
            text = decode(data)
            return _load(re.sub(_PIECES, _as_toml_wants, text))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {_explain(str(error), text)}") from error
    except RecursionError as error:
        raise UserError(f"{path}: its lists or tables are nested too deeply.") from error
    except ValueError as error:
        raise UserError(f"{path}: is not valid TOML: {error}") from error


def _load(text: str) -> dict[str, Any]:
    if found := re.search(_LONG_KEY, text):
        number = text.count("\n", 0, found.start()) + 1
        raise ValueError(f"the key on line {number} has too many dots. Write key = value, one to a line.")
    return tomllib.loads(text)


def _as_toml_wants(piece: re.Match[str]) -> str:
    """Undoes what word processors and web pages do to quotes and spaces, and drops code fences."""
    if piece.lastgroup in ("kept", "unclosed"):
        return piece[0]
    if piece.lastgroup in ("double", "single"):
        return '"' + piece[piece.lastgroup].replace('"', '\\"') + '"'
    return " " if piece.lastgroup == "space" else ""


def _explain(message: str, text: str) -> str:
    found = re.fullmatch(r"(?s)(.*) \(at (?:line (\d+), column \d+|end of document)\)", message)
    if found is None:
        return f"is not valid TOML: {message}."
    lines = text.rstrip().split("\n")
    number = min(int(found[2] or len(lines)), len(lines))
    line = "".join(filter(str.isprintable, lines[number - 1].expandtabs(1).strip()))[:_QUOTED_LINE_LIMIT]
    if found[1].startswith(("Cannot overwrite", "Cannot declare")):
        fix = "Give each key and [section] only once."
    else:
        fix = 'Write key = 12 or key = "text", one to a line, and start comments with #.'
    return f"line {number}: `{line}` is not valid TOML ({found[1]}). {fix}"
