import pytest


def players(table):
    return [(one["name"], one.get("lives", one.get("cards"))) for one in table.game["players"]]


def test_ok_alone_starts_a_game_with_wizard_names(device):
    table = device().press("b b")
    assert "Fireball" in table.texts and not table.daemon.match
    assert players(table.start()) == [("Nova", 20), ("Luna", 20)]


def test_players_lives_and_a_handicap(device):
    table = device().press("ok hold:up:3000 down ok")
    assert "Your life counters start at?" in table.texts
    table.press("down down seat2 up up up left left down").start()
    assert table.read_numbers() == [17, 20, 17, 17, 17]


def test_the_first_player_is_named_on_screen_only(device):
    table = device().press("ok up ok ok ok seat2 right ok")
    assert "Kit goes first" in table.restart().texts
    assert table.stored.record() == "game fireball\nplayers Nova Luna Kit\nlives 20\n"


def test_a_name_can_be_spelled_and_is_remembered(device):
    table = device().press("a left right ok ok")
    table.press("up right right right right right ok ok b")  # Z, and a second one erased
    table.press("up left ok")  # o
    table.press("up left left left left left ok down right right ok a")  # the accents, then ë
    assert "Zoë" in table.texts
    table.restart().press("a left ok").choose("Zoë").press("b").start()
    assert players(table) == [("Zoë", 20), ("Nova", 20)]


@pytest.mark.parametrize(("board", "mode"), [("table", "count"), ("adafruit-bonnet", "clock")])
def test_war_offers_15_minutes_and_the_way_that_suits_the_board(device, board, mode):
    table = device(board=board).press("right ok up ok ok ok ok")
    assert "Take out the Jesters. 18 each, put 2 away." in table.texts
    assert table.start().stored.setup.options == {"deck": 56, "minutes": 15, "mode": mode}


def test_each_game_remembers_its_own_answers(device):
    table = device().press("right ok turn:5 ok up ok up ok hold:down:4000").start()
    assert table.stored.setup.options == {"deck": 60, "minutes": 0, "mode": "clock"}
    table.menu("New game").press("left ok ok up").start()
    assert table.scores == [21] * 6
    table.restart().menu("New game").press("right").start()
    assert table.stored.setup.options == {"deck": 60, "minutes": 0, "mode": "clock"}


def test_backing_out_of_a_new_game_keeps_the_old_one(device):
    table = device("game fireball/players Ann Bo/fireball Bo").menu("New game").press("right ok up b b")
    assert "20→19♥" in table.texts


def test_a_seat_added_later_never_shares_a_name(device):
    table = device("game fireball/players kit Fizz").menu("New game").press("ok up up").start()
    assert [name for name, _ in players(table)] == ["kit", "Fizz", "Nova", "Luna"]


def test_the_menu_is_there_before_any_game(device):
    table = device()
    rows = [one.label for one in table.press("a down").daemon.taps.offered() if one.place == "row"]
    assert rows == [
        "How to play",
        "Wins from 0",
        "Settings",
        "History",
        "Share",
        "Names",
        "People",
        "Power off",
    ]


@pytest.mark.parametrize(("steps", "aim"), [("", "The last wizard alive wins"), ("right", "Win battles")])
def test_the_first_page_offers_how_to_play_which_begins_with_the_aim(device, steps, aim):
    table = device().press(steps)
    assert "A help" in table.says and "How to play" in table.press("a").texts
    assert table.press("up").texts[0] == "The aim" and aim in table.says and "OK" not in table.says


def test_fireball_asks_only_who_plays_and_their_lives(device):
    assert device().press("ok seat2 seat4 ok ok ok ok").scores == [20, 20]


def test_each_row_of_the_menu_has_a_picture_of_its_own(device):
    table, rows, pictures = device("game war/players Ann Bo").press("a down"), set(), set()
    for _ in range(20):
        chosen = next(item for item in table.daemon.scene if item.text.startswith("▶ "))
        left_of_it = (0, chosen.area.y, chosen.area.x, chosen.area.y + chosen.area.height)
        rows.add(chosen.text)
        pictures.add(table.panel.crop(left_of_it).tobytes())
        table.press("down")
    assert "▶ End this game" in rows and len(pictures) == len(rows)
    table.choose("History").press("up")
    chosen = next(item for item in table.daemon.scene if item.text == "▶ Clear history")
    assert table.panel.crop((0, chosen.area.y, chosen.area.x, chosen.area.bottom)).tobytes() not in pictures
