"""Turns files as people save and type them into lines and words."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wizardtable.engine.errors import IllegalMove

# The encodings that the manual says are accepted, the likeliest first.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LOOKALIKES = str.maketrans(
    dict.fromkeys("“”„‟", '"')
    | dict.fromkeys("\u200b\ufeff\u2060\x1a", " ")
    | dict.fromkeys("\u200e\u200f\xad", "")
)
_MAX_WORDS = 40
_COMMAS = ",;，、；"
_GAP = rf"\s{_COMMAS}"
_LIST_MARK = re.compile(r"^\s*+(?:\(?\d++[.)]|[-–—−*•·◦▪‣●\uf0b7])")
_KEYWORD_MARK = re.compile(rf"^[{_GAP}]*+([A-Za-z]++)\s*+[:=]")
_WORD = re.compile(rf'([{_GAP}]*+)(?:(#.*|$)|(?:"([^"]*)"|‘([^"]*?)’|([^{_GAP}"]++))(?![^{_GAP}]))')


class Word(NamedTuple):
    text: str
    quoted: bool = False
    after_comma: bool = False


def decode(data: bytes) -> str:
    """Decodes a text file of unknown encoding, and turns its line ends into newlines. Raises UnicodeError."""
    # Imported here, since install.sh runs this package before any library is installed.
    from charset_normalizer import from_bytes

    # The library's ranking expects prose, and rejects or garbles short lists of names, so _ENCODINGS decides.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not readings:
        raise UnicodeError("this is not UTF-8, UTF-16 or Windows-1252 text; save it as UTF-8")
    return unify_newlines(str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding))))


def unify_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """Straightens double quotes and drops the invisible marks that pasting leaves behind."""
    return text.translate(_LOOKALIKES)


def split_words(line: str) -> list[Word]:
    """The words of a line, without its list mark or comment."""
    if line.lstrip()[:1] in ("", "#"):
        return []
    line = _KEYWORD_MARK.sub(r"\1 ", _LIST_MARK.sub("", tidy(line)))
    words: list[Word] = []
    position = 0
    while found := _WORD.match(line, position):
        gap, end, double, single, bare = found.groups()
        if end is not None:
            return words
        if len(words) == _MAX_WORDS:
            raise IllegalMove("this line is too long; write one move a line")
        text = bare or double or single or ""
        words.append(Word(text, quoted=bare is None, after_comma=bool(gap.strip())))
        position = found.end()
    raise IllegalMove('a quote is unpaired or inside a word; write a name with spaces as "Mary Jo"')


def cite(text: str) -> str:
    """A user's word, made short and printable for a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:30])
    return f'"{shown}…"' if len(text) > 30 else f'"{shown}"'


def listed(items: Iterable[object], last_word: str = "or") -> str:
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {last_word} {last}" if rest else last


def span(allowed: Sequence[object]) -> str:
    return f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else listed(allowed)
