"""The catalogues are whole, and every language fits every panel."""

import ast
import gettext
import re
import shlex

import pytest

from tests import made_up_language
from tests.device import PANELS
from tests.firmware.samples import LONGEST
from tests.made_up_language import CODE, template, unmarked_words
from tests.soak import in_soak
from tools import catalogues, language, misfits
from tools.draw_gallery import device as gallery_device
from tools.gallery import SHEETS
from tools.layout_check import layout_faults
from wizardtable.firmware import translation
from wizardtable.firmware.drawing.fonts import MISSING, TEXT
from wizardtable.firmware.drawing.scene import texts
from wizardtable.firmware.games.fireball.deckfile import read_deck
from wizardtable.firmware.play.lineup import DEFAULT_NAMES
from wizardtable.firmware.translation import _, languages, ngettext, set_language
from wizardtable.firmware.ui.words import list_of, ordinal, wins_in_words
from wizardtable.firmware.virtual.steps import read_steps, take_steps

TRANSLATED = sorted(path.stem for path in catalogues.po_file("").parent.glob("*.po"))


def test_the_languages_are_those_with_a_po_file():
    assert languages() == ["en", *TRANSLATED] and {"de", "es", "fr"} <= set(TRANSLATED)


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_message_is_missing_left_over_or_has_a_wrong_field(code):
    catalogue = catalogues.read(code)
    assert not list(catalogues.faults(catalogue, template())), "run: make language"
    assert len(catalogue) == len(template())


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_file_says_what_the_po_file_does(code):
    with catalogues.po_file(code).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message in list(catalogues.read(code))[1:]:
        if message.pluralizable:
            said = {compiled.ngettext(*message.id, count) for count in range(100)}
            assert said <= set(message.string), "run: make language"
        else:
            said = (
                compiled.pgettext(message.context, message.id)
                if message.context
                else compiled.gettext(message.id)
            )
            assert said == message.string, "run: make language"


def test_every_short_message_has_a_note_for_translators_and_no_note_is_left_over():
    messages = [message for message in template() if message.id]
    short = [one for one in messages if len(catalogues.forms(one.id)[0].split()) <= 3]
    assert len(short) > 400 and not [one.id for one in short if not one.auto_comments]
    assert not catalogues.read_notes().keys() - set(map(catalogues.note_key, messages))


def test_every_message_in_a_script_and_every_card_of_the_demo_is_extracted():
    scripts = "".join(path.read_text("utf-8") for path in catalogues.SOURCE.rglob("*.js"))
    messages = re.findall(r'\b(?:_|N_|ngettext)\("([^"]+)"', scripts)
    assert len(messages) > 80
    assert not [text for text in (*messages, *(card.name for card in read_deck())) if text not in template()]


