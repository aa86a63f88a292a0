"""Nothing clips or overlaps. The `device` fixture checks every frame; these tests bring the worst ones up."""

import unicodedata

import pytest

from tests.firmware.samples import LONGEST
from tools import draw_digits
from tools.layout_check import layout_faults
from wizardtable.firmware.drawing.fonts import DIGITS, MISSING, NARROW_DIGITS, TEXT, TITLE
from wizardtable.firmware.drawing.scene import label
from wizardtable.firmware.drawing.sprites import ART
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.screens.dialogs import Pages
from wizardtable.firmware.ui.layout.placing import lay_out
from wizardtable.firmware.ui.layout.viewport import Viewport

MIN_HEIGHT = {2: 32, 3: 22, 4: 22, 5: 18, 6: 18, 7: 14}


def test_the_check_itself_sees_clipping_and_overlaps():
    assert layout_faults([label("Ann", 2, 5), label("Bo", 60, 58)]) == ["Ann is clipped", "Bo is clipped"]
    assert layout_faults([label("Ann", 60, 5), label("Bo", 60, 9)]) == ["Ann overlaps Bo"]


def tallest(table, text):
    return max(item.area.height for item in table.daemon.scene if item.text == text)


def visit_every_seat(table, players, then=""):
    table.press(f"right {then} " * players)


@pytest.mark.parametrize("players", range(2, 7))
def test_fireball_with_99_lives_and_the_longest_names(device, players):
    table = device(f"game fireball/players {' '.join(LONGEST[:players])}/lives 99")
    assert table.read_numbers() == [99] * players and tallest(table, "99") >= MIN_HEIGHT[players]
    for seat in range(1, players + 1):
        table.press(f"ok seat{seat} hold:up:2500 a ok b seat7 ok ok b a left b a up b b a down ok b b")
    table.press("up hold:up:3000")
    assert tallest(table, str(table.game["damage"])) >= 32
    table.press("ok ok")
    visit_every_seat(table, players)
    table.press("ok a left down")
    visit_every_seat(table, players, "down a")
    table.press("ok a right b").menu("A player leaves")
    visit_every_seat(table, players, "up")
    table.press("b seat1 hold:up:15000 a ok b ok left up up b ok wait:1000 a down b ok a left ok ok")
    assert not table.faults


