"""Which language the device speaks: the setting's, or else the config's, or else the system's."""

from pathlib import Path

from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.storage.settingsfile import read_settings
from wizardtable.firmware.translation import ENGLISH, languages, set_language

# The setting of a new folder. Older settings have none, so an upgrade never changes a family's language.
FOLLOWS_SYSTEM = "system"


def stored_language(path: Path) -> str:
    """Reads the setting of a device that is not open."""
    try:
        return str(read_settings(path).get("language", ""))
    except (OSError, ValueError):
        return FOLLOWS_SYSTEM


def use_language(setting: str, config: Config) -> None:
    if setting in languages():
        set_language(setting)
    elif config.language:
        set_language(config.language)
    elif config.system_language:
        set_language(config.system_language if setting == FOLLOWS_SYSTEM else ENGLISH)
