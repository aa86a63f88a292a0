"""Picks the layout for a view, and lays notices over it."""

from collections.abc import Callable
from typing import Any

from wizardtable.firmware.drawing.fitting import unmarked
from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import Area, Scene, bar, highlighted, paragraph, picture, pixels
from wizardtable.firmware.ui import views
from wizardtable.firmware.ui.layout import (
    choosing,
    ending,
    landing,
    link,
    pages,
    results,
    round_middle,
    round_table,
    seating,
    upright_middle,
    upright_table,
)
from wizardtable.firmware.ui.layout.table_plan import TablePlan, table_plan
from wizardtable.firmware.ui.layout.viewport import Viewport

_UPRIGHT: dict[type, Callable[[Any, Viewport], Scene]] = {
    views.TableView: lambda view, viewport: [
        *upright_table.wizards(view, viewport),
        *upright_middle.middle(view, viewport),
    ],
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
}


def lay_out(view: views.View, viewport: Viewport, notice: str = "") -> Scene:
    if isinstance(view, views.TableView | views.EndingView) and view.people.chairs and not viewport.standing:
        plan = table_plan(viewport.size, view.people.chairs, viewport.upside_down)
        if plan and (scene := _round_view(view, plan, viewport, notice)):
            return scene
    scene = _UPRIGHT[type(view)](view, viewport)
    if not notice:
        return scene
    if lit := highlighted(scene, notice):
        return lit
    if isinstance(view, views.TableView):
        return upright_middle.with_notice(scene, notice, view, viewport)
    if isinstance(view, views.LinkView) and view.code:
        return link.with_notice(scene, notice, viewport)
    return _with_notice_below(scene, notice, viewport)


def _round_view(
    view: views.TableView | views.EndingView, plan: TablePlan, viewport: Viewport, notice: str
) -> Scene:
    """Empty if the upright view should be used: for an ending with a notice, or without a single winner."""

    def towards(seat: int) -> RotatedArea:
        return RotatedArea(viewport.area, plan.tiles[view.people.chairs[seat]].rotated.edge)

    if isinstance(view, views.EndingView):
        if len(view.winners) != 1 or notice:
            return []
        rotated = towards(view.winners[0])
        if rotated.local.width < rotated.local.height * 2 // 3:
            return ending.narrow_ending(view, rotated)
        return rotated.place(*ending.ending(view, viewport))
    news, seat = view.middle, view.pointer
    if isinstance(news, views.News) and news.is_landing and seat is not None and not notice:
        return landing.landing(view.people, seat, view.values[seat], news.figure, towards(seat))
    wizards, middle = round_table.wizards(view, plan, viewport), round_middle.middle(view, plan)
    if not notice:
        return wizards + middle
    with_notice = round_middle.with_notice(middle, notice, plan)
    if with_notice is None:
        return _with_notice_below(wizards + middle, notice, viewport)
    return wizards + with_notice


def _with_notice_below(scene: Scene, text: str, viewport: Viewport) -> Scene:
    text = text.replace("\n", " ")
    is_one_line = TEXT.width(unmarked(text)) <= viewport.width
    top = viewport.footer_y - (1 if is_one_line else 11)
    rule = bar(Area(0, top - 2, viewport.width, 1))
    kept = [item for item in scene if item.area.bottom <= rule.area.y]
    return [*kept, rule, paragraph(text, Area(0, top, viewport.width, viewport.height - top))]


def with_unsaved_mark(scene: Scene, viewport: Viewport) -> Scene:
    """Adds the "!" in the first free spot, or else where it covers the fewest pixels."""
    likely = [
        (x, y)
        for y in (0, 14, 24, 35, 45, 56)
        for x in (viewport.width - 3, 2, viewport.centre + 23, viewport.centre - 23)
    ]
    others = ((x, y) for y in range(0, viewport.height - 6, 3) for x in range(2, viewport.width - 2, 2))
    for x, y in (*likely, *others):
        area = Area(x - 2, y, 5, 7)
        if not any(area.overlaps(item.area) for item in scene):
            break
    else:
        ink = pixels(scene)
        x, y = min(likely, key=lambda spot: (picture("unsaved", *spot).bits & ink).bit_count())
    return [*scene, picture("unsaved", x, y, text="Not saved")]