@pytest.mark.parametrize("players", range(2, 7))
def test_a_lit_hint_clears_every_pointer(device, players):
    table = device(f"game fireball/players {' '.join(LONGEST[:players])}/lives 99")
    for seat in range(1, players + 1):
        assert "▶ ▲ fireball" in table.press(f"seat{seat} ok ok").texts and not table.faults


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("minutes", [15, 180])
def test_war_with_the_longest_names(device, players, minutes):
    table = device(f"game war/players {' '.join(LONGEST[:players])}/minutes {minutes}/deck 60")
    assert table.read_numbers() == [60 // players] * players
    assert tallest(table, str(60 // players)) >= MIN_HEIGHT[players]
    visit_every_seat(table, players, "ok up b")
    table.press("a left")
    visit_every_seat(table, players, "down ok")
    table.press("b b choose:Menu choose:Recount")
    visit_every_seat(table, players, "hold:up:7000 ok")
    table.press("b")
    slap_all = " wait:50 ".join(f"seat{seat + 1}" for seat in range(players))
    while table.game["phase"] != "rps":
        table.press(f"{slap_all} wait:7000")
    visit_every_seat(table, players, "wait:1000")
    table.press("ok wait:1000 choose:Menu choose:'Log of rounds'")
    assert table.game["phase"] == "over" and not table.faults


@pytest.mark.parametrize("players", range(2, 8))
def test_a_win_shared_by_everyone_names_them_all(device, players):
    names = " ".join(LONGEST[:players])
    assert "share the win!" in device(f"game war/players {names}/winner {names}").says


@pytest.mark.parametrize("panel", ["ssd1322", "sh1107"])
@pytest.mark.parametrize("players", range(2, 8))
def test_every_pointer_finds_room_on_larger_panels(device, players, panel):
    names = " ".join(LONGEST[:players])
    table = device(f"game war/players {names}/minutes 180", panel=panel)
    visit_every_seat(table, players, "ok up b")
    if players < 7:
        table.begin(f"game fireball/players {names}/lives 99/fireball/raise 87")
        visit_every_seat(table, players, "ok ok b")
        table.press("hold:up:2000 ok up")
    assert not table.faults


@pytest.mark.parametrize("game", GAMES.values())
def test_every_page_of_help_fits(game):
    for page in game.help_pages:
        scene = lay_out(Pages("", [page]).view(), ("Ⓑ",), Viewport((128, 64)))
        assert not layout_faults(scene) and not any("…" in item.text for item in scene), page


def test_nobody_is_labelled_with_a_lone_a_or_b(device):
    table = device("game fireball/players A b/fireball A/hit")
    assert {"Nova A", "Luna b", "Nova A draws 2"} <= set(table.texts)


def test_a_name_that_the_font_lacks_is_led_by_the_seats_own(device):
    assert "Nova 明 wins!" in device("game fireball/players 明 Bo/leave Bo").texts


def test_a_title_keeps_the_square_corners_of_a_d():
    assert TITLE.glyph("D").bits & 1 and not TITLE.glyph("O").bits & 1


def test_accented_latin_letters_are_drawn_and_others_fall_back_to_a_box():
    for letter in "àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăąćčďēėęěğīįľńňōőřśşšťūůűźżžșțÀÉÑÖÜŠŽ":
        plain = unicodedata.normalize("NFD", letter)[0]
        assert TEXT.glyph(letter) not in (TEXT.glyph(plain), TEXT.glyph(MISSING)), letter
    assert TEXT.glyph("李") == TEXT.glyph("🦄") == TEXT.glyph(MISSING)


# The main exemplar characters of CLDR 41.
ALPHABETS = {
    "Serbian": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "Serbian in Latin letters": "abcčćdđefghijklmnoprsštuvzž",
    "Macedonian": "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
    "Ukrainian": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюяʼ",
    "Kazakh": "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя",
    "Azerbaijani": "abcçdeəfgğhxıiİjkqlmnoöprsştuüvyz",
    "Maltese": "aàbċdeèfġghħiìjklmnoòpqrstuùvwxżz",
}


@pytest.mark.parametrize("language", ALPHABETS)
def test_each_letter_of_these_alphabets_has_a_shape_of_its_own(language):
    for letters in (set(ALPHABETS[language]), set(ALPHABETS[language].upper())):
        shapes = set(map(TEXT.glyph, letters))
        assert len(shapes) == len(letters) and TEXT.glyph(MISSING) not in shapes


@pytest.mark.parametrize("name", ["Zoë\ufe0f", "Zo\u200dë", "Z\ufe0eoë"])
def test_what_is_invisible_in_a_name_draws_nothing(name):
    assert TEXT.sprite(name) == TEXT.sprite("Zoë") and TITLE.width(name) == TITLE.width("Zoë")


@pytest.mark.parametrize("capital", "ÍÄÜÖÉÁÓÚÑÇŠŽÅ")
def test_a_capital_with_an_accent_is_taller_than_a_small_letter(capital):
    def row(letter, y):
        glyph = TEXT.glyph(letter)
        return glyph.bits >> 256 * (y - glyph.top) & 255 if y >= glyph.top else 0

    # Small letters begin at row 2. The capital's own first row is above that.
    plain = unicodedata.normalize("NFD", capital)[0]
    assert not row("o", 1) and row(plain, 0) in (row(capital, 0), row(capital, 1))


def test_any_character_has_a_glyph_within_its_line():
    for code in [*range(0x20, 0x2E00), *range(0xFB00, 0xFFF0), 0x1D400, 0x1F600]:
        glyph = TEXT.glyph(chr(code))
        assert glyph.top >= -1 and glyph.top + glyph.height <= 8, hex(code)


def test_the_digit_art_is_what_the_pen_draws_and_fills_its_height():
    for name, drawn in draw_digits.art_files():
        with open(f"{ART}/{name}", encoding="utf-8") as file:
            saved = file.read()
        # Versions of Pillow differ by a few edge pixels.
        assert sum(one != other for one, other in zip(saved, drawn, strict=True)) < len(saved) / 200, name
    for height, font in (*DIGITS.items(), *NARROW_DIGITS.items()):
        assert {font.glyph(digit).height for digit in "0123456789"} == {height}
