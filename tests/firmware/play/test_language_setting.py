"""Which language the device speaks, and changing it."""

import json

import pytest

from wizardtable.firmware.cli import main
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.config.system_language import system_language
from wizardtable.firmware.virtual.device import VirtualDevice, stand_up
from wizardtable.hardware.boards import BOARDS

HIT = "game fireball/players Ann Bo/fireball Bo/raise 2/hit"
TO_LANGUAGE = "choose:Menu choose:Settings up"
FIRST_PAGE = {"en": "Fireball", "de": "Feuerball", "fr": "Boule de feu", "es": "Bola de fuego"}


def first_page(state, config=None, system=None):
    """Stores the settings, as any game would."""
    with VirtualDevice(Config(BOARDS["table"], language=config, system_language=system), state) as virtual:
        stand_up(virtual.daemon)
        return virtual.texts


@pytest.mark.parametrize(
    ("stored", "config", "system", "spoken"),
    [
        (None, None, "de", "de"),
        (None, "fr", "de", "fr"),
        ({}, None, "de", "en"),
        ({}, "fr", "de", "fr"),
        ({"language": "system"}, None, "de", "de"),
        ({"language": "system"}, "fr", "de", "fr"),
        ({"language": "es"}, "fr", "de", "es"),
        ({"language": "en"}, "fr", "de", "en"),
        ({"language": "tlh"}, "fr", "de", "fr"),
        ({"language": "../de"}, None, "de", "en"),
    ],
)
def test_the_setting_wins_over_the_config_and_that_over_the_system(tmp_path, stored, config, system, spoken):
    if stored is not None:
        (tmp_path / "settings.json").write_text(json.dumps({"format": 1, **stored}))
    for _start in range(2):
        assert FIRST_PAGE[spoken] in first_page(tmp_path, config, system)


def test_a_new_folder_goes_on_following_the_system(tmp_path):
    first_page(tmp_path, "fr", "de")
    assert json.loads((tmp_path / "settings.json").read_text("utf-8"))["language"] == "system"
    assert FIRST_PAGE["es"] in first_page(tmp_path, None, "es")


@pytest.mark.parametrize(
    ("environment", "spoken"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "es_ES@euro"}, "es"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "de", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "de", "LANG": "POSIX"}, "en"),
        ({"LANGUAGE": "de", "LANG": "C", "LC_MESSAGES": "en_GB.UTF-8"}, "de"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "gl:es:en"}, "es"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_US:de"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, environment, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language() == spoken


def test_press_takes_the_config_but_never_the_systems_language(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "de")
    (tmp_path / "settings.json").write_text('{"format": 1, "language": "system"}')
    (config := tmp_path / "config.toml").write_text('Language = "FR"')
    for flags, spoken in (([], "en"), (["--state", tmp_path], "en"), (["--config", config], "fr")):
        assert main(["press", "--json", *map(str, flags)]) == 0
        assert FIRST_PAGE[spoken] in json.loads(capsys.readouterr().out)["screen"]
    config.write_text('language = "Deutsch"')
    assert main(["press", "--config", str(config)]) == 2
    assert "language cannot be 'Deutsch'. Use one of en, de" in capsys.readouterr().err


def test_it_is_the_last_setting_and_ok_goes_round_them_all(device):
    table, rows = device(HIT).press(TO_LANGUAGE), []
    for _language in range(4):
        rows.append(table.press("ok").texts[-3:-1])
    assert rows == [
        ["▶ Sprache", "Deutsch"],
        ["▶ Idioma", "Español"],
        ["▶ Langue", "Français"],
        ["▶ Language", "English"],
    ]
    assert "▶ Rotate 180°" in table.press("down").texts


def test_it_turns_from_the_configs_language_and_is_kept(device):
    table = device(HIT, language="es").press(f"{TO_LANGUAGE} right").restart()
    assert "▲ lancer" in table.texts


def test_a_game_played_in_one_language_reads_in_another(device):
    table = device(HIT + "/leave Ann")
    assert "Bo wins!" in table.texts
    assert "Bo siegt!" in table.press(f"{TO_LANGUAGE} ok b b").texts
    assert {"▶ Ann geht", "Bo: Treffer 3 → 17♥"} <= set(table.press("a right").texts)
    assert {"#1 Feuerball", "1. Bo", "Ann geht"} <= set(
        table.press("b choose:Menu choose:History ok ok").texts
    )
    assert table.moves == ["fireball Bo", "raise 2", "hit", "leave Ann"]


def test_a_joystick_slip_does_not_change_it_twice(device):
    table = device(HIT, joystick=True).press(TO_LANGUAGE + " right wait:10 ok")
    assert "Deutsch" in table.texts


def test_a_notice_that_was_stored_is_read_in_the_language_of_the_day(device):
    table = device(HIT, language="fr")
    (path,) = (table.state / "games").glob("*.txt")
    table.daemon.close()
    path.write_text(path.read_text("utf-8") + "nonsense\nfireball Ann\n", "utf-8")
    assert "coups perdus" in device(state=table.state, language="fr").says
    assert "File damaged: moves lost" in path.read_text("utf-8")
