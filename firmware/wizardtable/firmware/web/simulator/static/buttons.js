// Turns fingers, the mouse and keys into buttons going down and up.

const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  enter: "ok", " ": "ok", a: "a", b: "b", backspace: "b", escape: "b",
};

function buttonAt(target) {
  const element = target.closest("[data-button]");
  return element ? element.dataset.button : null;
}

function isLetter(event) {
  if (event.key === " " && event.target.closest("a, button")) return false;
  // Windows reports AltGr as Ctrl and Alt, and a Mac types accents with Alt.
  return [...event.key].length === 1 && (!event.ctrlKey || event.altKey);
}

function buttonFor(event) {
  // Enter and Space belong to whatever the Tab key has reached.
  if ([" ", "Enter"].includes(event.key) && event.target.closest("a, button")) return buttonAt(event.target);
  // The key's position counts too, for keyboards whose digits need Shift or whose letters are not Latin.
  const digit = /^Digit([1-7])$/.exec(event.code) || /^([1-7])$/.exec(event.key);
  if (digit) return `seat${digit[1]}`;
  return KEYS[event.key.toLowerCase()] || (event.key > "~" && { KeyA: "a", KeyB: "b" }[event.code]);
}

// Calls `onEdge(button, down)` for each press and release, except of a key that `takesAsLetter(key)` takes.
// Returns two functions: `held` gives the set of held buttons, and `releaseAll` releases them.
export function watchButtons(area, onEdge, takesAsLetter) {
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
    if (event.target.closest("[role=dialog]")) return;
    if (isLetter(event) && takesAsLetter(event.key)) return event.preventDefault();
    const button = !event.ctrlKey && !event.altKey && buttonFor(event);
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
