"""The middle column of the upright view."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fitting import fit_lines
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE
from wizardtable.firmware.drawing.numbers import digits_for
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import (
    LEFT,
    LINE_HEIGHT,
    Scene,
    alt_text,
    big_picture,
    card_backs,
    gauge,
    label,
    paragraph,
    picture,
)
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui import views
from wizardtable.firmware.ui.layout.upright_table import is_on_right, middle_top
from wizardtable.firmware.ui.layout.viewport import ROW_PITCH, Hints, Viewport, in_lines
from wizardtable.firmware.ui.words import KEEP_HOLDING

# The column's width: beside a pointer, with no pointer, and on a larger panel.
NARROW, WIDE, ROOMY = 41, 51, 61
_LAST_LINE_Y = 55


class _Column:
    """The middle column of one view. Its methods take rows counted from its own top."""

    def __init__(self, view: views.TableView, viewport: Viewport, width: int, hints: Hints = ()) -> None:
        self.x, self.y = viewport.centre, middle_top(viewport, len(view.values))
        # A wide or tall panel has room to spare, at least beside two wizards.
        is_roomy = viewport.is_wide or (viewport.is_tall and len(view.values) == 2)
        self._hints, self.width = hints, ROOMY if is_roomy else width

    def hints(self, lines: int = 2) -> Hints:
        """The hints on this many lines, or on the last alone if the others would be too narrow."""
        fits = all(TEXT.width(hint) <= self.width for hint in self._hints[: lines - 1])
        return in_lines(self._hints, lines if fits else 1, WIDE)

    def area(self, top: int, bottom: int) -> Area:
        return Area(self.x - self.width // 2, self.y + top, self.width, bottom - top + 1)

    def footer_lines(self, *lines: str) -> Scene:
        """Lines at the bottom. No pointer reaches the last one, so that may be wide."""
        scene = []
        for index, line in enumerate(lines):
            lines_below = len(lines) - 1 - index
            if line:
                y = self.y + _LAST_LINE_Y - ROW_PITCH * lines_below
                scene.append(label(line, self.x, y, width=self.width if lines_below else WIDE))
        return scene


def middle(view: views.TableView, hints: Hints, viewport: Viewport) -> Scene:
    column = _Column(view, viewport, WIDE if view.pointer is None and not view.marked else NARROW, hints)
    match view.middle:
        case views.Ball(str(text), caption):
            return _big_number(text, caption, column, has_arrows=False)
        case views.Ball(value, caption, held=None) | views.BigNumber(value, caption):
            return _big_number(str(value), caption, column)
        case views.Ball(damage, held=float(held)):
            number = label(str(damage), column.x, column.y, font=DIGITS[32])
            return [number, gauge(column.area(37, 45), held, _(KEEP_HOLDING))]
        case views.Tally(name, cards, caption):
            x, y = column.x, column.y
            card = [picture(name, x - 20, y + 7, LEFT), label("×", x - 3, y + 11, LEFT)]
            count = label(str(cards), x + 4, y, LEFT, DIGITS[32])
            return [*card, count, *column.footer_lines(caption, *column.hints())]
        case views.News() as news:
            return [*_news(news, column), *column.footer_lines(*column.hints())]
        case views.Prompt() as prompt:
            return _prompt(prompt, column)
        case views.Clock() as clock:
            return [*_clock_and_pot(clock, column), *_below_the_pot(clock, view, column)]
        case views.Alarm(clock, caption):
            face = label(clock, column.x, column.y, font=DIGITS[18])
            return [face, label(caption, column.x, column.y + 22), *column.footer_lines(*column.hints(3))]
    raise AssertionError(view.middle)


def hit(moment: views.HitMoment, view: views.TableView, viewport: Viewport, frame: int) -> Scene:
    """A hit, in the middle column. The fire flies to the wizard's side, unless a shield or wand stops it."""
    x, y = viewport.centre, middle_top(viewport, len(view.values))
    if moment.defence:
        flame = picture("flame", x - 20 + frame // 2, y + 27, LEFT)
        action = [flame, big_picture(moment.defence, 24, x - 3, y + 22)]
    else:
        edge = "bottom" if is_on_right(len(view.values), moment.seat or 0) else "top"
        comet = big_picture("comet", 24, 4 * frame, 0)
        action = RotatedArea(Area(x - 20, y + 22, NARROW, 24), edge).place(comet)
    cards = card_backs(moment.cards, x, y + 47, moment.words)
    return [label(moment.figure, x, y, font=DIGITS[22]), *action, cards]


def with_notice(scene: Scene, text: str, view: views.TableView, viewport: Viewport) -> Scene:
    """Adds a notice in the middle column, so that everybody's number stays in sight."""
    column = _Column(view, viewport, WIDE)
    words = paragraph(text, column.area(34, 62))
    cleared = column.area(33, 62)._replace(x=column.x, width=1)
    kept = (item for item in scene if not (item.area.overlaps(cleared) or item.area.overlaps(words.area)))
    return [*kept, words]


def _big_number(text: str, caption: str, column: _Column, has_arrows: bool = True) -> Scene:
    x, y = column.x, column.y
    # Three digits and a sign need a smaller size.
    scene = [label(text, x, y, font=digits_for(text, 32 if len(text) < 4 else 26))]
    # With nobody picked yet, the caption is a question, which may need two lines.
    if column.width == NARROW or TEXT.width(caption) <= WIDE:
        scene += column.footer_lines(caption, *column.hints())
    else:
        scene += [paragraph(caption, column.area(34, 52)), *column.footer_lines(*column.hints(1))]
    # A single digit leaves room for the arrows.
    if has_arrows and scene[0].area.width <= DIGITS[32].width("0"):
        scene += [label("▲", x + 14, y + 9), label("▼", x + 14, y + 16)]
    return scene


def _news(news: views.News, column: _Column) -> Scene:
    x, y = column.x, column.y
    if not news.words:
        return [picture(news.picture, x, y + 7, large=True)]
    if news.figure:
        top = label(news.figure, x, y, font=DIGITS[22])
    else:
        top = card_backs(news.cards, x, y + 3) if news.cards else picture(news.picture, x, y + 4)
    return [top, paragraph(news.words, column.area(24, 42))]


def _prompt(prompt: views.Prompt, column: _Column) -> Scene:
    if prompt.picture:
        words = paragraph(f"{prompt.answer}\n{prompt.words}", column.area(19, 39))
        return [picture(prompt.picture, column.x, column.y + 1), words, *column.footer_lines(*column.hints())]
    words = paragraph(prompt.words, column.area(4, 25 if prompt.answer else 27))
    return [words, *column.footer_lines(prompt.answer, *column.hints(2 if prompt.answer else 3))]


def _clock_and_pot(clock: views.Clock, column: _Column) -> Scene:
    x, y, face = column.x, column.y, clock.face
    if not clock.pot and DIGITS[14].width(face) <= column.width:
        return [label(face, x, y, font=DIGITS[14]), label(clock.pot_words, x, y + 16)]
    return [label(f"‖ {face}" if clock.paused else face, x, y), label(clock.pot_words, x, y + 9)]


def _below_the_pot(clock: views.Clock, view: views.TableView, column: _Column) -> Scene:
    """What to do or what happened, above as many of the buttons' hints as still fit."""
    if clock.countdown.isdigit():
        return [label(clock.countdown, column.x, column.y + 25, font=DIGITS[32])]
    if clock.countdown:
        return [label(clock.countdown, column.x, column.y + 34, font=TITLE)]
    top, width = 17 if clock.pot else 25, column.width
    words = [one for one in view.words if one.stays]
    waiting = [one for one in view.words if not one.stays]
    words += [waiting[view.turn % len(waiting)]] if waiting else []
    lines = [one.text for one in words]
    text = whole = "\n".join(lines if waiting or not clock.caption else [clock.caption, *lines])
    if len(fit_lines(text, width)) * LINE_HEIGHT > 63 - top:
        text = "\n".join(one.shortest for one in words)
    keys = column.hints()[: max(0, 64 - top - len(fit_lines(text, width)) * LINE_HEIGHT) // ROW_PITCH]
    area = column.area(top, 63 - ROW_PITCH * len(keys) if keys else 62)
    item = paragraph(text, area)
    # A screen reader gets the whole message.
    return [item if text is whole else item._replace(text=alt_text(whole)), *column.footer_lines(*keys)]
