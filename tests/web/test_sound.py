"""What the scoreboard plays and says, through stand-ins for the browser's speech and sound."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.device import played, until
from tests.web.phone import type_name
from wizardtable.engine import Match
from wizardtable.firmware.bots.game import DemoPlan
from wizardtable.firmware.games.bot_games import bot_games
from wizardtable.firmware.games.fireball import tunes
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.people import People
from wizardtable.firmware.web.share.captions import report_of

pytestmark = pytest.mark.browsers

# Speech never ends by itself here, so whatever is not cancelled stays in the queue.
STAND_INS = """
    const cloud = { name: "cloud", lang: "en-US", localService: false, default: true };
    const german = { name: "german", lang: "de-DE", localService: true };
    Object.assign(window, { said: [], queue: [], notes: [], heard: 0 });
    window.voices = [cloud, german, { name: "local", lang: "en-GB", localService: true }];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel: () => (queue.length = 0),
        speak({ text, voice }) {
            if (voice.name !== "local" || queue.push(text) > 1) throw new Error(`${voice.name}: ${queue}`);
            said.push(text);
        },
    } });
    const setValue = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (hertz, at) {
        notes.push(hertz);
        return setValue.call(this, hertz, at);
    };
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            this.addEventListener("message", event => {
                if (window.stalled) return event.stopImmediatePropagation();
                const { sentence, log } = JSON.parse(event.data);
                if (!log || this.told === `${sentence} ${log}`) return;
                this.told = `${sentence} ${log}`;
                heard++;
            });
        }
    };"""


def listen(open_page, url):
    page = open_page(url, script=STAND_INS)
    page.get_by_role("button", name="Sound is off").click()
    assert page.evaluate("said.splice(0)") == ["Sound is on."]
    return page


def said_for(page, device, line):
    heard = page.evaluate("heard")
    device.play(line)
    page.wait_for_function("last => heard > last", arg=heard)
    return page.evaluate("said.splice(0)")


FIREBALL = [
    ("overcharge Bo", ""),
    ("raise 1", ""),
    ("raise 1", ""),
    ("hit", "Bo takes 7, and has 9. Bo draws 2."),
    ("undo", "Undone."),
    ("redirect Ann", ""),
    ("cover", "Ann covers, takes 2, and has 14. Ann draws 2."),
    ("fireball", ""),
    ("counter", "Countered! Draw 2."),
    ("fireball Cy", ""),
    ("counter", "Cy counters it. Cy draws 2."),
    ("fireball Di", ""),
    ("accept", "Di takes 1, and has 2. Di draws 1."),
    ("overcharge Cy", ""),
    ("hit", "Cy is out. Blast! Everybody draws one."),
    ("blast 2", "Everybody loses 2. Di is out. Blast! Everybody draws one."),
    ("blast 1", "Everybody loses 1. Ann draws 2."),
    ("fireball Bo", ""),
    ("raise 12", ""),
    ("hit", "Bo is out. Ann wins."),
]
WAR = [
    ("win Cy", ""),
    ("tie Ann Bo", "Ann and Bo tie. 3 down, 1 up."),
    ("win Bo", "Bo takes the pot, and has 23."),
    ("count 1 2 51", ""),
    ("win Bo", "Ann has no cards."),
    ("tie Bo Cy", "Bo and Cy tie. 3 down, 1 up. Bo: 2 down, 1 up."),
    ("win Cy", "Cy takes the pot, and has 54. Bo has no cards. Cy wins."),
]


@pytest.mark.parametrize(
    ("match", "path", "script"),
    [
        (played("fireball", "Ann Bo Cy Di", lives=(16, 16, 5, 3)), "play/", FIREBALL),
        (played("war", "Ann Bo Cy"), "scoreboard/", WAR),
    ],
    ids=["fireball", "war"],
)
def test_a_whole_game_is_told(start, open_page, match, path, script):
    device = start(match=match)
    page = listen(open_page, device.url + path)
    for line, words in script:
        assert said_for(page, device, line) == ([words] if words else []), line
    assert device.record.splitlines()[-len(script) :] == [line for line, _ in script]


@pytest.mark.parametrize("game", bot_games())
def test_what_is_said_of_bots_games_agrees_with_their_json(game):
    checked = 0
    for seed in range(10):
        dealer = bot_games()[game].dealer(DemoPlan(game, seed))
        match = Match(game, dealer.setup.names, **dealer.setup.options)
        for move in dealer.play(seed).moves:
            before = {one["name"]: one for one in match.as_json()["players"]}
            match.enter(move)
            now, unit = match.as_json(), match.rules.unit
            after = {one["name"]: one for one in now["players"]}
            words = report_of(GAMES[game], match.last, People.of(match.setup)).words.replace("\u00a0", " ")
            for name, harm, left in re.findall(
                r"(\w+)(?: covers,)? takes (\d+|the pot), and has (\d+)", words
            ):
                assert int(left) == after[name][unit]
                assert harm == "the pot" or int(harm) == before[name][unit] - after[name][unit]
                checked += 1
            gone = "".join(re.findall(r"[^.!]*(?:is out|are out|no cards)", words))
            assert set(re.findall(r"[A-Z]\w+", gone)) == {
                n for n in after if after[n]["out"] > before[n]["out"]
            }
            assert re.findall(r"(\w+) wins", words) == now["winners"][: len(now["winners"]) == 1]
    assert checked > 20


def test_slaps_that_make_a_tie_are_told_as_the_tie_alone(start, open_page):
    device = start(match=played("war", "Ann Bo Cy", "tie Ann Bo"))
    page = listen(open_page, device.url + "scoreboard/")
    with device.frozen():
        for seat, words in (("seat1", "Battle 2"), ("seat2", "are tied")):
            device.press(seat, after=0.3)
            expect(page.locator("#sentence")).to_contain_text(words)
        assert page.evaluate("said") == []
    device.skip(1.1)
    until(lambda: page.evaluate("said") == ["Ann and Bo tie. 3 down, 1 up."])


def test_sound_is_on_again_after_a_reload_from_the_first_tap(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo"))
    page = listen(open_page, device.url + "scoreboard/")
    page.get_by_role("link", name="Table view").click()
    page.go_back()
    page.reload()
    expect(page.get_by_role("button", name="Sound is on")).to_be_visible()
    page.locator("#sentence").click()
    assert said_for(page, device, "hit")[-1] == "Bo takes 1, and has 19. Bo draws 2."
    assert page.evaluate("notes") == [hertz for hertz, _ in tunes.HIT]


@pytest.mark.parametrize(
    ("locale", "language", "voices", "best"),
    [
        ("fr-FR", "fr", "fr_CA fr_FR", "fr_FR"),
        ("fr-CA", "fr", "fr_FR fr_CA", "fr_CA"),
        ("en-US", "fr", "fr-CA fr-FR", "fr-FR"),
        ("en-US", "es", "est-EST-f00 spa-MEX-f00 spa-ESP-f00", "spa-ESP-f00"),
        ("en-US", "de", "x und-x de-AT", "de-AT"),
        ("en-US", "en", "en-US:Albert en-US:Bahh en-GB", "en-GB"),
        ("es-ES", "es", "est-EST-f00", None),
    ],
)
def test_the_voice_is_of_the_language_and_the_nearest_region(
    start, open_page, locale, language, voices, best
):
    page = open_page(start().url + "scoreboard/", {"locale": locale})
    listed = [
        dict(zip(("lang", "name"), [*voice.split(":"), "Pat"], strict=False)) for voice in voices.split()
    ]
    choose = "async (given) => (await import('./voices.js')).bestVoice(...given)?.lang"
    assert (
        page.evaluate(choose, [[one | {"localService": True, "default": True} for one in listed], language])
        == best
    )


def test_the_clock_and_the_start_are_told_once(start, open_page):
    device = start(match=played("war", "Ann Bo", minutes=2, mode="clock"))
    page = listen(open_page, device.url + "scoreboard/")
    for seconds, clock in ((65, "0:5"), (20, "0:3"), (60, "0:00")):
        device.skip(seconds)
        expect(page.locator("#clock")).to_contain_text(clock)
    assert page.evaluate("said") == ["One minute left!", "Time is up!"]


def test_old_news_is_never_told(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo", "hit"))
    page = listen(open_page, device.url + "scoreboard/")
    type_name(page, 1, "Max")
    expect(page.locator("#log")).to_contain_text("Max")
    page.evaluate("window.stalled = true")
    device.press("seat1", "ok")
    expect(page.locator("#trouble")).not_to_be_empty()
    page.evaluate("window.stalled = false")
    device.close()
    device = start(port=device.server.port)
    expect(page.locator(".score")).to_have_text(["19", "19"])
    assert page.evaluate("[said, notes]") == [[], []]


def test_a_new_game_says_who_goes_first(start, open_page):
    device = start()
    page = listen(open_page, device.url + "scoreboard/")
    device.press("ok", "ok", "ok", "ok", "seat2", "ok")
    until(lambda: page.evaluate("said") == ["Luna goes first."])


def test_a_name_is_spoken_as_text(start, open_page):
    device = start(match=Match("fireball", ["Ann", "<break/>&amp;[[slnc 9]]"]))
    page = listen(open_page, device.url + "scoreboard/")
    device.press("seat2", "ok")
    spoken = "break/ and amp; slnc 9"
    until(lambda: page.evaluate("said") == [f"{spoken} takes 1, and has 19. {spoken} draws 2."])


def test_tunes_play_only_once_asked_and_need_no_voice_and_no_buzzer(start, open_page):
    device = start(board="waveshare-hat", match=played("fireball", "Ann Bo"))
    page = open_page(device.share(), script=STAND_INS)
    for line in ("fireball Bo", "hit"):
        assert said_for(page, device, line) == []
    page.evaluate("voices.pop()")
    page.get_by_role("button", name="Sound is off").click()
    for line in ("fireball Bo", "hit"):
        assert said_for(page, device, line) == []
    assert page.evaluate("notes.splice(0)") == [hertz for hertz, _ in (*tunes.rising(1), *tunes.HIT)]
    page.get_by_role("button", name="Sound is on").click()
    said_for(page, device, "fireball Bo")
    assert page.evaluate("notes") == []
