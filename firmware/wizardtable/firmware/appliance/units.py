"""The systemd units, fitted to wherever the program is installed."""

import os
import re
import sys
import sysconfig
from pathlib import Path

from wizardtable.firmware.appliance.shipped import PROJECT, SOURCE
from wizardtable.firmware.errors import UserError

SERVICE = "wizard-table.service"
HOTSPOT_SERVICE, HOTSPOT_SOCKET = "wizard-table-hotspot.service", "wizard-table-hotspot.socket"
UNITS = (
    SERVICE,
    HOTSPOT_SOCKET,
    HOTSPOT_SERVICE,
    "wizard-table-power-off.path",
    "wizard-table-power-off.service",
)
# Where install.sh puts the program. The shipped units name these paths.
SCRIPT_VENV = Path("/opt/wizard-table/venv")
SCRIPT_PROGRAM = SCRIPT_VENV / "bin/wizard-table"


def running_program() -> Path:
    """The `wizard-table` that is doing the installing, which is the one the service will run."""
    called = Path(sys.argv[0])
    if called.name == "wizard-table":
        return Path(os.path.realpath(called))
    return Path(sysconfig.get_path("scripts")) / "wizard-table"


def unit_text(name: str, program: Path) -> str:
    text = (PROJECT / "systemd" / name).read_text(encoding="utf-8")
    if program == SCRIPT_PROGRAM:
        return text
    # The unit hides /home and /tmp, so a checkout or a venv there needs a bind mount.
    folders = {program.parent, Path(sys.prefix), Path(sys.base_prefix), SOURCE}
    outermost = sorted(
        folder
        for folder in folders
        if not folder.is_relative_to("/usr") and not folders.intersection(folder.parents)
    )
    binds = "".join(f"BindReadOnlyPaths={_quoted(folder)}\n" for folder in outermost)
    for shipped, own in ((SCRIPT_PROGRAM, program), (SCRIPT_VENV / "bin/python", Path(sys.executable))):
        text = text.replace(f"ExecStart={shipped}", f"{binds}ExecStart={_quoted(own)}")
    return text


def _quoted(path: Path) -> str:
    if found := re.search(r"""["'\\$:\x00-\x1f]""", str(path)):
        raise UserError(f"systemd cannot use {path}, which has {found[0]!r} in it. Use install.sh instead.")
    text = str(path).replace("%", "%%")
    return f'"{text}"' if " " in text else text
