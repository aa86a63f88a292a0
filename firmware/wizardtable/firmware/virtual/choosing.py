"""Finds the choice that a `choose:LABEL` step means."""

import re
from collections.abc import Iterator, Sequence

from wizardtable.engine.text import cite, listed
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.translation import current_catalogue
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.words import as_plain_text

# What a keyboard types for the signs in a label.
_AS_TYPED = str.maketrans("−’", "-'")


def labels_of(choices: Sequence[Choice]) -> list[str]:
    return [as_plain_text(choice.label) for choice in choices]


def find_choice(choices: Sequence[Choice], label: str) -> Choice:
    """The first choice with this label, in English or as it is shown, whatever its case."""
    wanted = {_key(one) for one in (label, *_translations(label))}
    for choice in choices:
        if _key(choice.label) in wanted:
            return choice
    offer = f"choose from {listed(labels_of(choices))}" if choices else "there is none"
    raise UserError(f"this screen has no choice {cite(label)}; {offer}")


def _key(label: str) -> str:
    return as_plain_text(label).translate(_AS_TYPED).casefold()


def _translations(english: str) -> Iterator[str]:
    """The label in the device's language, once for each message that could have made it."""
    for key, translated in current_catalogue().messages:
        if isinstance(key, str):
            # A message with a context has that before it, and this character between the two.
            message = re.escape(_key(key.rpartition("\x04")[2]))
            fields = re.findall(r"\{(\w+)\}", key)
            if found := re.fullmatch(re.sub(r"\\\{\w+\\\}", "(.+)", message), _key(english)):
                yield translated.format_map(dict(zip(fields, found.groups(), strict=True)))
