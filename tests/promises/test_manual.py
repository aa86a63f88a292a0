"""A program that follows the manual of the latest release still works. Later releases may add keys."""

import json
import re
from importlib.metadata import entry_points

import pytest
from PIL import Image

from tests.promises.release import LATEST, as_far_as, every_pinned, keys_of
from tests.web.client import get
from tests.web.command import sim, url_of
from tests.web.share_screen import on_share_screen, press
from wizardtable.engine import IllegalMove, Match, RecordError, replay


def test_the_entry_point_is_where_installed_scripts_look_for_it():
    [script] = entry_points(group="console_scripts", name="wizard-table")
    assert script.value == "wizardtable.firmware.cli:main" and callable(script.load())


@every_pinned("flags", [LATEST])
def test_every_command_has_its_flags(run, key, value):
    assert set(value) <= set(re.findall(r"--[a-z-]+", run(f"{key} --help")))


@every_pinned("answers", [LATEST])
def test_records_configs_and_presses_mean_what_they_meant(run, key, value):
    line, answer = value
    assert as_far_as(answer, json.loads(run(line))) == answer


@every_pinned("keys", [LATEST])
def test_json_has_its_keys(run, key, value):
    assert set(value) <= keys_of(json.loads(run(key)))


@pytest.mark.parametrize("release", [LATEST])
def test_files_are_written_where_the_flags_say(run, folder):
    run("press --png screen.png ok")
    with Image.open("screen.png") as picture:
        assert picture.size == (128, 64)
    (folder / "example.toml").write_text(run("simulate --example-deck"), encoding="utf-8")
    run("simulate fireball --games 2 --deck example.toml --records dealt")
    assert json.loads(run("replay dealt/fireball-2.txt --json"))["phase"] == "over"


def is_a_page(url):
    reply = get(url)
    return reply.status == 200 and reply.headers["Content-Type"].startswith("text/html")


def test_the_simulator_has_its_addresses(tmp_path):
    with sim(tmp_path, "--port", "0", "--no-browser") as process:
        url = url_of(process)
        assert all(is_a_page(url + path) for path in ("", "play/", "scoreboard/", "scoreboard/plain"))


def test_shares_link_leads_to_the_scoreboard_with_plain_beside_it(tmp_path):
    with on_share_screen(tmp_path) as virtual:
        link, token = re.search(r"HTTP://127\.0\.0\.1:\d+(/\w+)", press(virtual, "ok")).group(0, 1)
        assert get(link).headers["Location"] == f"{token}/"
        assert is_a_page(f"{link}/") and is_a_page(f"{link}/plain")


def test_the_python_interface():
    match = Match(game="fireball", players=["Ann", "Bo"], lives=[12, 9])
    match.play(line="overcharge Bo")
    match.play("hit")
    match.undo()
    assert match.as_json()["damage"] == 5
    match.redo()
    assert [player["lives"] for player in match.as_json()["players"]] == [12, 4]
    assert "Bo draws 2" in str(match)
    assert match.record() == "game fireball\nplayers Ann Bo\nlives 12 9\novercharge Bo\nhit\nundo\nredo\n"
    assert replay(match.record()).as_json() == replay(match.record().encode()).as_json() == match.as_json()
    war = Match("war", ("Ann", "Bo"), deck=52, minutes=5, mode="clock")
    assert war.record() == "game war\nplayers Ann Bo\ndeck 52\nminutes 5\nmode clock\n"
    with pytest.raises(IllegalMove, match="Cy"):
        match.play("fireball Cy")
    with pytest.raises(RecordError) as caught:
        replay("game war\nplayers Ann")
    assert caught.value.line == 2 and "2 to 7" in caught.value.reason


def test_the_python_interface_with_chairs_and_amend():
    match = Match("fireball", ["Ann", "Bo"], chairs=[6, 2], lives=5)
    for line in ("fireball Bo", "hit", "amend 1 hit Ann 5"):
        match.play(line)
    assert [(player["chair"], player["place"]) for player in match.as_json()["players"]] == [(6, 2), (2, 1)]
    assert match.record().splitlines()[2:] == [
        "chairs 6 2",
        "lives 5",
        "fireball Bo",
        "hit",
        "amend 1 hit Ann 5",
    ]
