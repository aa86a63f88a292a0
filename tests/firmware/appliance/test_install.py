"""`install` and `uninstall`, always under --root. The guest in tests/system runs them for real."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from wizardtable.firmware import cli
from wizardtable.firmware.config.configfile import load_config
from wizardtable.hardware.boards import BOARDS

CLONE = Path(__file__).parents[3]
BOOT = "boot/firmware/config.txt"
CONFIG = "etc/wizard-table/config.toml"
UNITS = "etc/systemd/system"
GAME = "var/lib/wizard-table/games/000001.txt"
STOCK_BOOT = b"#dtparam=i2c_arm=on\n#dtparam=spi=on\ndtparam=audio=on\n\n[cm5]\ndtoverlay=dwc2\n\n[all]\n"


class Card:
    def __init__(self, root):
        self.root = root
        self.put(BOOT, STOCK_BOOT)

    def put(self, name, content):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(content)

    def get(self, name):
        return (self.root / name).read_bytes()

    def run(self, *words):
        return cli.main([*words, "--root", str(self.root)])

    def files(self):
        return {
            str(path.relative_to(self.root)): str(path.readlink()) if path.is_symlink() else path.read_bytes()
            for path in self.root.rglob("*")
            if path.is_symlink() or path.is_file()
        }

    def boot_settings(self):
        return re.findall(r"^dt\w+=(?:i2c|spi)\S*", self.get(BOOT).decode("latin-1"), re.MULTILINE)


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path / "a card")


@pytest.fixture
def script(card):
    def run(*words):
        # -S leaves the standard library alone, as on a fresh Pi.
        python = card.root.parent / "python3"
        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
        python.chmod(0o755)
        environment = {"PATH": f"{python.parent}:{os.defpath}"}
        command = [CLONE / "install.sh", "--root", card.root, *words]
        return subprocess.run(command, env=environment, cwd=python.parent, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    ("board", "settings", "module"),
    [
        ("table", ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"], b"i2c-dev\n"),
        ("adafruit-bonnet", ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"], b"i2c-dev\n"),
        ("waveshare-hat", ["dtparam=spi=on"], b"spidev\n"),
    ],
)
def test_each_board_gets_its_config_and_its_bus(card, board, settings, module):
    assert card.run("install", "--board", board) == 0
    assert load_config(card.root / CONFIG, None).board == BOARDS[board]
    assert card.boot_settings() == settings
    assert card.get("etc/modules-load.d/wizard-table.conf") == module


def test_the_service_starts_at_boot_and_runs_the_program_on_the_path(card):
    card.run("install")
    files = card.files()
    program = files["usr/local/bin/wizard-table"]
    assert os.access(program, os.X_OK)
    assert program in re.search(r"^ExecStart=.*", files[f"{UNITS}/wizard-table.service"].decode(), re.M)[0]
    assert files[f"{UNITS}/multi-user.target.wants/wizard-table.service"] == f"/{UNITS}/wizard-table.service"


def test_a_second_run_changes_nothing_and_remembers_the_board(card, capsys):
    card.run("install", "--board", "waveshare-hat")
    before = card.files()
    capsys.readouterr()
    assert card.run("install") == 0
    assert card.files() == before
    assert not re.search("Write|Link", capsys.readouterr().out)


def test_another_board_replaces_an_unedited_config_and_the_old_bus(card):
    card.run("install", "--board", "table")
    card.run("install", "--board", "waveshare-hat")
    assert load_config(card.root / CONFIG, None).board.name == "waveshare-hat"
    assert card.boot_settings() == ["dtparam=spi=on"]


def hardware(card):
    board = load_config(card.root / CONFIG, None).board
    return board.panel.controller, board.panel.bus, board.dial, board.usb_keys is not None


def test_each_flag_changes_its_own_part_and_the_rest_stays(card):
    for flags, wanted in (
        ("--panel SSD1309", ("ssd1309", "i2c", None, False)),
        ("--bus spi --dial", ("ssd1309", "spi", (14, 15), False)),
        ("--usb-keys --board table", ("ssd1309", "spi", (14, 15), True)),
        ("", ("ssd1309", "spi", (14, 15), True)),
        ("--board adafruit-bonnet --no-dial", ("ssd1306", "i2c", None, True)),
        ("--bus i2c --no-usb-keys", ("ssd1306", "i2c", None, False)),
        ("--panel ssd1322", ("ssd1322", "spi", None, False)),
    ):
        assert (card.run("install", *flags.split()), hardware(card)) == (0, wanted)
        assert card.boot_settings()[0].startswith(f"dtparam={wanted[1]}")
    card.run("uninstall")
    assert card.files() == {BOOT: STOCK_BOOT}


def test_the_language_and_auto_off_stay_until_they_are_changed(card, capsys):
    for flags, wanted in (
        ("", (None, 0)),
        ("--language de --auto-off", ("de", 30)),
        ("--board waveshare-hat", ("de", 30)),
        ("--no-auto-off --language en", ("en", 0)),
    ):
        card.run("install", *flags.split())
        config = load_config(card.root / CONFIG, None)
        assert (config.language, config.power_off_minutes) == wanted
    assert capsys.readouterr().out.endswith("waveshare-hat, with an SH1106 on SPI.\n")


def test_the_config_that_a_release_wrote_counts_as_unedited(card):
    written = (
        '# After a change here, run: sudo wizard-table install\nboard = "waveshare-hat"\n\n'
        "# Whatever differs from that board goes below. For example:\n#\n# [pins]\n# ok = 24\n#\n"
        '# [panel]\n# controller = "sh1106"\n# address = 0x3D\n'
    )
    card.put(CONFIG, written.encode())
    assert (card.run("install", "--dial"), hardware(card)) == (0, ("sh1106", "spi", (14, 15), False))


def test_flags_leave_an_edited_config_alone_and_say_what_to_write(card, capsys):
    card.put(CONFIG, b"pins.seat7 = false\n")
    assert card.run("install", "--panel", "ssd1309", "--bus", "i2c", "--dial", "--usb-keys") == 0
    assert card.get(CONFIG) == b"pins.seat7 = false\n"
    assert re.findall("write (.*) in that file", capsys.readouterr().out) == [
        'controller = "ssd1309" under [panel]',
        "dial = [14, 15] under [pins]",
        "usb = true under [keys]",
    ]


def test_an_upgrade_renews_the_unit_but_not_the_games_or_an_edited_config(card, capsys):
    card.run("install", "--board", "table")
    card.put(CONFIG, card.get(CONFIG) + b"[panel]\naddress = 0x3D\n")
    card.put(GAME, b"a game")
    wanted = card.files() | {"etc/wizard-table/last-installed.toml": card.get(CONFIG)}
    card.put(f"{UNITS}/wizard-table.service", b"an older unit")
    assert card.run("install", "--board", "waveshare-hat") == 0
    assert card.files() == wanted
    assert 'still table. To change it, write board = "waveshare-hat"' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("panel", "settings"),
    [
        ('bus = "spi"', ["dtparam=spi=on"]),
        ('bus = "spi"\nport = 1', ["dtoverlay=spi1-1cs"]),
        ("port = 3", []),
    ],
)
def test_the_bus_follows_an_edited_config(card, capsys, panel, settings):
    card.put(CONFIG, f'board = "adafruit-bonnet"\n[panel]\n{panel}\n'.encode())
    assert card.run("install") == 0
    assert card.boot_settings() == settings
    assert ("Switch /dev/i2c-3 on yourself" in capsys.readouterr().out) == (not settings)


def test_a_faulty_config_is_named_before_anything_changes(card, capsys):
    card.put(CONFIG, b'bord = "table"\n')
    before = card.files()
    assert card.run("install") == 2
    assert "bord" in capsys.readouterr().err
    assert card.files() == before


def test_a_speed_that_the_owner_chose_stands(card, capsys):
    card.put(BOOT, b"#dtparam=i2c_arm_baudrate=10000\ndtparam=i2c_arm=on,i2c_arm_baudrate=50000\n")
    card.run("install")
    assert b"400000" not in card.get(BOOT)
    assert "Kept the I2C speed of 50000" in capsys.readouterr().out


def test_a_speed_changed_inside_our_block_stands_too(card):
    card.run("install")
    card.put(BOOT, card.get(BOOT).replace(b"400000", b"100000"))
    card.run("install")
    assert card.boot_settings() == ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=100000"]


@pytest.mark.parametrize(
    "boot", [STOCK_BOOT, b"", b"[pi5]\narm_boost=1", STOCK_BOOT.replace(b"\n", b"\r\n"), b"# caf\xe9\n"]
)
def test_uninstall_leaves_the_card_as_it_was_but_for_the_games(card, boot):
    card.put(BOOT, boot)
    card.put(GAME, b"a game")
    before = card.files()
    card.put("opt/wizard-table/venv/pyvenv.cfg", b"")
    card.run("install")
    assert re.search(rb"\n\[all\]\r?\ndtparam=i2c_arm=on", card.get(BOOT))
    for _ in range(2):
        assert card.run("uninstall") == 0
        assert card.files() == before


def test_boot_lines_added_after_ours_keep_their_meaning(card):
    card.put(BOOT, b"[pi5]\narm_boost=1")
    card.run("install")
    card.put(BOOT, card.get(BOOT) + b"enable_uart=1\n")
    card.run("uninstall")
    assert card.get(BOOT) == b"[pi5]\narm_boost=1\n[all]\nenable_uart=1\n"


def test_uninstall_keeps_what_is_the_owners(card):
    theirs = {
        CONFIG: b"# mine\n",
        "usr/local/bin/wizard-table": b"from pip",
        "opt/wizard-table/README.md": b"",
    }
    for name, content in theirs.items():
        card.put(name, content)
    card.run("install")
    card.run("uninstall")
    assert card.files() == {BOOT: STOCK_BOOT, **theirs}


@pytest.mark.parametrize(("command", "promise"), [("install", "Would write"), ("uninstall", "Would remove")])
def test_a_dry_run_says_what_it_would_do_and_does_nothing(card, capsys, command, promise):
    if command == "uninstall":
        card.run("install")
    before = card.files()
    assert card.run(command, "--dry-run") == 0
    assert card.files() == before
    assert f"{promise}: {card.root}/{UNITS}/wizard-table.service" in capsys.readouterr().out


def test_a_root_without_boot_settings_is_told_which_it_needs(card, capsys):
    shutil.rmtree(card.root)
    assert card.run("install", "--board", "waveshare-hat") == 0
    assert "it needs: dtparam=spi=on" in capsys.readouterr().out


def test_files_are_readable_by_the_service_under_any_umask(card):
    umask = os.umask(0o077)
    try:
        card.run("install")
    finally:
        os.umask(umask)
    config = card.root / CONFIG
    assert (config.stat().st_mode & 0o777, config.parent.stat().st_mode & 0o777) == (0o644, 0o755)


def test_a_link_never_leads_a_write_out_of_the_root(card, tmp_path, capsys):
    (tmp_path / "outside").mkdir()
    (card.root / "etc").symlink_to(tmp_path / "outside")
    assert card.run("install") == 2
    assert "leads out of" in capsys.readouterr().err
    assert not any((tmp_path / "outside").iterdir())


def test_a_full_card_leaves_the_boot_settings_whole(card, monkeypatch, capsys):
    def no_space(_):
        raise OSError(28, "No space left on device")

    card.run("install")
    card.put(BOOT, STOCK_BOOT)
    before = card.files()
    monkeypatch.setattr(os, "fsync", no_space)
    assert card.run("install") == 2
    assert "config.txt: No space left" in capsys.readouterr().err
    assert card.files() == before


def test_a_root_that_is_a_file_is_refused(card, capsys):
    assert cli.main(["install", "--root", str(card.root / BOOT)]) == 2
    assert "is not a folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("folder", "written"),
    [("/home/ann/my 100% venv", '"/home/ann/my 100%% venv'), ("/srv/venv", "/srv/venv")],
)
def test_a_program_outside_the_usual_place_is_let_into_the_sandbox(card, monkeypatch, folder, written):
    monkeypatch.setattr(sys, "argv", [f"{folder}/bin/wizard-table"])
    monkeypatch.setattr(sys, "prefix", folder)
    card.run("install")
    unit = card.get(f"{UNITS}/wizard-table.service").decode()
    assert f"\nBindReadOnlyPaths={written}" in unit
    assert f"\nExecStart={written}/bin/wizard-table" in unit
    hotspot = card.get(f"{UNITS}/wizard-table-hotspot.service").decode()
    assert f"\nBindReadOnlyPaths={written}" in hotspot and f"\nExecStart={sys.executable} " in hotspot


def test_the_script_installs_the_shipped_unit_with_only_the_standard_library(card, script):
    done = script("--board=adafruit-bonnet")
    assert done.returncode == 0, done.stderr
    assert "Not run: apt-get" in done.stdout
    assert card.get(f"{UNITS}/wizard-table.service") == (CLONE / "systemd/wizard-table.service").read_bytes()
    assert load_config(card.root / CONFIG, None).board.name == "adafruit-bonnet"


@pytest.mark.parametrize(
    ("words", "status", "says"),
    [
        (["--dry-run"], 0, "Would run: apt-get"),
        (["--help"], 0, "usage:"),
        (["--board", "bonnet"], 2, "adafruit-bonnet"),
        (["--board"], 2, "expected one argument"),
        (["--panel", "ssd1327"], 2, "ssd1309"),
        (["--panel=ssd1322", "--bus=i2c"], 2, "has no I2C. Use --bus spi"),
        (["--dial", "--no-usb-keys", "--dry-run"], 0, "Would write"),
        (["--dry"], 2, "Unknown option --dry"),
    ],
)
def test_the_script_changes_nothing_when_asked_to_look_or_mistyped(card, script, words, status, says):
    done = script(*words)
    assert (done.returncode, card.files()) == (status, {BOOT: STOCK_BOOT})
    assert says in done.stdout + done.stderr


def test_the_script_reads_an_edited_config_with_only_the_standard_library(card, script):
    (card.root / CONFIG).parent.mkdir(parents=True)
    (card.root / CONFIG).write_text('board = "waveshare-hat"  # Zoë’s\n', encoding="utf-8")
    assert script().returncode == 0 and card.boot_settings() == ["dtparam=spi=on"]


def test_the_scripts_first_check_passes_over_a_config_that_needs_a_library(card, script):
    (card.root / CONFIG).parent.mkdir(parents=True)
    (card.root / CONFIG).write_text('board = "waveshare-hat"\n', encoding="utf-16")
    done = script()
    assert "Not run: apt-get" in done.stdout and "Traceback" not in done.stderr
    assert done.returncode == 3 and "python3-charset-normalizer" in done.stderr


def test_the_service_may_read_input_devices_only_while_usb_keys_are_on(card):
    def grants():
        units = [content for name, content in card.files().items() if name.startswith(UNITS)]
        return re.findall(
            r"(?m)^\w+=.*input.*", "".join(unit.decode() for unit in units if isinstance(unit, bytes))
        )

    on = ["SupplementaryGroups=input", "DeviceAllow=char-input r"]
    for usb, command, granted in (
        ("true", "install", on),
        ("false", "install", []),
        ("true", "install", on),
        ("true", "uninstall", []),
    ):
        card.put(CONFIG, f"keys.usb = {usb}".encode())
        assert (card.run(command), grants()) == (0, granted)
