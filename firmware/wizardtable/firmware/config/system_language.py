"""The language that the operating system is set to."""

import ctypes
import locale
import os
import re
import sys

from wizardtable.firmware.translation import ENGLISH, languages


def system_language() -> str:
    """The first of the user's languages that there is a catalogue for, or else English."""
    codes = (re.split("[-_.@]", name)[0].lower() for name in _locale_names().split(":"))
    return next((code for code in codes if code in languages()), ENGLISH)


def _locale_names() -> str:
    # The variables are tried in gettext's order. systemd sets them for a service from the system's locale.
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # The C locale asks for no translation, whatever LANGUAGE says.
    if name in ("C", "POSIX"):
        return ENGLISH
    if names := os.environ.get("LANGUAGE") or name:
        return names
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
