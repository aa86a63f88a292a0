"""What the scripts that all pages share do."""

import pytest
from playwright.sync_api import expect

from tests.web.device import played
from wizardtable.firmware.web.server import channel, words

COUNT_LIVES = """async () => {
  const { ngettext } = await import("./translation.js");
  return [0, 1, 2].map((count) => ngettext("{count} life", "{count} lives", count)).join(", ");
}"""


@pytest.mark.parametrize(
    ("language", "lives"), [("en", "0 lives, 1 life, 2 lives"), ("fr", "0 vie, 1 vie, 2 vies")]
)
def test_a_page_counts_by_the_rules_of_its_language(start, open_page, language, lives):
    device = start()
    device.speak(language)
    assert open_page(device.url).evaluate(COUNT_LIVES) == lives


def test_a_page_that_is_out_of_date_reloads(start, open_page, monkeypatch):
    device = start(match=played("fireball", "Ann Bo"))
    page = open_page(device.url + "scoreboard/")
    page.evaluate("window.isOld = true")
    device.play("overcharge Bo")
    expect(page.locator("#sentence")).to_contain_text("flying at Bo")
    assert page.evaluate("window.isOld")

    for module in (channel, words):
        monkeypatch.setattr(module, "pages_version", lambda: 1)
    monkeypatch.setattr(words, "_as_script", words._as_script.__wrapped__)
    with page.expect_navigation():
        device.play("hit")
    expect(page.locator("#sentence")).to_contain_text("Bo draws 2")
    assert not page.evaluate("window.isOld")
