"""Finds out what About shows. What that needs is imported only then, since it would slow the start."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.screens.about import CheckUp


def check_up(state: Path, faults: Sequence[str] = ()) -> CheckUp:
    from wizardtable.firmware.web.share.addresses import own_address

    free = shutil.disk_usage(state).free // 1_000_000 if state.exists() else None
    return CheckUp(own_address(), free, faults)


def doctors_faults(config: Config, state: Path, pins: Any) -> list[str]:
    """What `doctor` would fail, each with its fix."""
    from wizardtable.firmware.appliance.doctor.findings import FAIL
    from wizardtable.firmware.appliance.doctor.machine import Machine
    from wizardtable.firmware.appliance.doctor.report import examine

    findings = examine(Machine(is_the_daemon=True), config, state.resolve(), pins)
    return [f"{finding.text} {finding.fix}" for topic, finding in findings if finding.verdict == FAIL]
