"""Finds the messages in the source, and keeps a language's .po and .mo files in step with them."""

import io
import re
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from html.parser import HTMLParser
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from wizardtable.firmware import translation

SOURCE = Path(translation.__file__).parent
NOTES = Path(__file__).with_name("translator_notes.toml")
# Babel fills these with placeholders and dates, which would only make noise in a diff.
_UNUSED_HEADERS = re.compile(rb'(?m)^"(Report-|POT?-|Last-|Language-Team|Generated-By).*\n| VERSION')
_SCRIPTS = {".py": "python", ".js": "javascript"}


class _Markup(HTMLParser):
    """Collects what `translateMarkup` in translation.js translates."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._untranslated_tag = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if ("translate", "no") in attrs:
            self._untranslated_tag = tag
        for name, value in attrs:
            if name in ("title", "aria-label") and value:
                self.handle_data(value)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._untranslated_tag:
            self._untranslated_tag = ""

    def handle_data(self, data: str) -> None:
        if re.search("[a-z]", data) and not self._untranslated_tag:
            self.texts.append(data.strip())


def extract() -> Catalog:
    template = Catalog()
    for path in sorted(SOURCE.rglob("*"), key=Path.as_posix):
        where = [(path.relative_to(SOURCE).as_posix(), None)]
        if path.suffix == ".html":
            markup = _Markup()
            markup.feed(path.read_text("utf-8"))
            for text in markup.texts:
                template.add(text, locations=where)
        elif path.suffix in _SCRIPTS:
            options = {"parse_template_string": True}
            for _, text, _, context in extract_from_file(_SCRIPTS[path.suffix], path, options=options):
                template.add(text, locations=where, context=context)
    notes = read_notes()
    for message in template:
        if note := notes.get(note_key(message)):
            message.auto_comments = [note]
    return template


def read_notes() -> dict[str, str]:
    """The notes for translators, which say where a message stands and what it does."""
    return tomllib.loads(NOTES.read_text("utf-8"))


def note_key(message: Message) -> str:
    """The English on one line with plain spaces, after any context and a bar."""
    english = " ".join(forms(message.id)[0].split())
    return f"{message.context}|{english}" if message.context else english


def po_file(language: str) -> Path:
    return Path(translation.FOLDER) / f"{language}.po"


def read(language: str) -> Catalog:
    with po_file(language).open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """A faulty message is left out, so that it is shown in English."""
    # With fixed dates, the same .po always gives the same bytes.
    usable = Catalog(catalogue.locale, creation_date=datetime(2026, 1, 1, tzinfo=UTC), fuzzy=False)
    usable.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in catalogue:
        if message.id and not _fault(message):
            usable[message.id] = message
    write_mo(data := io.BytesIO(), usable)
    return data.getvalue()


def update(language: str, template: Catalog) -> Catalog:
    """Makes the .po file or adds the source's new messages to it, and compiles it."""
    catalogue = read(language) if po_file(language).exists() else _new(language)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    write_po(data := io.BytesIO(), catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    po_file(language).write_bytes(_UNUSED_HEADERS.sub(b"", data.getvalue()))
    po_file(language).with_suffix(".mo").write_bytes(compiled(read(language)))
    # Read again, since Babel shares the new messages with the template.
    return read(language)


def _new(language: str) -> Catalog:
    heading = f"# Wizard Table in {Locale(language).english_name}. See docs/languages.md."
    return Catalog(language, header_comment=heading, project="Wizard Table", fuzzy=False)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in template:
        message = catalogue.get(wanted.id, wanted.context)
        is_there = message is not None and message.id == wanted.id
        if wanted.id and (fault := _fault(message) if is_there else "is missing"):
            yield f"{forms(wanted.id)[0]!r} {fault}"


def forms(text: str | tuple[str, ...]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fault(message: Message) -> str:
    if message.fuzzy or not all(forms(message.string)):
        return "is not translated"
    wanted = _fields(forms(message.id)[-1])
    # A form for one number may spell that number out, or leave it out.
    optional = {"{count}"} if message.pluralizable else set()
    for text in forms(message.string):
        if _fields(text) | optional != wanted | optional:
            return f"needs the fields {sorted(wanted)}, and has {sorted(_fields(text))}"
    return ""


def _fields(text: str) -> set[str]:
    """A stray brace counts as one."""
    return set(re.findall(r"\{\w*\}|[{}]", text))
