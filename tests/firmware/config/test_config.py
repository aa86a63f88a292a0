import re

import pytest

from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.config.tomlfile import MAX_BYTES, read_toml
from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import BOARDS, Contacts, PanelWiring

SAMPLE = """\
# Zoë’s table
board = "table"
backend = "rpigpio"

[pins]
ok = [4, 14]
seat7 = false

[panel]
controller = "ssd1309"
address = 0x3D
"""


@pytest.fixture
def load(tmp_path):
    def loader(content, board=None):
        path = tmp_path / "config.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(path, board)

    return loader


def test_with_no_file_or_an_empty_one_it_is_the_table(load):
    assert load_config(None, None) == load("") == (BOARDS["table"], None, "0.0.0.0", 8080, None, 0, "en")


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_named_by_the_file_and_the_flag_wins(load, name):
    assert load(f'board = "{name}"').board == BOARDS[name]
    assert load('board = "adafruit-bonnet"', name).board == load_config(None, name).board == BOARDS[name]


def test_the_file_overrides_only_what_it_names(load):
    config = load(SAMPLE + '[share]\naddress = "127.0.0.1"\nport = 8000')
    assert config[1:] == ("rpigpio", "127.0.0.1", 8000, None, 0, "en")
    assert config.board.panel == PanelWiring("ssd1309", address=0x3D)
    expected = {**BOARDS["table"].buttons, "ok": (4, 14)}
    del expected["seat7"]
    assert config.board.buttons == expected


def test_a_controller_brings_its_size_and_an_ssd1322_its_bus(load):
    square, wide = (load(f'panel.controller = "{name}"').board.panel for name in ("SH1107", "ssd1322"))
    assert (square.size, square.bus) == ((128, 128), "i2c")
    assert (wide.size, wide.device_file, wide.dc, wide.reset) == ((256, 64), "/dev/spidev0.0", 24, 25)


def test_a_panel_can_have_its_own_first_column_and_no_healing(load):
    panel = load('[panel]\ncontroller = "sh1107"\noffset = 96\nheal = false').board.panel
    assert (panel.first_column, panel.heal) == (96, False)
    assert load("panel.offset = 0", "waveshare-hat").board.panel.first_column == 0


def test_changing_the_bus_brings_its_usual_wiring(load):
    assert load('panel.bus = "spi"').board.panel == PanelWiring(bus="spi", port=0, dc=24, reset=25)
    hat = load('panel.bus = "i2c"', "waveshare-hat").board.panel
    assert hat == PanelWiring("sh1106", reset=25, rotation=180)


def test_the_contacts_times_and_active_level_can_be_set(load):
    assert load("[contacts]\npress_ms = 5\nrelease_ms = '35'").board.contacts == Contacts(5, 35)
    for written, buttons in (("['Seat 1', 'OK']", {"seat1", "ok"}), ("'up'", {"up"}), ("false", set())):
        assert load(f"contacts.active_high = {written}").board.contacts.active_high == buttons
    assert len(load("contacts.active_high = true").board.contacts.active_high) == 14


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("contacts.press_ms = 0", "press_ms cannot be 0. Use a whole number from 1 to 50"),
        ("contacts.release_ms = 2.5", "release_ms cannot be 2.5"),
        ("contacts.active_high = ['seat8']", "active_high cannot be 'seat8'. Use one of up, down"),
        ("panel.bus = 'spi'\npins.ok = 3\ncontacts.active_high = true", "holds GPIO 3 high"),
        ("pins.dial = 14", "needs the pins of the encoder's A and B"),
        ("pins.dial = [14, 14]", "pins.dial lists GPIO 14 twice"),
        ("pins.dial = [14, 17]", "pins.dial and pins.up are both GPIO 17"),
        ("contacts.dial_steps = 3", "Use 4, 2 or 1"),
        ("panel.heal = 'no'", "panel.heal cannot be 'no'. Use true or false"),
        ("panel.offset = 96", "panel.offset cannot be 96. Use a whole number from 0 to 4"),
        ("usb = true", "Move it under [keys]"),
        ("keys = true", "keys is a section"),
        ("keys.usb = 1", "keys.usb cannot be 1"),
        ("keys.seat1 = 288", "unknown key 'keys.seat1'"),
        ("keys.'0079:0006'.seat8 = 288", "cannot be 'seat8'"),
        ("keys.'0079:0006'.ok = 'key768'", "ok cannot be 'key768'"),
        ("[keys.'0079:0006']\nok = 288\na = 288", "key288 for both ok and a"),
        ("pins.release_ms = 30", "Move it under [contacts]"),
    ],
)
def test_a_mistake_in_the_inputs_is_named(load, content, words):
    with pytest.raises(UserError, match=re.escape(words)):
        load(content)


def test_a_dial_and_usb_keys_can_be_added_to_any_board(load):
    assert load("pins.dial = [15, 'GPIO14']", "waveshare-hat").board.dial == (15, 14)
    taught = "[keys.'1A2C:2124']\nOK = [28, 'Key 96']\nup = 'axis1−'"
    assert load(taught).board.usb_keys is None
    assert load(f"[keys]\nUSB = true\n{taught}").board.usb_keys == {
        "1a2c:2124": {"key28": "ok", "key96": "ok", "axis1-": "up"}
    }


def test_pins_can_be_swapped_added_and_left_out(load):
    board = load("[pins]\na = 6\nb = 5\nseat1 = 13\nbuzzer = 12", "adafruit-bonnet").board
    assert (board.buttons["a"], board.has_seats, board.buzzer) == ((6,), True, 12)
    assert load("pins.buzzer = false").board.buzzer is None


