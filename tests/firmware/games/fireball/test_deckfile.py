from collections import Counter

import pytest

from wizardtable.engine.dealt import Card
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.games.fireball.deckfile import EXAMPLE_DECK, read_deck

FIREBALLS = '[[card]]\nname = "Fireball"\ncount = 2\neffect = "fireball"\n'
GUSTS = '[[card]]\nname = "Böe"\ncount = 3\neffect = "redirect"\ndamage = -1\n'
DECK = FIREBALLS + GUSTS


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "deck.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(path)

    return read


def test_a_deck_holds_each_card_as_often_as_listed(read):
    assert Counter(read(DECK)) == {Card("Fireball", "fireball"): 2, Card("Böe", "redirect", -1): 3}


@pytest.mark.parametrize(
    "content",
    [
        GUSTS + FIREBALLS,
        DECK.replace("3", '"3"').replace("-1", '"-1"').replace('"fireball"', '"ｆｉｒｅｂａｌｌ"'),
        DECK.encode("utf-16"),
        DECK.encode("utf-8-sig"),
        DECK.replace("\n", "\r\n").encode("cp1252"),
        DECK.replace('= "', "= “").replace('"', "”"),
        DECK.replace("card", "Card").replace("count", "COUNT").replace('"redirect"', '" Redirect"'),
        DECK + '[[card]]\nname = "Lost"\ncount = 0\neffect = "cover"\n',
    ],
)
def test_other_ways_to_write_it_give_the_same_deck(read, content):
    assert read(content) == read(DECK)


def test_a_name_may_hold_joined_emoji(read):
    assert read(DECK.replace("Böe", "🧙\u200d♀️"))[-1].name == "🧙\u200d♀️"


def test_effects_may_be_written_as_printed(read):
    listed = [
        f'[[card]]\nname = "{name}"\ncount = 1\neffect = "{name}"\n'
        for name in ("TAKE COVER", "Counterspell")
    ]
    assert [card.effect for card in read(FIREBALLS + "".join(listed))] == [
        "counter",
        "cover",
        "fireball",
        "fireball",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "lists no cards"),
        (GUSTS, "no game could end"),
        (DECK.replace("count = 2", "count = 0"), "no game could end"),
        (DECK.replace("[[card]]", "[[cards]]"), 'no "cards"'),
        (FIREBALLS.replace("[[card]]", "[card]"), "double brackets"),
        ("card = [1]", "double brackets"),
        (DECK + "Damage = 2", "written in two ways"),
        (DECK + "colour = 2", 'card 2 ("Böe"): a card has no "colour"'),
        (DECK.replace("count = 3\n", ""), 'card 2 ("Böe"): count is missing'),
        (DECK.replace('"Böe"', "7"), "card 2: name must be text"),
        (DECK.replace("Böe", "\\u001b[2J"), "printable"),
        (
            DECK.replace("redirect", "heal"),
            'effect cannot be "heal"; give fireball, redirect, cover or counter',
        ),
        (DECK.replace("redirect", "cover"), "only a redirect changes the damage"),
        (DECK.replace("-1", "100"), "damage must be a whole number from -99 to 99"),
        *(
            (DECK.replace("3", bad), "count must be a whole number")
            for bad in ("-1", "2.5", "true", '"three"', "9" * 18)
        ),
        (DECK.replace("3", "999"), "over 1000 cards"),
        (DECK.replace("= 3", "3"), "line 7"),
    ],
)
def test_a_bad_deck_is_refused_with_its_cause(read, content, message):
    with pytest.raises(UserError) as refusal:
        read(content)
    assert "deck.toml: " in str(refusal.value) and message in str(refusal.value)


def test_the_example_says_whose_it_is_and_has_every_effect():
    assert "NOT the publisher's" in EXAMPLE_DECK.read_text().splitlines()[0]
    assert {card.effect for card in read_deck()} == {"fireball", "redirect", "cover", "counter"}
