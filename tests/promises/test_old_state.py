"""The state folder that each release wrote opens whole."""

import json

from tests.promises.release import PROMISES, as_far_as, every_pinned, every_release, pinned


@every_release
def test_the_history_lists_each_game_once_under_its_id(run, release):
    listed = [game["listed"] for game in pinned(release, "games").values()]
    assert as_far_as(listed, json.loads(run("history --state state --json"))) == listed


@every_pinned("games")
def test_each_game_has_its_players_and_every_move(run, key, value):
    export = f"export --state state --game {key}"
    assert as_far_as(value["json"], json.loads(run(f"{export} | replay - --json"))) == value["json"]
    assert " ".join(line.split()[0] for line in run(export).splitlines()) == value["words"]


@every_release
def test_playing_on_rewrites_no_stored_game(device, folder, release):
    table = device(state=folder / "state").press("seat2 seat1").restart()
    for path in (PROMISES / release / "state/games").iterdir():
        assert (table.state / "games" / path.name).read_bytes().startswith(path.read_bytes())
