"""Every config and command that the manual prints, tried on the build that it recommends."""

import argparse
import importlib
import importlib.util
import re
import shlex
import subprocess
import tomllib
from pathlib import Path

import pytest

from wizardtable.firmware import cli
from wizardtable.firmware.config.configfile import config_from, load_config
from wizardtable.firmware.virtual.device import VirtualDevice

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "hardware/parts.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
PROSE = re.sub(r"(?s)```.*?```", "", MANUAL)
GUIDE = (ROOT / "docs/build.md").read_text("utf-8")
RECOMMENDED = {"controller": "ssd1309", "bus": "spi"}
# The section of each key that the prose sets.
SECTIONS = {
    **dict.fromkeys(("ok", "dial"), "pins."),
    **dict.fromkeys(("controller", "port", "dc", "reset", "heal"), "panel."),
    "dial_steps": "contacts.",
    "usb": "keys.",
    **dict.fromkeys(("language", "power_off_minutes"), ""),
}
CONFIGS = [
    # The one other kind of TOML is a deck for `simulate`.
    *re.findall(r"(?s)```toml\n(?!\[\[card)(.*?)```", MANUAL),
    *(f"{SECTIONS[key]}{key} = {value}" for key, value in re.findall(r"`(\w+) = ([^`A-Z]+)`", PROSE)),
]


def commands():
    """Those in the shell blocks, and those in the prose that have no placeholder."""
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", MANUAL)).replace("\\\n", "")
    inline = [line for line in re.findall(r"`([^`\n]+)`", PROSE) if not re.search(r" [A-Z]+\b|…", line)]
    for line in (*blocks.splitlines(), *inline):
        for command in re.split(r" (?:\||>|&&) ", line.partition(" #")[0]):
            yield command.strip().removeprefix("sudo ")


def starting(*beginnings):
    return sorted({command for command in commands() if command.startswith(beginnings)})


@pytest.mark.parametrize("text", CONFIGS)
def test_each_config_suits_the_recommended_build(text):
    document = tomllib.loads(text)
    panel = RECOMMENDED | document.get("panel", {})
    # SPI port 1 is on the seats' pins, and the manual names it only as I2C's.
    config_from(document | {"panel": panel | ({"bus": "i2c"} if panel.get("port") == 1 else {})})


@pytest.mark.parametrize("command", starting("wizard-table ", ".venv/bin/wizard-table ", "python start.py "))
def test_each_command_is_one_that_the_program_takes(command):
    words = shlex.split(
        re.sub(r"^python start.py (?=-)", "wizard-table sim ", command).removeprefix("python ")
    )
    name, *flags = words[1:]
    assert name in (*cli.COMMANDS, "test")
    # The prose may name a command without the arguments that it needs.
    if flags and name != "test":
        parser = argparse.ArgumentParser(allow_abbrev=False)
        importlib.import_module(f"wizardtable.firmware.commands.{name.replace('-', '_')}").add_arguments(
            parser
        )
        try:
            parser.parse_intermixed_args(flags)
        except SystemExit as ended:
            assert ended.code == 0


@pytest.mark.parametrize("command", starting("make ", ".venv/bin/python -m "))
def test_each_target_and_tool_exists(command):
    words = shlex.split(command)
    if words[0] == "make":
        assert re.search(rf"(?m)^{words[1]}:", (ROOT / "Makefile").read_text("utf-8"))
    else:
        assert importlib.util.find_spec(words[2])


def install(command, root):
    (root / "boot/firmware").mkdir(parents=True, exist_ok=True)
    (root / "boot/firmware/config.txt").touch()
    program, *words = shlex.split(command.removeprefix("sh "))
    if program == "wizard-table":
        assert cli.main([*words, "--root", str(root)]) == 0
    else:
        subprocess.run(["sh", ROOT / program, *words, "--root", root], check=True, capture_output=True)
    return load_config(root / "etc/wizard-table/config.toml", None)


@pytest.mark.linux
@pytest.mark.parametrize("command", starting("sh install.sh", "wizard-table install"))
def test_each_install_works_after_the_recommended_one(command, tmp_path):
    install("wizard-table install --panel ssd1309 --bus spi", tmp_path)
    panel = install(command, tmp_path).board.panel
    assert f"dtparam={panel.bus}" in (tmp_path / "boot/firmware/config.txt").read_text()


@pytest.mark.linux
def test_the_guides_command_lights_the_panel_that_it_says_to_buy_wired_as_it_shows(tmp_path):
    flags = re.search(r"sd-card \S+ (--panel .*)", GUIDE)[1]
    config = install(f"sh install.sh {flags}", tmp_path / "card")
    assert re.findall(r"(?m)^dt.*", (tmp_path / "card/boot/firmware/config.txt").read_text()) == [
        "dtparam=spi=on"
    ]
    panel, gpio = config.board.panel, dict(re.findall(r"\| Panel (\w+) \| \d+ \| GPIO(\d+)", GUIDE))
    assert gpio == {"DC": str(panel.dc), "RES": str(panel.reset), "DIN": "10", "CLK": "11", "CS": "8"}
    assert panel.device_file == "/dev/spidev0.0"
    with (
        VirtualDevice(config, tmp_path / "built") as built,
        VirtualDevice(load_config(None, None), tmp_path / "usual") as usual,
    ):
        for device in (built, usual):
            device.wait(200)
        assert type(built.board.model).__name__ == "Ssd1309" and "Fireball" in " ".join(built.texts)
        assert built.board.picture().getbbox() and built.board.picture() == usual.board.picture()
