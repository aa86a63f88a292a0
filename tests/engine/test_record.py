import unicodedata
from itertools import permutations

import pytest

from tests.engine.cost import cost
from wizardtable.engine import RecordError, replay

CLEAN = """game fireball
players Zoë "Mary Jo" D'Arcy
lives 20 25 20
fireball "Mary Jo"
raise 3
redirect Zoë -1
hit D'Arcy
"""


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("-", "–").encode("cp1252"),
        "\ufeff" + CLEAN,
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace('"Mary Jo"', "“Mary Jo”"),
        CLEAN.replace('"Mary Jo"', "‘Mary Jo’"),
        CLEAN.replace(" ", " \u00a0\t\u200b"),
        CLEAN.replace("\n", '  # a comment with a "\n\n'),
        CLEAN.replace("-1", "− 1").replace("raise 3", "RAISE=+3"),
        CLEAN.replace("hit D'Arcy", "Hit: d’ARCY").replace("game ", "Game : "),
        CLEAN.replace(" ", ";").replace("Mary;Jo", "Mary Jo").replace("\n", ";;\n"),
        CLEAN.replace('Zoë "Mary Jo" D', 'Zoë, "Mary Jo", D'),
        'Game night\nA 12" pizza\nlives are cheap\nplayers\n' + CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("20 25 20", "20，25、20"),
    ],
)
def test_a_record_as_people_type_it_reads_like_the_clean_one(typed):
    assert replay(typed).as_json() == replay(CLEAN).as_json()
    assert [player["lives"] for player in replay(typed).as_json()["players"]] == [20, 25, 17]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_odd_names_in_a_short_record_keep_their_letters(encoding):
    for names in permutations(["Zoë", "Ÿ", "É", "ÀÉÎÕÜ", "Ñu", "Œil", "°", "O’Neil"], 2):
        record = f"# encoding: latin-1\ngame war\nplayers {' '.join(names)}\n".encode(encoding)
        assert tuple(player["name"] for player in replay(record).as_json()["players"]) == names


@pytest.mark.parametrize(
    ("record", "line", "cause"),
    [
        ("", 1, "no line starts a game"),
        ("title\ngame poker", 2, "names no game"),
        ("lives 5\ngame fireball\nplayers A B", 1, "above the game line"),
        ("game fireball", 1, "players Ann Bo"),
        ("game fireball\n\nfireball", 3, "before any players"),
        ("game fireball\nplayers Mary Jo, Bo", 2, 'quotes: "Mary Jo"'),
        ("game fireball\nplayers 'Mary Jo' Bo", 2, "double quotes"),
        ('game fireball\nplayers "Mary Jo Bo', 2, "unpaired"),
        ("game fireball\nplayers Ann", 2, "2 to 6 players"),
        ("game fireball\nplayers Ann ANN", 2, "two players are called"),
        ('game fireball\nplayers Ann ""', 2, "1 to 24"),
        ("game fireball\nplayers Ann " + "o" * 25, 2, "1 to 24"),
        ("game fireball\nplayers Ann B\x1bo", 2, "unreadable"),
        ("game fireball\nlives 1 2 3\nplayers A B", 2, "one for each of 2"),
        ("game fireball\nplayers A B\nlives 100", 3, "1 to 99"),
        ("game fireball\nplayers A B\nlives 2.5", 3, "not a whole number"),
        ("game fireball\nplayers A B\nlives " + "9" * 5000, 3, "too large"),
        ("game fireball\nplayers A B\nlives 2\nlives 3", 4, "line 3"),
        ("game fireball\nplayers A B\nfireball\nlives 3", 4, "set-up line"),
        ("game fireball\nplayers A B\ngame war", 3, "one game"),
        ("game fireball\nplayers A B\ndeck 52", 3, "not a move in Fireball"),
        ("game fireball\nplayers A B\nfireball C", 3, "name A or B"),
        ("game fireball\nplayers A B\nfireball A B", 3, "one word too many"),
        ('game fireball\nplayers "Mary Jo" B\nfireball Mary Jo', 3, "needs quotes"),
        ("game war\nplayers A B\nmode fast", 3, "count or clock"),
        ("game war\nplayers A B\ncards 1 2", 3, "not a card"),
        ("game war\nplayers A B".encode("utf-16-le"), 1, "save it as UTF-8"),
        (b"game war\nplayers A\x81 B", 1, "not UTF-8, UTF-16 or Windows-1252"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_bad_line_is_named_with_its_cause(record, line, cause):
    with pytest.raises(RecordError) as refusal:
        replay(record)
    assert (refusal.value.line, cause in refusal.value.reason) == (line, True), refusal.value


def test_the_size_limit_is_exact():
    padded = CLEAN.encode().ljust(4 * 1024 * 1024)
    assert replay(padded).as_json() == replay(CLEAN).as_json()
    with pytest.raises(RecordError, match=r"line 1: .*4 MiB"):
        replay(padded + b" ")


def test_names_may_look_like_anything_else():
    match = replay('game fireball\nplayers 7 undo C# "#1" "-" Işık\nfireball 7\nredirect - 2\nhit IŞIK')
    assert [player["name"] for player in match.as_json()["players"]] == ["7", "undo", "C#", "#1", "-", "Işık"]
    assert match.as_json()["players"][5]["lives"] == 17


def test_replay_grows_linearly_even_when_one_long_flight_is_undone_again_and_again():
    def record(size):
        return CLEAN + "fireball\n" + "raise 1\nraise -1\n" * size + "undo\nredo\n" * size

    for small, large in zip(cost(record(500)), cost(record(4000)), strict=True):
        assert large < 10 * small
