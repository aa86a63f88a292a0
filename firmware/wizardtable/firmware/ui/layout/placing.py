"""Picks the layout for a view or a big moment, and adds any notice or mark."""

from collections.abc import Callable
from typing import Any

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fitting import unmarked
from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.scene import Scene, bar, highlighted, paragraph, picture, pixels
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui import views
from wizardtable.firmware.ui.layout import (
    buttons,
    choosing,
    ending,
    link,
    moments,
    pages,
    results,
    seating,
    upright_middle,
    upright_table,
)
from wizardtable.firmware.ui.layout.round_plan import RoundPlan, round_plan
from wizardtable.firmware.ui.layout.round_view import round_view
from wizardtable.firmware.ui.layout.viewport import Hints, Viewport
from wizardtable.firmware.ui.words import NOT_SAVED

_LAYOUTS: dict[type, Callable[[Any, Hints, Viewport], Scene]] = {
    views.CardCountView: results.card_count,
    views.EndingView: ending.ending,
    views.VerdictView: results.verdict,
    views.ClockView: results.clock,
    views.CrossView: choosing.cross,
    views.CarouselView: choosing.carousel,
    views.NumberView: choosing.number,
    views.KeyboardView: choosing.keyboard,
    views.SeatsView: seating.seats,
    views.ListView: pages.listing,
    views.PageView: pages.page,
    views.SignView: pages.sign,
    views.HeadlineView: pages.headline,
    views.LinkView: link.link,
    views.WifiView: link.wifi,
    views.ButtonsView: buttons.buttons,
}


def lay_out(view: views.View, hints: Hints, viewport: Viewport, notice: views.Words | None = None) -> Scene:
    if isinstance(view, views.TableView):
        return _table(view, hints, viewport, notice)
    scene = _LAYOUTS[type(view)](view, hints, viewport)
    if not notice:
        return scene
    has_code = isinstance(view, views.LinkView | views.WifiView) and view.code
    with_notice = link.with_notice if has_code else _with_notice_below
    return highlighted(scene, notice.text) or with_notice(scene, notice.text, viewport)


def _with_notice_below(scene: Scene, text: str, viewport: Viewport) -> Scene:
    text = text.replace("\n", " ")
    is_one_line = TEXT.width(unmarked(text)) <= viewport.width
    top = viewport.footer_y - (1 if is_one_line else 11)
    rule = bar(Area(0, top - 2, viewport.width, 1))
    kept = [item for item in scene if item.area.bottom <= rule.area.y]
    return [*kept, rule, paragraph(text, Area(0, top, viewport.width, viewport.height - top))]


def _table(view: views.TableView, hints: Hints, viewport: Viewport, notice: views.Words | None) -> Scene:
    if not view.is_upright and (plan := _plan(view.people, viewport)):
        return round_view(view, hints, plan, notice)
    scene = upright_table.wizards(view, viewport) + upright_middle.middle(view, hints, viewport)
    if not notice:
        return scene
    return highlighted(scene, notice.text) or upright_middle.with_notice(scene, notice.text, view, viewport)


def lay_out_moment(moment: views.MomentView, frame: int, view: views.View, viewport: Viewport) -> Scene:
    """Lays out one frame of an animation. `view` is the game's table, which an upright hit is drawn on."""
    plan = _plan(moment.people, viewport)
    if isinstance(moment, views.Announcement):
        return moments.announcement(moment, viewport, plan, frame)
    if plan:
        return moments.hit(moment, plan, frame)
    assert isinstance(view, views.TableView)
    return upright_table.wizards(view, viewport) + upright_middle.hit(moment, view, viewport, frame)


def takes_turns(view: views.View, viewport: Viewport) -> bool:
    """Whether the view's `turn` can change what is drawn."""
    return isinstance(view, views.TableView) and bool(view.words or _plan(view.people, viewport))


def shows_hints(view: views.View, viewport: Viewport) -> bool:
    """Whether `lay_out` uses its `hints`. In ordinary play the round view does not."""
    return not (isinstance(view, views.TableView) and view.hints is not None and _plan(view.people, viewport))


def _plan(people: People, viewport: Viewport) -> RoundPlan | None:
    """The plan of the round view for these people, or None if they get the upright view."""
    return round_plan(viewport, people.chairs) if people.chairs and not viewport.standing else None


def with_unsaved_mark(scene: Scene, viewport: Viewport) -> Scene:
    """Adds the "!" for an unsaved game, in the first free spot or else where it covers the fewest pixels."""
    likely = [
        (x, y)
        for y in (0, 14, 24, 35, 45, 56)
        for x in (viewport.width - 3, 2, viewport.centre + 23, viewport.centre - 23)
    ]
    others = ((x, y) for y in range(0, viewport.height - 6, 3) for x in range(2, viewport.width - 2, 2))
    for x, y in (*likely, *others):
        area = Area(x - 2, y, 5, 7)
        if not any(item.touches(area) for item in scene):
            break
    else:
        ink = pixels(scene)
        x, y = min(likely, key=lambda spot: (picture("unsaved", *spot).bits & ink).bit_count())
    return [*scene, picture("unsaved", x, y, text=_(NOT_SAVED))]
