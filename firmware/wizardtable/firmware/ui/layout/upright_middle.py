"""The middle column of the upright view: the fireball, the pot or the clock."""

from collections.abc import Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.fitting import fit_lines
from wizardtable.firmware.drawing.fonts import DIGITS, TITLE
from wizardtable.firmware.drawing.scene import LINE_HEIGHT, Area, Scene, gauge, label, paragraph, picture
from wizardtable.firmware.ui.layout.upright_table import middle_top
from wizardtable.firmware.ui.layout.viewport import ROW_PITCH, Viewport
from wizardtable.firmware.ui.views import Alarm, Battle, BigNumber, News, Prompt, TableView

# The column's width: beside a pointer, with no pointer, and on a larger panel.
NARROW, WIDE, ROOMY = 41, 51, 61
_LAST_LINE_Y = 55


class _Column:
    """The middle column of one view. Its methods take rows counted from its own top."""

    def __init__(self, view: TableView, viewport: Viewport, width: int) -> None:
        self.x, self.y = viewport.centre, middle_top(viewport, len(view.values))
        # A wide or tall panel has room to spare, at least beside two wizards.
        is_roomy = viewport.is_wide or (viewport.is_tall and len(view.values) == 2)
        self.keys, self.width = view.keys, ROOMY if is_roomy else width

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


def middle(view: TableView, viewport: Viewport) -> Scene:
    column = _Column(view, viewport, WIDE if view.pointer is None else NARROW)
    match view.middle:
        case BigNumber() as number:
            return _big_number(number, column)
        case News() as news:
            return [*_news(news, column), *column.footer_lines(*view.keys)]
        case Prompt() as prompt:
            return _prompt(prompt, column)
        case Battle() as battle:
            below = _countdown(battle, column) if battle.countdown else _sentences(battle, column)
            return [*_clock_and_pot(battle, column), *below]
        case Alarm(clock, words):
            face = label(clock, column.x, column.y, font=DIGITS[18])
            return [face, label(words, column.x, column.y + 22), *column.footer_lines(*view.keys)]


def with_notice(scene: Scene, text: str, view: TableView, viewport: Viewport) -> Scene:
    """In the middle, so that everybody's number stays in sight."""
    column = _Column(view, viewport, WIDE)
    words = paragraph(text, column.area(34, 62))
    cleared = column.area(33, 62)._replace(x=column.x, width=1)
    kept = (item for item in scene if not (item.area.overlaps(cleared) or item.area.overlaps(words.area)))
    return [*kept, words]


def _big_number(number: BigNumber, column: _Column) -> Scene:
    x, y = column.x, column.y
    scene = [label(str(number.value), x, y, font=DIGITS[32])]
    if number.filled is not None:
        scene.append(gauge(column.area(37, 45), number.filled))
    elif len(column.keys) > 1:
        scene += column.footer_lines(number.caption, *column.keys)
    else:
        if "\n" not in number.caption and column.width == WIDE:
            column.width = NARROW
        scene += [paragraph(number.caption, column.area(34, 52)), *column.footer_lines(*column.keys)]
    # A single digit leaves room for the arrows.
    if scene[0].area.width <= DIGITS[32].width("0"):
        scene += [label("▲", x + 14, y + 9), label("▼", x + 14, y + 16)]
    return scene


def _news(news: News, column: _Column) -> Scene:
    x, y, frame = column.x, column.y, news.frame
    if not news.words:
        return [picture(news.picture, x, y + 7, large=True)]
    scene = [label(news.figure, x, y, font=DIGITS[22]) if news.figure else picture(news.picture, x, y + 4)]
    if frame is not None and len(news.figure) == 2:
        spark, rows = "twinkle" if frame % 2 else "spark", (6 - 2 * frame, 11 + 2 * frame)
        scene += [picture(spark, x + side, y + row) for side in (-16, 16) for row in rows]
    return [*scene, paragraph(news.words, column.area(24, 42))]


def _prompt(prompt: Prompt, column: _Column) -> Scene:
    if prompt.picture:
        words = paragraph(f"{prompt.answer}\n{prompt.words}", column.area(19, 39))
        return [picture(prompt.picture, column.x, column.y + 1), words, *column.footer_lines(*column.keys)]
    words = paragraph(prompt.words, column.area(4, 25 if prompt.answer else 27))
    return [words, *column.footer_lines(prompt.answer, *column.keys)]


def _clock_and_pot(battle: Battle, column: _Column) -> Scene:
    x, y, face, pot = column.x, column.y, battle.clock, f"pot {battle.pot}"
    if not battle.tied and DIGITS[14].width(face) <= column.width:
        return [label(face, x, y, font=DIGITS[14]), label(pot, x, y + 16)]
    return [label(f"‖ {face}" if battle.paused else face, x, y), label(pot, x, y + 9)]


def _countdown(battle: Battle, column: _Column) -> Scene:
    if battle.countdown.isdigit():
        return [label(battle.countdown, column.x, column.y + 25, font=DIGITS[32])]
    if not column.keys:
        return [label(battle.countdown, column.x, column.y + 34, font=TITLE)]
    return [
        paragraph(battle.countdown, column.area(21, 64 - 11 * len(column.keys))),
        *column.footer_lines(*column.keys),
    ]


def _sentences(battle: Battle, column: _Column) -> Scene:
    """What to do or what happened, above as many of the buttons' hints as still fit."""
    top, width = 17 if battle.tied else 25, column.width
    pages = _tie_pages(battle.sentences, width) if battle.tied else paginate(battle.sentences, width, 4)
    page = pages[battle.page % len(pages)]
    text_height = len(fit_lines(page, width)) * LINE_HEIGHT
    keys = column.keys[: (64 - top - text_height) // ROW_PITCH]
    bottom = 63 - ROW_PITCH * len(keys) if keys else 62
    return [paragraph(page, column.area(top, bottom)), *column.footer_lines(*keys)]


def _tie_pages(sentences: tuple[str, ...], width: int) -> Sequence[str]:
    """The first sentence, "Tie!", is dropped if that saves a page. The last, "Who won?", is optional."""
    pages = paginate(sentences[:-1], width, 5)
    if len(pages) > 1:
        pages = paginate(sentences[1:-1], width, 5)
    # If no page leaves room for the buttons' hints, "Who won?" gets a page that does.
    return pages if any(len(fit_lines(page, width)) < 4 for page in pages) else [*pages, sentences[-1]]


@lru_cache(maxsize=16)
def paginate(sentences: tuple[str, ...], width: int, most_lines: int) -> Sequence[str]:
    pages = [""]
    for sentence in sentences:
        longer = f"{pages[-1]}\n{sentence}".strip()
        if len(fit_lines(longer, width)) <= most_lines or not pages[-1]:
            pages[-1] = longer
        else:
            pages.append(sentence)
    return pages
