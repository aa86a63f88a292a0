// Turns fingers, the mouse and keys into buttons going down and up.

import { buttonFor } from "./keys.js";

function buttonAt(target) {
  const element = target.closest("[data-button]");
  return element ? element.dataset.button : null;
}

// Calls `onEdge(button, down)` for each press and release.
// Returns two functions: `held` gives the set of held buttons, and `releaseAll` releases them.
export function watchButtons(area, onEdge) {
  const holders = new Map();
  const held = () => new Set(holders.values());

  function hold(holder, button) {
    release(holder);
    const wasDown = held().has(button);
    holders.set(holder, button);
    if (!wasDown) onEdge(button, true);
  }

  function release(holder) {
    const button = holders.get(holder);
    if (holders.delete(holder) && !held().has(button)) onEdge(button, false);
  }

  const releaseAll = () => [...holders.keys()].forEach(release);

  area.addEventListener("pointerdown", (event) => {
    const button = buttonAt(event.target);
    if (button && event.button === 0) hold(event.pointerId, button);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => release(event.pointerId));

  // A screen reader clicks with no pointer.
  area.addEventListener("click", (event) => {
    const button = buttonAt(event.target);
    if (button && event.detail === 0 && !event.pointerType) {
      hold("click", button);
      release("click");
    }
  });
  area.addEventListener("contextmenu", (event) => buttonAt(event.target) && event.preventDefault());

  addEventListener("keydown", (event) => {
    // A Mac reports no releases while Command is down.
    if (event.metaKey) return releaseAll();
    const button = buttonFor(event);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, button);
  });
  addEventListener("keyup", (event) => {
    if (holders.has(event.code)) event.preventDefault();
    release(event.code);
  });

  addEventListener("blur", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
  return { held, releaseAll };
}
