"""Folders that each release's own code makes open whole. It needs the project's git history."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.promises.release import OLD_FORMATS, PROMISES, as_far_as
from tests.soak import in_soak

PACKAGES = ("engine", "firmware", "hardware")


def notes_in(folder):
    """The clocks, the house rules and the wins of the series that the files end with."""
    for path in folder.glob("games/*.txt"):
        yield dict(
            re.findall(r"^#: (clock|limit|first|seat_damage|wins) (.*)$", path.read_text(), re.MULTILINE)
        )


def play(release, evening):
    """Each evening's seed is its folder's name."""
    code = evening.parent / release
    if not code.exists():
        code.mkdir()
        archive = subprocess.check_output(["git", "archive", release, *PACKAGES], cwd=PROMISES.parents[1])
        subprocess.run(["tar", "-x", "-C", code], input=archive, check=True)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(str(code / name) for name in PACKAGES)}
    command = [sys.executable, PROMISES / "evening.py", evening, evening.name + release]
    return json.loads(subprocess.check_output(command, env=environment))


@pytest.mark.parametrize(("before", "release"), [(None, OLD_FORMATS[0]), (None, OLD_FORMATS[1]), OLD_FORMATS])
@in_soak
def test_random_evenings(run, before, release, tmp_path):
    for seed in range(50):
        (evening := tmp_path / str(seed)).mkdir()
        if before:
            play(before, evening)
        said = play(release, evening)
        state, old_notes = evening / "state", list(notes_in(evening / "state"))
        assert not (state / "order").exists()
        run(f"import {state} --state {evening / 'imported'}")
        for folder, upgrades in ((state, False), (evening / "imported", False), (state, True)):
            if upgrades:
                run(f"press --state {state}")
            games = json.loads(run(f"history --state {folder} --json"))
            assert as_far_as(said["games"], games) == said["games"], seed
            assert [run(f"export --state {folder} --game {game['id']}") for game in games] == said[
                "records"
            ], seed
            assert run(f"export --state {folder}") == said["in_play"], seed
        assert all(notes in old_notes for notes in notes_in(evening / "imported")), seed
        for own in (*evening.glob("earlier-*"), state / "before-upgrade-1"):
            assert " 0 added" in run(f"import {own} --state {state}"), seed
