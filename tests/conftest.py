import logging
import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.device import Device
from tests.soak import IS_SOAKING
from wizardtable.firmware import translation

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# What the marks of these names ask for.
SYSTEMS = {"linux": sys.platform == "linux", "posix": os.name == "posix", "windows": os.name == "nt"}
# These need Linux's calls throughout, and some cannot even be imported elsewhere.
PI_ONLY = (
    "backends",
    "doctor",
    "failure_to_start",
    "install",
    "luma_internals",
    "notify",
    "peripherals",
    "run",
    "usbkeys",
)
collect_ignore_glob = [] if SYSTEMS["linux"] else [f"*/test_{name}.py" for name in PI_ONLY]


def pytest_runtest_setup(item):
    for system, is_here in SYSTEMS.items():
        if item.get_closest_marker(system) and not is_here:
            pytest.skip(f"only for {system}")


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever this machine speaks, and whatever the test before left the process in."""
    monkeypatch.setenv("LANGUAGE", "en")
    translation.set_language("en")


@pytest.fixture
def own_languages(tmp_path, monkeypatch):
    """A copy of the folder of languages, for a test that adds one."""
    folder = shutil.copytree(translation.FOLDER, tmp_path / "languages")
    monkeypatch.setattr(translation, "FOLDER", str(folder))
    monkeypatch.setattr(translation, "_load", translation.Catalogue)
    return folder


@pytest.fixture
def long_run():
    """Whether `make soak` asked for the long versions of the random tests."""
    return IS_SOAKING


@pytest.fixture
def device(tmp_path, caplog):
    """Makes devices. The daemon survives its own exceptions, so any that it logs fails the test here."""
    made = []

    def make(record=None, board="table", state=None, **more):
        made.append(Device(state or tmp_path / f"state-{len(made)}", record, board, **more))
        return made[-1]

    yield make
    for one in made:
        one.daemon.close()
    assert not set().union(*(one.faults for one in made))
    assert not [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ]
