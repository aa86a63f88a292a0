"""Folders that each release's own code makes open whole. It needs the project's git history."""

import json
import os
import re
import subprocess
import sys
from itertools import pairwise

import pytest

from tests.firmware.storage.folder_faults import files
from tests.promises.release import LATEST, PROMISES, RELEASES, as_far_as
from tests.soak import in_soak

PACKAGES = ("engine", "firmware", "hardware")


def notes_in(folder):
    """The clocks, the house rules and the first players that the files end with."""
    for path in folder.glob("games/*.txt"):
        yield dict(re.findall(r"^#: (clock|limit|first|seat_damage) (.*)$", path.read_text(), re.MULTILINE))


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


@pytest.mark.parametrize(
    ("before", "release"), [*((None, release) for release in RELEASES), *pairwise(RELEASES)]
)
@in_soak
def test_random_evenings(run, before, release, tmp_path):
    for seed in range(30):
        (evening := tmp_path / str(seed)).mkdir()
        if before:
            play(before, evening)
        said = play(release, evening)
        state, old_notes = evening / "state", list(notes_in(evening / "state"))
        assert not (state / "people.jsonl").exists()
        stored = files(state)
        run(f"import {state} --state {evening / 'imported'}")
        folders = [state, evening / "imported"]
        if backups := sorted(evening.glob("*.zip"), key=os.path.getmtime):
            folders.append(evening / "restored")
            run(f"import {backups[-1]} --state {folders[-1]}")
        for folder, upgrades in (*((folder, False) for folder in folders), (state, True)):
            if upgrades:
                run(f"press --state {state}")
            games = json.loads(run(f"history --state {folder} --json"))
            # Games that forked from one are now in one series, and only one of them scores.
            changed = ("series", "scored") if any(game["copy"] for game in games) else ()
            listed = [{key: game[key] for key in game if key not in changed} for game in said["games"]]
            assert as_far_as(listed, games) == listed, seed
            assert [run(f"export --state {folder} --game {game['id']}") for game in games] == said[
                "records"
            ], seed
            assert run(f"export --state {folder}") == said["in_play"], seed
        assert all(notes in old_notes for notes in notes_in(evening / "imported")), seed
        if release == LATEST:
            # A damaged file is set aside whole, and any other is only added to.
            now = list(files(state).values())
            assert all(any(data.startswith(old) for data in now) for old in stored.values()), seed
        for own in (
            *evening.glob("earlier-*"),
            *evening.glob("*.zip"),
            *state.glob("before-upgrade-*/games"),
        ):
            assert " 0 added" in run(f"import {own} --state {state}"), seed
