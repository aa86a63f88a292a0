"""The screens that Wizard's War is played on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, cast

from wizardtable.engine.rules import Move
from wizardtable.engine.war import War
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE
from wizardtable.firmware.drawing.scene import CENTRE, LINE, Scene, label, paragraph
from wizardtable.firmware.games.war import words
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.screens.play import MORE_AND_UNDO, PlayScreen
from wizardtable.firmware.screens.ring import NARROW, WIDE, RingScreen, bottom_lines, middle, pointer
from wizardtable.firmware.screens.screen import (
    Outcome,
    Refusal,
    Screen,
    footer,
    heading,
    next_seat,
    split_footer,
)
from wizardtable.firmware.timing import NEVER, SECOND, next_beat

if TYPE_CHECKING:
    from wizardtable.firmware.games.war.game import WarGame

PAGE_SHOWN_FOR = 3 * SECOND
# Two seconds to read what is coming, and then the count.
COUNTDOWN = ("", "", "3", "2", "1", "Go!")


class WarScreen(RingScreen):
    @property
    def game(self) -> WarGame:
        return cast("WarGame", self.table.game)

    @property
    def state(self) -> War:
        return self.game.state

    def open_referee(self) -> Outcome:
        from wizardtable.firmware.games.war.referee import Referee

        return Refusal("No cards to judge") if self.state.phase == "rps" else Referee(self.table)

    def open_picker(self, word: str) -> Outcome:
        from wizardtable.firmware.games.war.entry import Pick

        return Pick(self.table, word)

    def slap(self, seat: int) -> Outcome:
        if seat not in self.state.contenders:
            return self.refuse()
        self.game.slap(seat)
        return None


@lru_cache(maxsize=16)
def _paginate(sentences: tuple[str, ...], most_lines: int) -> list[str]:
    pages = [""]
    for sentence in sentences:
        longer = f"{pages[-1]}\n{sentence}".strip()
        if len(TEXT.wrap(longer, NARROW)) <= most_lines or not pages[-1]:
            pages[-1] = longer
        else:
            pages.append(sentence)
    return pages


class Counting(WarScreen, PlayScreen):
    hint = "◀▶ picks\nⓄ wins"

    def move(self, step: int) -> Outcome:
        self.game.selected = next_seat(self.state.contenders, self.game.selected, step)
        return None

    def seat(self, seat: int) -> Outcome:
        return self.slap(seat)

    def ok(self) -> Outcome:
        self.table.play(Move("win", (self.game.selected,)))
        return None

    def more(self) -> Outcome:
        title, sign = ("Pause", "pause") if self.game.clock.running else ("Resume", "hourglass")
        choices = {
            "up": Choice("Tie", "swords", self._tie),
            "left": Choice("Referee", "scales", self.open_referee),
            "right": Choice(title, sign, self.game.pause_or_resume),
        }
        return Cross(self.table, choices)

    def _tie(self) -> Outcome:
        if len(self.state.contenders) > 2:
            return self.open_picker("tie")
        self.table.play(Move("tie", self.state.contenders))
        return None

    @cached_property
    def _first_shown_at(self) -> int:
        """Later than the move, if the referee's verdict came between."""
        return self.table.now

    @property
    def _age(self) -> int:
        return self.table.now - self._first_shown_at

    def wakes_at(self) -> int:
        if self.state.phase == "rps":
            is_counting = self._age < len(COUNTDOWN) * SECOND
            return next_beat(self.table.now, self._first_shown_at, SECOND) if is_counting else NEVER
        has_pages = len(self._pages()) > 1
        return next_beat(self.table.now, self._first_shown_at, PAGE_SHOWN_FOR) if has_pages else NEVER

    def _pages(self) -> Sequence[str]:
        state, last = self.state, self.table.match.last
        if state.phase == "tie":
            orders = tuple(words.tie_orders(state))
            with_cry = _paginate(("Tie!", *orders), 5)
            pages = with_cry if len(with_cry) == 1 else _paginate(orders, 5)
            # Orders that leave no room to name a button take turns with a page that does.
            return pages if any(len(TEXT.wrap(page, NARROW)) < 4 for page in pages) else [*pages, "Who won?"]
        if not self.game.clock.running:
            return ["Paused"]
        news = words.after_battle(last) if last else []
        return _paginate(
            tuple(news) or ("Slap if you win" if self.table.board.has_seats else "◀ Who won? ▶",), 4
        )

    def scene(self) -> Scene:
        state, selected = self.state, self.game.selected
        scene = self.wizards(selected)
        if state.phase == "battle":
            return [*scene, *self._clock_and_pot(large=True), *self._message(top=25)]
        scene += [pointer(state.names, seat, filled=False) for seat in state.contenders if seat != selected]
        return [
            *scene,
            *self._clock_and_pot(large=False),
            *(self._message(top=17) if state.phase == "tie" else self._throw()),
        ]

    def _clock_and_pot(self, large: bool) -> Scene:
        clock, pot = self.game.clock, f"pot {self.state.pot}"
        face = clock.face(self.table.now)
        if large and DIGITS[14].width(face) <= NARROW:
            return [label(face, CENTRE, 0, font=DIGITS[14]), label(pot, CENTRE, 16)]
        return [
            label(face if clock.running or clock.is_up else f"‖ {face}", CENTRE, 0),
            label(pot, CENTRE, 9),
        ]

    def _message(self, top: int) -> Scene:
        """What to do or what happened, over as many of the buttons' names as still fit."""
        pages = self._pages()
        page = pages[self._age // PAGE_SHOWN_FOR % len(pages)]
        spare = 63 - top - len(TEXT.wrap(page, NARROW)) * LINE
        hints = ("Ⓞ wins", MORE_AND_UNDO)[: (spare + 1) // 10]
        return [paragraph(page, middle(top, 62 - 10 * len(hints) + bool(hints))), *bottom_lines(*hints)]

    def _throw(self) -> Scene:
        if self._age >= len(COUNTDOWN) * SECOND:
            return [paragraph("Who won?", middle(21, 42)), *bottom_lines("Ⓞ wins", MORE_AND_UNDO)]
        beat = COUNTDOWN[self._age // SECOND]
        if not beat:
            return [paragraph("Rock, paper, scissors!", middle(22, 52)), *bottom_lines("Get ready")]
        return [
            label(beat, CENTRE, 25 if beat.isdigit() else 34, font=DIGITS[32] if beat.isdigit() else TITLE)
        ]


class ClockOnly(WarScreen, PlayScreen):
    with_notice = Screen.with_notice

    @property
    def hint(self) -> str:  # type: ignore[override]
        return "Ⓞ pause" if self.game.clock.running else "Ⓞ resume"

    def ok(self) -> Outcome:
        return self.game.pause_or_resume()

    def more(self) -> Outcome:
        choices = {
            "up": Choice("Pick the winners", "cup", lambda: self.open_picker("winner")),
            "left": Choice("Referee", "scales", self.open_referee),
        }
        return Cross(self.table, choices)

    def scene(self) -> Scene:
        clock = self.game.clock
        title = "Last minute!" if self.game.in_last_minute else "Time left" if clock.limit else "Time played"
        face = clock.face(self.table.now)
        return [
            heading(title if clock.running else "Paused"),
            label(face, CENTRE, 13, font=DIGITS[36]),
            *split_footer(self.hint, "Ⓐ more"),
        ]


class TimeIsUp(WarScreen, PlayScreen):
    startles = True

    @property
    def hint(self) -> str:  # type: ignore[override]
        return "Ⓞ finish" if self.game.is_counting else "Ⓞ pick the winners"

    def adjust(self, step: int) -> Outcome:
        return self.game.add_time() if step > 0 else self.refuse()

    def seat(self, seat: int) -> Outcome:
        return self.slap(seat) if self.game.is_counting else self.refuse()

    def ok(self) -> Outcome:
        if not self.game.is_counting:
            return self.open_picker("winner")
        self.table.play(Move("time"))
        return None

    def more(self) -> Outcome:
        return Cross(self.table, {"left": Choice("Recount", "pile", self.game.correct)})

    def with_notice(self, scene: Scene, text: str) -> Scene:
        return (RingScreen if self.game.is_counting else Screen).with_notice(self, scene, text)

    def scene(self) -> Scene:
        if self.game.is_counting:
            return [
                *self.wizards(),
                label("0:00", CENTRE, 0, font=DIGITS[18]),
                label("Time is up", CENTRE, 22),
                *bottom_lines(self.hint, "▲ +5 min", MORE_AND_UNDO, width=WIDE),
            ]
        return [
            label("Time is up", CENTRE, 3, font=TITLE),
            label("Count your cards!", CENTRE, 25),
            label(self.hint, CENTRE, 42),
            footer("▲ five more minutes"),
        ]
