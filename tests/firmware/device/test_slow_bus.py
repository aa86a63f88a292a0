"""Animations and tunes on a bus where every byte takes time, as on I2C at 100 kHz."""

from itertools import accumulate

import pytest

from tests.firmware.samples import seated
from wizardtable.firmware.ui.tunes import DEATH, VICTORY

# Pixels, commands and addresses.
PAGE_BYTES = 138
MILLISECONDS_A_BYTE = 0.09
DUEL = seated("fireball", (2, 4), "lives 1/fireball Ann")


def slow_down(table, on_transfer):
    def transfer(size):
        on_transfer()
        table.now += size * MILLISECONDS_A_BYTE

    table.board.on_wire = transfer


def test_notes_keep_their_time_while_frames_go_out(device):
    table, heard = device(DUEL).press("wait:1000"), [(None, 0)]

    def listen():
        if table.board.tone != heard[-1][0]:
            heard.append((table.board.tone, table.now))

    slow_down(table, listen)
    table.daemon.watchers.append(listen)
    # A opens the cross, which is a whole new frame in the middle of the second tune.
    table.press("wait:0 ok wait:2250 a wait:100 b wait:3000")
    notes = heard[1:]
    for tune in (DEATH, VICTORY):
        played, notes = notes[: len(tune) + 1], notes[len(tune) + 1 :]
        assert [pitch for pitch, _ in played] == [*(pitch for pitch, _ in tune), None]
        due = accumulate((length for _, length in tune), initial=played[0][1])
        lateness = [at - due_at for (_, at), due_at in zip(played, due, strict=True)]
        assert max(map(abs, lateness)) <= PAGE_BYTES * MILLISECONDS_A_BYTE + 1


def test_a_note_redraws_nothing(device, monkeypatch):
    table, drawn_at = device(DUEL).press("ok wait:500"), []
    draw = table.daemon.navigator.scene
    monkeypatch.setattr(
        table.daemon.navigator, "scene", lambda size: drawn_at.append(table.now) or draw(size)
    )
    tones = [table.board.tone, *(table.press("wait:100").board.tone for _ in range(6))]
    assert len(set(tones)) > 1 and not drawn_at


# Into the death's animation, into the change to the win, and into the change to the places.
@pytest.mark.parametrize("wait", [60, 1900, 3900])
@pytest.mark.parametrize("transfers", [2, 3, 5])
def test_an_animation_delays_a_press_by_one_page_at_most(device, wait, transfers):
    table, sent = device(DUEL).press(f"ok wait:{wait}"), []
    table.daemon.peripherals.panel.maintain = lambda now: now + 100

    def press_during_the_frame():
        if table.game["phase"] == "over":
            sent.append(table.board.wire_bytes)
            if len(sent) == transfers:
                table.board.press("b")

    slow_down(table, press_during_the_frame)
    table.wait(400)
    assert table.game["phase"] == "flight" and table.panel_shows(table.daemon.scene)
    assert sent[-1] - sent[transfers - 2] <= PAGE_BYTES
