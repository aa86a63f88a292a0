"""Every screen of the device, as the record and the presses that lead to it."""

from typing import NamedTuple


class Shot(NamedTuple):
    """In `record`, a slash stands for a new line. `steps` are those of `press`, quoted as in a shell."""

    title: str
    record: str
    steps: str = ""
    board: str = "table"


NAMES = ("Ann", "Bo", "Zoë", "Dev", "Eli", "Flo", "Gus")


def fireball(players: int, rest: str = "") -> str:
    return f"game fireball/players {' '.join(NAMES[:players])}/{rest}"


def war(players: int, rest: str = "") -> str:
    return f"game war/players {' '.join(NAMES[:players])}/minutes 15/{rest}"


def counter(players: int, rest: str = "") -> str:
    return f"game counter/players {' '.join(NAMES[:players])}/{rest}"


def menu(row: str) -> str:
    return f"choose:Menu choose:'{row}' "


FLIGHT = fireball(4, "lives 17 12 20 4/fireball Bo/raise 6")
ROUNDS = fireball(3, "fireball Bo/raise 3/hit/overcharge Ann/raise 3/cover/fireball Zoë/counter/life Bo 2")
WON = fireball(2, "lives 5/overcharge Bo/hit")
TOO_LATE = fireball(3, "lives 5/overcharge Ann/hit/blast 0")
NAMING = "ok up ok ok ok a left "
CLOCK = war(3, "mode clock")
# Ba has won, and Nova takes their chair. Then Nova is renamed Ba.
BA_WON = WON.replace("Ann", "Ba")
JOINING = "ok a left ok ok up ok b ok " + menu("People") + "ok ok right ok left ok a"
TWOS = "a left up right down right up ok"

