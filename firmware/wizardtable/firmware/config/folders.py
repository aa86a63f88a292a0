"""The default places of the games, the settings and the config."""

import os
from pathlib import Path

SERVICE_STATE = Path("/var/lib/wizard-table")
SERVICE_CONFIG = Path("/etc/wizard-table/config.toml")


def last_installed(config: Path) -> Path:
    """Where `install` keeps a copy of the config, so that a later mistake can be shown on the right panel."""
    return config.with_name("last-installed.toml")


def own_state() -> Path:
    """The folder that a daemon started by this user keeps its games in."""
    import platformdirs  # only here, since install.sh runs `install` before any library is there

    return platformdirs.user_data_path("wizard-table", appauthor=False)


def state_to_read() -> Path:
    """The installed service's folder if it has games, otherwise this user's."""
    hidden = os.path.isdir(SERVICE_STATE) and not os.access(SERVICE_STATE, os.X_OK)
    return SERVICE_STATE if hidden or os.path.isdir(SERVICE_STATE / "games") else own_state()


def state_to_fill() -> Path:
    """The installed service's folder, even before its first game, otherwise this user's."""
    return SERVICE_STATE if os.path.isdir(SERVICE_STATE) else own_state()
