"""Every command through `python start.py`, on a Windows Python. `make test-windows` sets up Wine for it."""

import json
import re
import shutil
import socket

import pytest
from playwright.sync_api import expect

from tests import imager
from tests.firmware.storage.folder_faults import files, moves_in
from tests.web.client import get, stalled_page
from tests.web.device import TIMEOUT_SECONDS, until
from tests.windows.wine import DRIVE_C, ROOT, Terminal, on_windows, start
from wizardtable.firmware.cli import main
from wizardtable.firmware.timing import SLAP_WINDOW

pytestmark = pytest.mark.timeout(1800)

RECORD = "game fireball\nplayers Zoë 李\nlives 20\nfireball 李\nraise 2\n"
STORE = (
    "storage/test_store.py",
    "storage/test_state_folder.py",
    "storage/test_folder_changes.py",
    "storage/test_folder_monkey.py",
    "storage/test_damage.py",
    "screens/test_history.py",
    "screens/test_saving.py",
    "commands/test_backup.py",
    "commands/test_other_systems.py",
)


def sim(state, *flags):
    return Terminal("--no-browser", "--port", "0", "--state", on_windows(state), *flags)


def url_of(terminal):
    return re.search(r"http://\S+", terminal.process.stdout.readline().decode())[0]


def on_linux(capsys, *words):
    assert main(list(map(str, words))) == 0
    return capsys.readouterr().out


def test_the_engines_and_the_stores_tests_pass():
    tests = ["tests/engine", "tests/promises", *(f"tests/firmware/{name}" for name in STORE)]
    status, out, err = start("test", "-q", "-rs", *tests)
    print(out, err)
    assert status == 0


def test_the_other_tests_load():
    status, out, _ = start(
        "test", "-qq", "--collect-only", "tests/firmware", "tests/hardware", "tests/journeys"
    )
    assert status == 0, out


def test_a_game_through_the_page_outlasts_a_kill_and_ends_on_linux_too(tmp_path, open_page, capsys):
    def play(page, keys, words):
        for key in keys:
            page.keyboard.press(key)
        expect(page.get_by_role("status")).to_contain_text(words)

    with sim(tmp_path) as terminal:
        page = open_page(url_of(terminal))
        status = page.get_by_role("status")
        while "OK start" not in (before := until(status.text_content)):
            page.keyboard.press("Enter")
            expect(status).not_to_have_text(before)
        page.keyboard.press("Enter")
        expect(status).not_to_contain_text("OK start")
        play(page, ["ArrowUp", "2", *["ArrowUp"] * 6], "20→13")
        assert start("export", "--state", on_windows(tmp_path))[1].endswith("raise 1\n" * 6)
        assert (
            start("export", "--state", on_windows(tmp_path), "--all", on_windows(tmp_path / "a.zip"))[0] == 0
        )
        refused, _, why = start("press", "--state", on_windows(tmp_path))
        assert refused == 2 and "already running" in why
        play(page, ["Enter"], "13,")
        # A seat that is pressed straight after a hit counts as a late slap.
        page.wait_for_timeout(2 * SLAP_WINDOW)
        play(page, ["ArrowUp", "2", "ArrowUp"], "13→11")
        terminal.kill()

    with sim(tmp_path) as terminal:
        page = open_page(url_of(terminal))
        play(page, [], "go on")
        play(page, ["b"], "13→11")
        play(page, [*["ArrowUp"] * 11, "Enter"], "wins")
        terminal.press_ctrl_c()
        assert terminal.finish(TIMEOUT_SECONDS)[::2] == (0, "")

    (stored,) = files(tmp_path).values()
    assert b"\r" not in stored
    assert [move.split()[0] for move in moves_in(stored)] == [
        *["fireball", "redirect", *["raise"] * 6, "hit"],
        *["fireball", "redirect", *["raise"] * 12, "hit"],
    ]
    game = json.loads(on_linux(capsys, "press", "--state", tmp_path, "--json"))
    assert game["winners"] == [game["players"][0]["name"]] and list(files(tmp_path).values()) == [stored]


