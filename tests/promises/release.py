"""What each release wrote, and how to compare today with it. Never edit a release's folder."""

import json
from pathlib import Path

import pytest

PROMISES = Path(__file__).parent
RELEASES = ("f18d2eb", "e85b490", "511c909")
LATEST = RELEASES[-1]
# Those whose state folders need the upgrade to format 4.
OLD_FORMATS = RELEASES[:2]
every_release = pytest.mark.parametrize("release", RELEASES)
every_old_format = pytest.mark.parametrize("release", OLD_FORMATS)


def pinned(release, name):
    return json.loads((PROMISES / release / f"{name}.json").read_text(encoding="utf-8"))


def every_pinned(name, releases=RELEASES):
    """Runs a test once for each `key` and `value` of this JSON file, in each release's folder."""
    cases = [
        pytest.param(release, key, value, id=f"{release}: {key}")
        for release in releases
        for key, value in pinned(release, name).items()
    ]
    return pytest.mark.parametrize(("release", "key", "value"), cases)


def as_far_as(old, new):
    """`new`, without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def keys_of(value, path=""):
    """Every key at any depth, as in `players.name`."""
    if isinstance(value, list):
        return set().union(*(keys_of(one, path) for one in value))
    if isinstance(value, dict):
        return set().union(*({path + key} | keys_of(one, f"{path}{key}.") for key, one in value.items()))
    return set()