def test_no_variable_hides_the_function_that_translates():
    for path in catalogues.SOURCE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        bound = [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
        bound += [node.arg for node in nodes if isinstance(node, ast.arg)]
        assert "_" not in bound or not any(
            isinstance(node, ast.alias) and node.name == "_" for node in nodes
        ), path


@pytest.mark.parametrize("code", languages())
@in_soak
def test_nothing_clips_overlaps_is_cut_short_or_draws_as_a_box(code):
    assert misfits.misfits(code, template()) == []


@pytest.mark.parametrize("sheet", SHEETS)
@in_soak
def test_with_the_longest_names_nothing_overlaps_and_the_numbers_keep_their_heights(sheet):
    for shot in map(misfits.with_chairs, SHEETS[sheet]):
        record = re.sub(
            "|".join(DEFAULT_NAMES), lambda name: LONGEST[DEFAULT_NAMES.index(name[0])], shot.record
        )
        with gallery_device(shot._replace(record=record)) as virtual:
            take_steps(virtual, read_steps(shlex.split(shot.steps), virtual.board.board))
            for viewport in misfits.VIEWPORTS:
                numbers = set()
                for code in languages():
                    set_language(code)
                    scene = virtual.daemon.navigator.scene(viewport)
                    numbers.add(tuple(item.number_info for item in scene if item.number_info))
                    assert not layout_faults(scene, viewport.size), (shot.title, code)
                assert len(numbers) == 1, shot.title


def test_every_word_on_the_panel_is_a_message(own_languages, monkeypatch, long_run):
    if not long_run:
        monkeypatch.setattr(misfits, "VIEWPORTS", misfits.VIEWPORTS[:2])
    made_up_language.write()
    said = {text for title, viewport, scene in misfits.scenes(CODE, template()) for text in texts(scene)}
    assert len(said) > 500
    # A name as it is typed, a link, and the Wi-Fi's name.
    typed = [text for text in said if re.fullmatch(r"\w*_|▶ \w|HTTP://.*|Wizard \d+", text)]
    assert not {text for text in said.difference(typed) if unmarked_words(text.replace("SEAT1", ""))}


def test_one_command_starts_a_language_and_lists_what_is_wrong_with_it(own_languages, monkeypatch, capsys):
    monkeypatch.setattr(language, "GALLERIES", own_languages / "galleries")
    monkeypatch.setattr(language, "SHEETS", {"war": SHEETS["war"][:2]})
    monkeypatch.setattr(misfits, "SHOTS", SHEETS["menus"][2:4])
    catalogues.update("it", template())
    text = catalogues.po_file("it").read_text("utf-8")
    for english, italian in {
        "Menu": "Lista ☃",
        "New game": "Cominciamo subito una nuova partita",
        "{name} leaves": "{nome} esce",
    }.items():
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{italian}"')
    catalogues.po_file("it").write_text(text, "utf-8")

    assert not language.check("it", template())
    listed = capsys.readouterr().out
    assert "'Settings' is not translated" in listed and "☃ draws as a box" in listed
    assert "'{name} leaves' needs the fields ['{name}'], and has ['{nome}']" in listed
    assert re.search("Cominciamo.*… is cut short", listed)
    assert len(list((own_languages / "galleries/it").glob("war-*.png"))) == 3
    set_language("it")
    assert (_("Menu"), _("Settings"), _("{name} leaves", name="Bo")) == ("Lista ☃", "Settings", "Bo leaves")
    assert ngettext("{count} win", "{count} wins", 2) == "2 wins" and "it" in translation.languages()


@pytest.mark.parametrize(
    ("code", "wins", "places", "names"),
    [
        ("en", "0 wins, 1 win, 2 wins", "1st 2nd", "Ann, Bo and Inés"),
        ("de", "0 Siege, 1 Sieg, 2 Siege", "1. 2.", "Ann, Bo und Inés"),
        ("fr", "0 victoire, 1 victoire, 2 victoires", "1er 2e", "Ann, Bo et Inés"),
        ("es", "0 victorias, 1 victoria, 2 victorias", "1.º 2.º", "Ann, Bo e Inés"),
    ],
)
def test_plurals_ordinals_and_lists(code, wins, places, names):
    set_language(code)
    assert ", ".join(map(wins_in_words, range(3))) == wins
    assert f"{ordinal(1)} {ordinal(2)}" == places and list_of(["Ann", "Bo", "Inés"]) == names


def test_the_font_has_their_punctuation_and_never_breaks_before_a_french_mark():
    assert len({TEXT.glyph(letter) for letter in f"¿¡«»?!{MISSING}"}) == 7
    assert TEXT.width("a") < TEXT.width("a\u202f") < TEXT.width("a ")
    assert TEXT.wrap("Tu as fini\u202f?", TEXT.width("Tu as fini")) == ["Tu as", "fini\u202f?"]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("code", languages())
def test_the_log_of_a_big_fireball_shows_the_lives_left(device, code, panel):
    name = max(DEFAULT_NAMES, key=TEXT.width)
    rounds = "".join(f"/fireball {name}/raise 19/{end}" for end in ("hit", "cover", "accept", "counter"))
    table = device(f"game fireball/players {name} Bo/lives 99{rounds}", panel=panel, language=code)
    rows = table.press("a right").texts[1:5]
    assert [re.findall(r"→ \D*(\d*)", row) for row in rows] == [["44"], ["44"], ["64"], ["79"]], rows
    assert not misfits.cut_short(table.daemon.scene)
