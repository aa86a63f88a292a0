"""Reads a TOML file as people really type and save it."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from wizardtable.engine.text import decode
from wizardtable.firmware.errors import UserError

Result = TypeVar("Result")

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
_KEY_OR_SECTION = r"(?m)^[ \t]*(?:\[|[^\s#=][^\n#=]*=)"


def read_toml(path: Path, interpret: Callable[[dict[str, Any]], Result]) -> Result:
    """Parses a TOML file, and hands it to `interpret`. A UserError from either names the file and line."""
    text, document = _parse(path)
    try:
        return interpret(document)
    except UserError as error:
        raise UserError(f"{path}: line {_line_of(error, text, interpret)}: {error}") from None


def _line_of(mistake: UserError, text: str, interpret: Callable[[dict[str, Any]], object]) -> int:
    """Finds the first key or section with which the file makes this mistake, as tomllib keeps no lines."""

    def is_made_before(end: int) -> bool:
        try:
            interpret(tomllib.loads(text[:end]))
        except (UserError, tomllib.TOMLDecodeError) as error:
            # The advice after the first sentence may depend on later lines.
            return str(error).partition(". ")[0] == str(mistake).partition(". ")[0]
        return False

    starts = [found.start() for found in re.finditer(_KEY_OR_SECTION, text)] or [0]
    return text.count("\n", 0, starts[bisect_left(starts[1:], True, key=is_made_before)]) + 1


def _parse(path: Path) -> tuple[str, dict[str, Any]]:
    """The file as strict TOML, and what that holds. Curly quotes and the like are forgiven."""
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


def _load(text: str) -> tuple[str, dict[str, Any]]:
    if found := re.search(_LONG_KEY, text):
        number = text.count("\n", 0, found.start()) + 1
        raise ValueError(f"the key on line {number} has too many dots. Write key = value, one to a line.")
    return text, tomllib.loads(text)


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
