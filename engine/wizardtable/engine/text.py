"""Turns files as people save and type them into lines and words."""

import codecs
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wizardtable.engine.errors import IllegalMove

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LOOKALIKES = str.maketrans(
    dict.fromkeys("“”„‟", '"')
    | dict.fromkeys("\u200b\ufeff\u2060\x1a", " ")
    | dict.fromkeys("\u200e\u200f\xad", "")
)
_COMMAS = ",;，、；"
_GAP = rf"\s{_COMMAS}"
# Spaces alone separate the words of such a line. The device writes no other, unless a name needs quotes.
_PLAIN_LINE = re.compile(r"\w[\w +-]*")
# These are slow to compile, so that is left until a line needs them.
_LIST_MARK = r"^\s*+(?:\(?\d++[.)]|[-–—−*•·◦▪‣●\uf0b7])"
_KEYWORD_MARK = rf"^[{_GAP}]*+([A-Za-z]++)\s*+[:=]"
_WORD = rf'([{_GAP}]*+)(?:(#.*|$)|(?:"([^"]*)"|‘([^"]*?)’|([^{_GAP}"]++))(?![^{_GAP}]))'


class Word(NamedTuple):
    text: str
    quoted: bool = False
    after_comma: bool = False


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16 with a BOM or Windows-1252, and makes every line end a newline."""
    return unify_newlines(_guess_encoding(data))


def _guess_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    # Line by line, since a UTF-8 file may have been added to in a Windows editor.
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def unify_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """Straightens double quotes and drops the invisible marks that pasting leaves behind."""
    return text.translate(_LOOKALIKES)


def split_words(line: str, most: int = 40) -> list[Word]:
    """The words of a line, without its list mark or comment."""
    if line.lstrip()[:1] in ("", "#"):
        return []
    if _PLAIN_LINE.fullmatch(line) and len(texts := line.split(maxsplit=most)) <= most:
        return [Word(text) for text in texts]
    line = re.sub(_KEYWORD_MARK, r"\1 ", re.sub(_LIST_MARK, "", tidy(line)))
    next_word = re.compile(_WORD).match
    words: list[Word] = []
    position = 0
    while found := next_word(line, position):
        gap, end, double, single, bare = found.groups()
        if end is not None:
            return words
        if len(words) == most:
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
