import io
import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from wizardtable.engine import replay
from wizardtable.firmware.cli import COMMANDS, main

RECORD = "game fireball\nplayers Zoë Bo\nfireball Bo\nraise 2\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(RECORD, encoding="utf-8")

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


def test_replay_prints_where_the_game_stands(run, monkeypatch):
    words = "Fireball, lives:\n  Zoë  20\n  Bo   20\nA fireball of 3 is flying at Bo.\n"
    assert run("replay game.txt") == (0, words, "")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(RECORD.encode("utf-16"))))
    assert json.loads(run("replay - --json")[1]) == replay(RECORD).as_json()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("replay bad.txt --json", "bad.txt:5: blast cannot be played now"),
        ("press --from bad.txt --state kept", "bad.txt:5: "),
        pytest.param("replay /dev/zero", "/dev/zero:1: this is over 4 MiB", marks=pytest.mark.posix),
        ("replay missing.txt", "missing.txt: cannot read this record: No such file"),
        ("replay .", ".: cannot read this record"),
        ("press jump", 'the table board has no button "jump"'),
        ("press --board adafruit-bonnet seat1", "the adafruit-bonnet board has no button"),
        ("press wait:soon", '"wait:soon" needs a whole number'),
        ("press wait:99999999999", '"wait:99999999999" needs a whole number'),
        ("press hold:up", '"hold:up" is not a step'),
        ("press --state game.txt", "{here}game.txt is a file"),
        ("press --png no/such.png", f"no{os.sep}such.png: cannot save the picture"),
        ("press --board toaster", "usage:"),
        ("export --state kept", "No game is stored in kept"),
        ("history --state kept", "kept is not a folder"),
        ("", "usage:"),
        ("juggle", "usage:"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(run, tmp_path, line, message):
    (tmp_path / "bad.txt").write_text(RECORD + "blast 1\n", encoding="utf-8")
    status, out, err = run(line)
    assert (status, out) == (2, "") and err.startswith(message.format(here=f"{tmp_path}{os.sep}"))
    assert not (tmp_path / "kept").exists()


@pytest.mark.linux
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("replay - <&-", 2, "-:1: no line starts a game"),
        ("press ok >&-", 0, ""),
        ("replay missing.txt 2>&-", 2, ""),
        ("replay missing.txt 2>/dev/full", 2, ""),
        ("press ok >/dev/full", 2, "cannot write the output: No space left on device\n"),
        ("history --state . >/dev/full", 2, "cannot write the output: No space left on device\n"),
    ],
)
def test_a_closed_stream_is_like_an_empty_one_and_a_full_one_is_named(line, status, message):
    program = "import sys; from wizardtable.firmware.cli import main; sys.exit(main())"
    shell = ["sh", "-c", f'"$0" -c "$1" {line}', sys.executable, program]
    done = subprocess.run(shell, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.partition(";")[0]) == (status, "", message)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    status, out, _ = run(f"{command} --help")
    assert status == 0 and out.startswith(f"usage: wizard-table {command}")


def test_press_keeps_a_game_only_with_state_and_export_prints_it(run):
    run("press --from game.txt up")
    assert json.loads(run("press --json")[1])["game"] is None
    run("press --from game.txt up --state kept ok b")
    printed = json.loads(run("press --state kept --json")[1])
    assert "20→16♥" in printed.pop("screen")
    assert printed.pop("choices")[:10] == [
        *("Hit", "Take cover", "Counterspell", "On purpose", "Menu", "Undo"),
        *("−1", "+1", "+2", "+3"),
    ]
    assert printed.pop("numbers")[-1] == {
        "text": "4",
        "player": None,
        "box": [55, 0, 16, 32],
        "faces": "bottom",
    }
    assert replay(run("export --state kept")[1]).as_json() == printed


def test_press_draws_the_same_screen_every_time_as_text_and_as_png(run, tmp_path):
    line = "press ok up ok ok ok ok ok hold:up:1500 right wait:5000 --png screen.png"
    art = run(line)[1]
    assert art == run(line)[1] and len(art.splitlines()) == 34
    with Image.open(tmp_path / "screen.png") as picture:
        lit = picture.convert("L").tobytes().count(255)
        assert picture.size == (128, 64) and lit == art.count("▀") + art.count("▄") + 2 * art.count("█") > 500


def test_export_is_safe_while_the_daemon_runs(run, device):
    table = device(RECORD).press("ok")
    assert run(f"export --state {table.state}")[1].endswith("raise 2\nhit\n")


@pytest.mark.linux
def test_run_does_not_import_slow_modules_that_play_does_not_need():
    without_pins = {**os.environ, "GPIOZERO_PIN_FACTORY": "none"}
    code = "import sys, wizardtable.firmware.cli as cli; cli.main(['run']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, env=without_pins
    ).stdout.split()
    assert "wizardtable.firmware.device.daemon" in loaded
    assert not {"aiohttp", "asyncio", "filelock", "psutil", "segno", "tqdm"} & set(loaded)
    assert "luma.oled.device" in loaded
