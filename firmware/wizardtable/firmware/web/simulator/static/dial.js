// The dial, which is dragged round, or turned with the wheel anywhere in an area of the page.

import { byId } from "./common.js";
import { keepTranslated, N_ } from "./translation.js";

const DEGREES_A_CLICK = 24;
// A mouse's notch is at least this many pixels. A touchpad's small steps add up to it.
const PIXELS_A_CLICK = 50;

// Adds the knob, and returns it. Calls `onClick(way)` for each click: 1 is clockwise, and -1 the other way.
export function addDial(area, onClick) {
  const knob = Object.assign(document.createElement("div"), { id: "dial", hidden: true, innerHTML: "<i></i>" });
  knob.title = N_("Dial: drag it round, or use the wheel");
  // Screen readers need no dial, since it does only what up and down do.
  knob.setAttribute("aria-hidden", "true");
  byId("keys").append(knob);
  keepTranslated(knob.getAttributeNode("title"));
  let clicks = 0;
  let rolled = 0;
  let drag = null;

  function click(way) {
    clicks += way;
    knob.firstChild.style.transform = `rotate(${clicks * DEGREES_A_CLICK}deg)`;
    onClick(way);
  }

  function angleOf(event) {
    const box = knob.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2];
    // At the very middle, the smallest move would be half a turn.
    return Math.hypot(x, y) < box.width / 8 ? null : (Math.atan2(y, x) * 180) / Math.PI;
  }

  knob.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    knob.setPointerCapture(event.pointerId);
    drag = { pointer: event.pointerId, angle: angleOf(event), turned: 0 };
  });
  knob.addEventListener("pointermove", (event) => {
    if (!drag || drag.pointer !== event.pointerId) return;
    const angle = angleOf(event);
    if (angle !== null && drag.angle !== null) drag.turned += ((angle - drag.angle + 540) % 360) - 180;
    drag.angle = angle;
    while (Math.abs(drag.turned) >= DEGREES_A_CLICK) {
      const way = Math.sign(drag.turned);
      drag.turned -= way * DEGREES_A_CLICK;
      click(way);
    }
  });
  knob.addEventListener("lostpointercapture", () => (drag = null));

  area.addEventListener("wheel", (event) => {
    if (knob.hidden || event.ctrlKey || !event.deltaY) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -event.deltaY : -event.deltaY * PIXELS_A_CLICK;
    rolled = pixels * rolled > 0 ? rolled + pixels : pixels;
    if (Math.abs(rolled) < PIXELS_A_CLICK) return;
    click(Math.sign(rolled));
    rolled = 0;
  }, { passive: false });
  return knob;
}