@pytest.mark.parametrize(
    "variant",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        f"```toml\n{SAMPLE}```\n",
        SAMPLE.replace('= "', "= “").replace('"', "”"),
        SAMPLE.replace('= "', "= ‘").replace('"', "’"),
        SAMPLE.replace(" ", "\u00a0"),
        SAMPLE.replace("[panel]", "[Panel]").replace("ok", "OK").replace("ssd", "SSD"),
        SAMPLE.replace("rpigpio", "RPi.GPIO").replace("0x3D", '"0x3d"').replace("14", '"GPIO14"'),
    ],
    ids=range(11),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, variant):
    assert load(variant) == load(SAMPLE)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("bord = 1", ["'bord'", "Did you mean board?"]),
        ("[panel]\nadress = 60", ["'panel.adress'", "Did you mean address?"]),
        ("[pins]\nseat8 = 14", ["'pins.seat8'", "seat7"]),
        ("[pins]\nboard = 'table'", ["'pins.board'", "above the first [section]"]),
        ("rotation = 180", ["'rotation'", "under [panel]"]),
        ("[pins]\nup = 14\nUp = 15", ["pins.Up", "twice"]),
        ("pins = 3", ["[pins]"]),
        ("[[pins]]", ["[pins]"]),
        ("board = 'tabel'", ["'tabel'", "table, adafruit-bonnet, waveshare-hat"]),
        ("backend = 'wiringpi'", ["backend", "lgpio, rpigpio"]),
        ("pins.up = 22", ["pins.up and pins.down", "GPIO 22", "Free pins: 7, 8, 9, 10, 11, 14, 15, 17, 24"]),
        ("pins.up = [17, 17]", ["pins.up", "twice"]),
        ("panel.reset = 12", ["panel.reset and pins.buzzer"]),
        ("pins.a = 2", ["pins.a", "I2C", "SDA"]),
        ("pins.a = 8\npanel.bus = 'spi'", ["pins.a", "SPI", "CE0"]),
        ("pins.a = 24\npanel.bus = 'spi'", ["pins.a and panel.dc"]),
        ("panel.bus = 'spi'\npanel.port = 1", ["pins.seat3", "CE0"]),
        ("pins.a = 40", ["pins.a", "BCM", "2 to 27"]),
        ("pins.a = true", ["pins.a", "true"]),
        ("pins.a = 14.0", ["pins.a", "14.0"]),
        ("pins.a = 0x" + "f" * 5000, ["pins.a", "so large"]),
        ("pins.a = false", ["pins.a", "cannot be left out"]),
        ("panel.address = 0x78", ["panel.address", "0x3C"]),
        ("panel.controller = 'ssd1322'\npanel.bus = 'i2c'", ["SSD1322 has no I2C", "panel.bus"]),
        ("panel.controller = 'ssd1322'\npanel.address = 0x3C", ["SSD1322 has no I2C", "panel.address"]),
        ("panel.dc = 24", ["panel.dc", 'panel.bus = "spi"']),
        ("panel.rotation = 2", ["panel.rotation", "0 or 180"]),
        ("share.port = 0", ["share.port", "1 to 65535"]),
        ("share.address = 'my pi'", ["share.address", "0.0.0.0"]),
        ("\nboard = table", ["line 2", "`board = table`", '"text"']),
        ("[pins]\nup = 14\nup = 15\n", ["line 3", "only once"]),
        ("board = 'table", ["line 1"]),
        ("a = " + "[" * 5000, ["nested too deeply"]),
        ("a = " + "9" * 5000, ["not valid TOML"]),
        ("#" * (MAX_BYTES + 1), ["64 KB"]),
        (bytes(range(256)), ["not valid TOML"]),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_error_names_the_file_the_key_and_the_fix(load, content, words):
    with pytest.raises(UserError) as raised:
        load(content)
    for word in ["config.toml: ", *words]:
        assert word in str(raised.value)


def test_a_file_that_cannot_be_read_says_why(tmp_path):
    with pytest.raises(UserError, match="No such file"):
        load_config(tmp_path / "missing.toml", None)
    with pytest.raises(UserError, match="cannot be read"):
        load_config(tmp_path, None)


def test_straightening_quotes_leaves_the_text_inside_them_alone(tmp_path):
    (path := tmp_path / "deck.toml").write_text('a = “Bo’s # 1”\nb = "the “big” one"\nc = ‘Bo’s’\n', "utf-8")
    assert read_toml(path, dict) == {"a": "Bo’s # 1", "b": "the “big” one", "c": "Bo’s"}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# mine\n\nbord = 1\nboard = 'table'", 3),
        ("[panel]\nrotation = 0\n[pins]\n# ok = 99\nok = [\n 4,\n 99,\n]\na = 5", 5),
        ("[pins]\nup = 22\ndown = 17\na = 6\nbuzzer = false", 4),
        ("[panel]\ndc = 24\nbus = 'spi'\nrotation = 9", 4),
        ("board = “table”\r\n\r\n[sharing]\r\nport = 1", 3),
        ("power_off_minutes = -1", 1),
    ],
)
def test_a_mistake_is_given_with_its_line(tmp_path, text, line):
    (tmp_path / "config.toml").write_bytes(text.encode())
    with pytest.raises(UserError, match=f"config.toml: line {line}: "):
        load_config(tmp_path / "config.toml", None)