SETUP = (
    Shot("Choose a game", ""),
    Shot("The other game", "", "right"),
    Shot("Help before the first game", "", "a"),
    Shot("Players", "", "ok up up"),
    Shot("Lives", "", "ok up up ok"),
    Shot("A handicap", "", "ok up up ok right right up up up"),
    Shot("Lives, with handicaps", "", "ok up up ok right up left"),
    Shot("Ready for Fireball", "", "ok up up ok ok ok"),
    Shot("Changing the set-up", "", "ok up up ok ok ok a"),
    Shot("Names", "", NAMING + "right"),
    Shot("Choosing a name", "", NAMING + "ok"),
    Shot("Spelling a name", "", NAMING + "ok ok right ok down right right right ok"),
    Shot("Somebody else, or a new name?", WON, "ok a left ok"),
    Shot("Accents", "", NAMING + "ok ok left ok right"),
    Shot("Ways to play War", "", "right ok ok"),
    Shot("The deck", "", "right ok ok ok"),
    Shot("The time limit", "", "right ok ok ok ok"),
    Shot("No time limit", "", "right ok ok ok ok hold:down:3000"),
    Shot("How to deal", "", "right ok up ok ok ok ok"),
)
FIREBALL = (
    Shot("Who goes first", fireball(3)),
    Shot("Calm", fireball(4, "lives 17 12 20 4/life Bo 1"), "wait:15000"),
    Shot("A hit, two players", fireball(2, "lives 17 16/fireball Bo/raise 6/hit")),
    Shot("No target yet, six players", fireball(6, "lives 17 9 20 1 12 4/leave Dev"), "up up up"),
    Shot("In flight", FLIGHT),
    Shot("It would kill", fireball(5, "lives 17 9 20 11 12/fireball Dev/raise 11")),
    Shot("The cross in flight", FLIGHT, "a"),
    Shot("Cover would save Dev", FLIGHT, "seat4 a"),
    Shot("Countered", FLIGHT, "a up"),
    Shot("Who got hit?", fireball(3), "up up ok"),
    Shot("Somebody is picked", fireball(3), "up ok right"),
    Shot("The cross when calm", fireball(3), "a"),
    Shot("Fix lives", fireball(3), "a left right up up"),
    Shot("A blast", fireball(6, "lives 17 9 20 1 12 2/fireball Dev/hit"), "up up"),
    Shot("A blast, four players", FLIGHT, "seat4 ok up"),
    Shot("Undo", FLIGHT, "ok b"),
    Shot("A press that cannot apply", FLIGHT, "ok ok"),
    Shot("The winner", WON),
    Shot(
        "Wins so far",
        fireball(4, "leave Dev/leave Ann/leave Zoë"),
        "ok ok " + (menu("A player leaves") + "ok ") * 3 + "wait:2000",
    ),
    Shot("A draw", fireball(3, "lives 2/overcharge Ann/hit/blast 2")),
)
WAR = (
    Shot("Counting cards", war(4)),
    Shot("A battle won", war(2), "seat2"),
    Shot("Seven players, one out", war(7, "count 9 8 12 1 7 10 9"), "seat3 wait:2000"),
    Shot("A tie", war(4), "seat2 wait:200 seat4"),
    Shot("Was it a tie?", war(4), "seat2 wait:1500 seat4"),
    Shot("Time is up in a tie", war(3, "tie Ann Bo").replace("15", "1"), "right wait:62000"),
    Shot("Exactly three cards", war(3, "count 30 4 20/tie Ann Bo")),
    Shot("A card that stands", war(3, "count 3 1 50/tie Ann Bo")),
    Shot("Short of cards", war(3, "count 30 3 21/tie Ann Bo")),
    Shot("Rock, paper, scissors", war(3, "count 1 1 52/tie Ann Bo")),
    Shot("The count", war(3, "count 1 1 52/tie Ann Bo"), "wait:3000"),
    Shot("The cross while counting", war(3), "a"),
    Shot("Who tied?", war(5), "a up seat2 seat4"),
    Shot("The referee", war(4), "a left up right down right hold:up:2100"),
    Shot("Its verdict", war(3), TWOS),
    Shot("A recount", war(3), "choose:Menu choose:Recount down down"),
    Shot("A break for dinner", war(3, "win Bo"), "wait:70000"),
    Shot("Time is up, counting", war(3, "win Bo").replace("15", "1"), "right wait:60000"),
    Shot("Clock only", CLOCK, "wait:198000", "adafruit-bonnet"),
    Shot("One minute left", CLOCK, "wait:841000"),
    Shot("Time is up", CLOCK, "wait:900000"),
    Shot("Who won?", CLOCK, "a up up"),
    Shot("The last battle", war(3).replace("15", "1"), "right wait:60000 a up"),
    Shot("After the last battle", war(3).replace("15", "1"), "right wait:60000 seat2 wait:2000"),
    Shot("Ending early", war(3, "win Bo"), "choose:Menu choose:'End this game'"),
    Shot("A shared win", CLOCK, "a up seat1 seat3 ok wait:2000"),
)
HUNDREDS = counter(7, "lives 153 99 999 8 66 98 400/life Dev 1")
COUNTER = (
    Shot("The life counter", "", "right right"),
    Shot("Its lives", "", "right right ok ok hold:up:14000"),
    Shot("Counting lives", counter(4, "lives 17 12 20 4")),
    Shot("A change", counter(2, "lives 153 20"), "right down down down"),
    Shot("Seven players, three digits", HUNDREDS, "seat2 hold:up:2300"),
    Shot("The counter's cross", counter(3), "a"),
    Shot("A die", counter(3), "a up"),
    Shot("A player at random", counter(3), "a left"),
    Shot("A change, with chairs", counter(4, "chairs 1 3 5 7/lives 153 20 40 7"), "seat3 down down down"),
    Shot("Seven chairs, three digits", HUNDREDS.replace("/lives", "/chairs 1 2 3 4 5 6 7/lives"), "seat5"),
    Shot("A die, with chairs", counter(2, "chairs 1 4/lives 120 8"), "a up"),
    Shot("The counter's log", counter(3), "down down down seat2 up a right"),
)
FIVE = fireball(5, "chairs 1 3 4 5 7/lives 17 9 20 16 6")
SIX = fireball(6, "chairs 1 2 3 5 6 7/lives 17 9 20 16 3 6/fireball Eli/raise 2/hit/blast 0")
SEVEN = war(7, "chairs 1 2 3 4 5 6 7")
SEATED = "ok seat1 seat3 seat4 ok ok ok "
ROUND = (
    Shot("A roll call", "", "ok seat1 seat3 seat4"),
    Shot("One slap alone", FIVE, menu("New game") + "ok seat2"),
    Shot("Ready, with chairs", "", SEATED + "seat4"),
    Shot("Seats", "", SEATED + "a right seat3"),
    Shot("Two, face to face", fireball(2, "chairs 2 6/lives 9 16"), "seat6 up up"),
    Shot("The start", FIVE),
    Shot("Five, and a 7 at Bo", FIVE, "seat3 hold:up:1300"),
    Shot("Hints, after a pause", FIVE, "seat3 hold:up:1300 wait:4000"),
    Shot("It would kill Eli", FIVE, "seat7 hold:up:1500"),
    Shot("Bo draws 2", FIVE, "seat3 up up ok wait:2000"),
    Shot("Six, one of them dead", SIX, "seat5 up up up"),
    Shot("Undo, with chairs", FIVE, "seat3 up up ok b"),
    Shot("Rewind, with chairs", FIVE, "seat3 up up ok " + menu("Rewind") + "up"),
    Shot("Two drew a FIREBALL", FIVE, "seat7 hold:up:1500 ok wait:2000 seat1 seat5"),
    Shot("Seven at War", SEVEN, "seat4"),
    Shot("A tie of two", SEVEN, "seat2 wait:100 seat5"),
    Shot("The referee, with chairs", war(4, "chairs 1 3 4 6"), "a left up right down"),
)
MOMENTS = (
    Shot("A hit on Dev", FIVE, "seat5 up up ok wait:500"),
    Shot("Cover", FIVE, "seat4 hold:up:1300 a left wait:500"),
    Shot("A counterspell", FIVE, "seat3 up a up wait:500"),
    Shot("A hit, seen from chair 2", SIX, "seat2 up up ok wait:500"),
    Shot("A hit, upright", FLIGHT, "ok wait:400"),
    Shot("A death", FIVE, "seat3 hold:up:2000 ok wait:500"),
    Shot("The blast's question", FIVE, "seat3 hold:up:2000 ok wait:2000"),
    Shot("Two die at once", fireball(5, "lives 1 1 1 9 9/fireball Ann/hit"), "up ok wait:500"),
    Shot("Out of cards", war(3, "count 30 1 20"), "seat1 wait:500"),
    Shot("A win, seen from chair 6", fireball(2, "chairs 2 6/lives 1 5"), "seat2 ok wait:2500"),
    Shot("A win for three", CLOCK, "a up seat1 seat2 seat3 ok wait:500"),
    Shot("Countered, with no target", FIVE, "up a up wait:500"),
)
MENUS = (
    Shot("Welcome back", FIVE, "seat3 up up ok restart"),
    Shot("Welcome back to War", war(3, "win Bo"), "restart"),
    Shot("The menu", ROUNDS, "a down"),
    Shot("More of the menu", ROUNDS, "a down up"),
    Shot("Rewind", ROUNDS, menu("Rewind")),
    Shot("The log", ROUNDS, "a right"),
    Shot("Mending a round", ROUNDS, "a right down down down ok right"),
    Shot("How it landed", ROUNDS, "a right down down down ok a"),
    Shot("Too late to mend", TOO_LATE, "a right down ok down ok"),
    Shot("Bedtime", ROUNDS, "choose:Menu choose:'End this game'"),
    Shot("Ending before play", fireball(3), "choose:Menu choose:'End this game'"),
    Shot("Nobody played", fireball(3), "choose:Menu choose:'End this game' ok"),
    Shot("The log in War", war(3, "win Bo/tie Ann Zoë/win Ann/count 20 20 14"), menu("Log of rounds")),
    Shot("A player leaves", ROUNDS, menu("A player leaves") + "right"),
    Shot("How to play", ROUNDS, menu("How to play")),
    Shot("How to play in War", war(2), menu("How to play") + "right right"),
    Shot("Settings", ROUNDS, menu("Settings") + "down"),
    Shot("Button test", ROUNDS, menu("Settings") + "choose:'Button test' up ok seat1 seat2"),
    Shot("About", ROUNDS, menu("Settings") + "choose:About"),
    Shot("Language", ROUNDS, menu("Settings") + "up"),
    Shot("The fourth undo", ROUNDS, "b b b b"),
    Shot("History", WON, menu("History")),
    Shot("Recent games", WON, "ok ok " + menu("History") + "ok"),
    Shot("An old game", WON, "ok ok " + menu("History") + "ok down ok"),
    Shot("Going on with a game", WON, "ok ok " + menu("History") + "ok down ok ok"),
    Shot("Deleting a game", WON, "ok ok " + menu("History") + "ok down ok a"),
    Shot("The hall of fame", WON, menu("History") + "down ok"),
    Shot("The biggest fireball", WON, menu("History") + "down ok right"),
    Shot("Clearing the history", WON, menu("History") + "up ok"),
    Shot("People", WON, menu("People")),
    Shot("One person", WON, menu("People") + "ok"),
    Shot("Joining two", BA_WON, JOINING),
    Shot("Share", ROUNDS, menu("Share")),
    Shot("Share, away from home", ROUNDS, menu("Share") + "ok"),
    Shot("Power off?", ROUNDS, "choose:Menu choose:'Power off'"),
    Shot("Powering off", ROUNDS, "choose:Menu choose:'Power off' ok"),
)
SHEETS = {
    "setup": SETUP,
    "fireball": FIREBALL,
    "war": WAR,
    "counter": COUNTER,
    "round": ROUND,
    "moments": MOMENTS,
    "menus": MENUS,
}
