"""Downloading and restoring a backup while the device plays. The command line is the yardstick."""

import io
import json
import shutil
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.promises.release import PROMISES
from tests.web.chromium import PLAY_PHONE
from tests.web.client import get
from tests.web.device import TIMEOUT_SECONDS, Device, played, scores
from tests.web.finger import Finger, ready_for_taps
from wizardtable.firmware.cli import main
from wizardtable.firmware.device import restore as restoring
from wizardtable.firmware.sharing import Level

RELEASED = PROMISES / "511c909/backup.zip"
FLYING = ("fireball", "Ann Bo", "fireball Bo", "raise 6")


def download(device):
    return get(device.url + "play/backup.zip").body


def restore(device, data):
    return json.loads(get(device.url + "play/backup.zip", method="POST", body=data).body)


@pytest.fixture
def say(capsys):
    def say(*words):
        assert main(list(map(str, words))) == 0
        return capsys.readouterr().out

    return say


@pytest.fixture
def contents(say):
    def contents(state):
        asked = (["history", "--json"], ["people", "--json"], ["export"])
        return [say(*words, "--state", state) for words in asked]

    return contents


def test_the_download_is_what_export_saves(start, tmp_path, say):
    device = start(match=played(*FLYING))
    device.daemon.store.syncer.wait()
    say("export", "--all", tmp_path / "all.zip", "--state", tmp_path / "state")
    assert download(device) == (tmp_path / "all.zip").read_bytes()


@pytest.mark.parametrize("release", ["511c909", "e85b490"])
@pytest.mark.parametrize("game", [None, FLYING])
def test_a_restore_ends_as_import_would_and_play_goes_on(start, tmp_path, say, contents, game, release):
    device, state, twin = start(match=game and played(*game)), tmp_path / "state", tmp_path / "twin"
    device.daemon.store.syncer.wait()
    shutil.copytree(state, twin)
    backup = PROMISES / release / "backup.zip"
    printed = say("import", backup, "--state", twin).replace(str(twin), "Wizard Table").splitlines()
    assert restore(device, backup.read_bytes()) == [line for line in printed if "--settings" not in line]
    # Some people are named only in old settings, which a start takes in.
    say("press", "--state", twin)
    assert contents(state) == contents(twin) and device.record == contents(twin)[2]
    assert "Wizard Table: 0 " in " ".join(restore(device, backup.read_bytes()))
    settings = json.loads((twin / "settings.json").read_text())
    assert device.daemon.settings_store.settings.brightness == settings["brightness"]

    device.ask(lambda: device.daemon.recorder.start(played("war", "Cy Di", "win Cy"), {}))
    device.close()
    ids = [game["id"] for game in json.loads(contents(state)[0])]
    assert len(set(ids)) == len(ids) == len(json.loads(contents(twin)[0])) + 1
    assert not list(state.rglob("*damaged*"))


def test_a_backup_that_has_got_further_with_the_game_in_play_brings_it_up_to_date(start, tmp_path, contents):
    device = start(match=played(*FLYING))
    device.daemon.store.syncer.wait()
    elsewhere = Device(shutil.copytree(tmp_path / "state", tmp_path / "away"))
    elsewhere.play("hit")
    backup = download(elsewhere)
    elsewhere.close()
    assert "1 brought up to date" in restore(device, backup)[0]
    assert scores(device) == [20, 13]
    device.play("life Ann 9")
    assert contents(tmp_path / "state")[2].endswith("hit\nlife Ann 9\n")


@pytest.mark.parametrize("meanwhile", ["a move", "a new game"])
def test_no_press_waits_for_a_restore_and_none_is_lost(start, tmp_path, contents, monkeypatch, meanwhile):
    device, has_read, may_go_on = start(match=played(*FLYING)), threading.Event(), threading.Event()

    def slowly(state, load=restoring.load_to_change):
        here = load(state)
        has_read.set()
        may_go_on.wait(TIMEOUT_SECONDS)
        return here

    monkeypatch.setattr(restoring, "load_to_change", slowly)
    with ThreadPoolExecutor() as page:
        report = page.submit(restore, device, RELEASED.read_bytes())
        assert has_read.wait(TIMEOUT_SECONDS)
        if meanwhile == "a new game":
            device.ask(lambda: device.daemon.recorder.start(played(*FLYING), {}))
        device.press("ok")
        assert scores(device) == [20, 13] and not report.done()
        may_go_on.set()
        assert "added" in " ".join(report.result())
    listed, _, record = contents(tmp_path / "state")
    ids = [game["id"] for game in json.loads(listed)]
    restored = len(json.loads((PROMISES / "511c909/games.json").read_text()))
    assert record.endswith("hit\n") and len(set(ids)) == restored + 1 + (meanwhile == "a new game")


def zipped(name, data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(name, data)
    return packed.getvalue()


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(start, tmp_path, contents):
    device = start(match=played(*FLYING))
    before = contents(tmp_path / "state")
    for data, cause in (
        (b"", "not a zip"),
        (RELEASED.read_bytes()[:-40], "not a zip"),
        (zipped("photo.jpg", "x"), "holds no games"),
        (zipped("../games/000001.txt", "x"), "points outside"),
    ):
        failed, why = restore(device, data)
        assert failed == "That backup could not be restored." and cause in why
    too_long = {"Content-Length": str(65 * 2**20)}
    assert b"too large" in get(device.url + "play/backup.zip", too_long, "POST").body
    assert contents(tmp_path / "state") == before


@pytest.mark.parametrize("level", Level)
def test_share_allows_both_only_at_keep_score_and_only_to_its_own_pages(start, level):
    device = start(match=played(*FLYING))
    url, data = device.share() + "/backup.zip", RELEASED.read_bytes()
    device.allow(level)
    statuses = {get(url).status, get(url, method="POST", body=data).status}
    assert statuses == {200 if level is Level.KEEP_SCORE else 403}
    assert get(url, {"Origin": "http://example.org"}, "POST", data).status == 403


@pytest.mark.browsers
def test_a_new_device_gets_its_games_back_by_touch(start, open_page, tmp_path):
    device = start()
    page = ready_for_taps(open_page(device.url + "play/", PLAY_PHONE))
    Finger(page, device).tap("Menu", "History")
    with page.expect_file_chooser() as picking:
        page.get_by_role("button", name="Restore a backup").tap()
    picking.value.set_files(RELEASED)
    games = len(json.loads((PROMISES / "511c909/games.json").read_text()))
    expect(page.locator("#backup")).to_contain_text(f"{games} added")
    # That family spoke German.
    expect(page.locator("#rows")).to_contain_text(f"Letzte Spiele {games}")
    with page.expect_download() as downloading:
        page.get_by_role("link", name="Sicherung herunterladen").tap()
    names = zipfile.ZipFile(downloading.value.path()).namelist()
    assert sum(name.startswith("games/") for name in names) == games