def test_ctrl_c_ends_the_demo_and_leaves_nothing_behind(tmp_path):
    def demo_folders():
        return set(DRIVE_C.glob("users/*/**/Temp/wizard-table-demo-*"))

    before = demo_folders()
    with sim(tmp_path, "--demo") as terminal:
        url = url_of(terminal)
        assert get(url).headers["Location"] == "/demo/"
        with stalled_page(url + "demo/live"):
            assert demo_folders() > before
            terminal.press_ctrl_c()
            assert terminal.finish(TIMEOUT_SECONDS)[::2] == (0, "")
    assert demo_folders() == before and not list(tmp_path.iterdir())


def test_a_busy_port_gets_advice(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        status, _, err = start("--port", str(busy.getsockname()[1]), "--state", on_windows(tmp_path))
    assert status == 2 and "is in use" in err


def test_a_folder_from_linux_reads_the_same_and_is_not_changed(tmp_path, capsys):
    state = shutil.copytree(ROOT / "tests/promises/f18d2eb/state", tmp_path / "état")
    (tmp_path / "game.txt").write_text(RECORD, encoding="utf-8")
    on_linux(capsys, "press", "--state", state, "--from", tmp_path / "game.txt")
    before = files(state)
    for command in ("history", "export", "press"):
        assert start(command, "--state", on_windows(state)) == (
            0,
            on_linux(capsys, command, "--state", state),
            "",
        )
    assert files(state) == before


def test_import_takes_a_pattern_which_the_shell_leaves_alone(tmp_path):
    (tmp_path / "[old]").mkdir()
    for name, record in {"one": RECORD, "two": RECORD + "hit\n"}.items():
        (tmp_path / f"[old]/{name}.txt").write_text(record, encoding="utf-16", newline="\r\n")
    status, out, _ = start("import", on_windows(tmp_path / "[old]/*.txt"), "--state", on_windows(tmp_path))
    assert status == 0 and "2 added" in out


def test_a_reader_that_has_gone_is_no_error():
    with Terminal("press") as terminal:
        terminal.process.stdout.close()
        assert (terminal.process.stderr.read(), terminal.process.wait()) == (b"", 141)


def test_simulate_on_two_cores_gives_what_linux_does(capsys):
    words = ("simulate", "fireball", "--games", "400", "--json")
    assert start(*words) == (0, on_linux(capsys, *words), "")


def test_ctrl_c_reports_the_games_that_the_workers_have_played(tmp_path):
    def workers():
        return [one for one in terminal.pythons() if "--multiprocessing-fork" in one.cmdline()]

    words = ("simulate", "war", "--games", "9000000", "--json", "--records", on_windows(tmp_path))
    with Terminal(*words) as terminal:
        until(lambda: len(workers()) >= 2 and any(tmp_path.iterdir()))
        terminal.press_ctrl_c()
        status, out, err = terminal.finish(TIMEOUT_SECONDS)
        until(lambda: not terminal.pythons())
    games = len(list(tmp_path.iterdir()))
    assert (status, json.loads(out)["games"]) == (130, games)
    assert err == f"Interrupted after {games:,} of 9,000,000 games.\n"


@pytest.mark.parametrize("command", ["run", "doctor", "install"])
def test_the_pis_commands_say_so(command):
    status, _, err = start(command)
    assert status == 2 and err.startswith(f"`{command}` is for a Raspberry Pi.")


@pytest.mark.parametrize("kind", ["firstrun", "cloud-init"])
def test_sd_card_writes_the_same_files_as_on_linux_with_unix_line_ends(tmp_path, capsys, kind):
    here, there = (imager.write_card(tmp_path / name, kind) for name in ("linux", "windows"))
    on_linux(capsys, "sd-card", here, "--language", "de")
    status, _, err = start("sd-card", on_windows(there), "--language", "de")
    assert status == 0, err
    written = imager.files_on(there)
    assert written == imager.files_on(here)
    assert not [name for name, data in written.items() if b"\r" in data and not name.endswith(".zip")]
