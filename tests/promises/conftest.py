import io
import shutil
import sys

import pytest

from tests.promises.release import PROMISES
from wizardtable.firmware.cli import main


@pytest.fixture
def folder(release, tmp_path, monkeypatch):
    """A copy of the release's files, as the working directory."""
    monkeypatch.chdir(shutil.copytree(PROMISES / release, tmp_path / "release"))
    return tmp_path / "release"


@pytest.fixture
def run(folder, capsys, monkeypatch):
    """Runs commands joined by `|`, each of which must succeed, and gives what the last printed."""

    def run(line):
        printed = ""
        for command in line.split("|"):
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(printed.encode())))
            try:
                status = main(command.split())
            except SystemExit as stop:
                status = stop.code
            printed, complaint = capsys.readouterr()
            assert status == 0, complaint
        return printed

    return run
