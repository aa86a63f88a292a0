import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.device import Device

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def long_run():
    """Whether `make soak` asked for the long versions of the random tests."""
    return bool(os.environ.get("WIZARD_TABLE_SOAK"))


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
