// Which of the device's buttons a key stands for. Text is left to the browser's own boxes.

const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  enter: "ok", " ": "ok", a: "a", b: "b", backspace: "b", escape: "b",
};
// These still steer a screen that has a box for a name. The others do while that is empty.
const NEVER_TEXT = ["ArrowUp", "ArrowDown", "Escape"];
const TEXT_ONCE_BEGUN = ["ArrowLeft", "ArrowRight", "Enter", "Backspace"];
// An Enter this soon after one that saved a name is a slip of the finger.
const DOUBLE_ENTER_MS = 600;
let enteredAt = -Infinity;

// Returns the button for a keydown, or null if the key belongs to the browser.
export function buttonFor(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return null;
  if (isForText(event)) return null;
  if (key === "Enter" && event.timeStamp - enteredAt < DOUBLE_ENTER_MS) {
    enteredAt = event.timeStamp;
    event.preventDefault();
    return null;
  }
  // Enter and Space belong to whatever the Tab key has reached.
  const control = [" ", "Enter"].includes(key) && target.closest("a, button");
  if (control) return control.dataset.button || null;
  // The key's position counts too, for keyboards whose digits need Shift or whose letters are not Latin.
  const digit = /^Digit([1-7])$/.exec(event.code) || /^([1-7])$/.exec(key);
  if (digit) return `seat${digit[1]}`;
  return KEYS[key.toLowerCase()] || (key > "~" && { KeyA: "a", KeyB: "b" }[event.code]) || null;
}

function isForText({ key, target, timeStamp }) {
  const box = document.querySelector("#typing:not([hidden]) input");
  const isForBox = box && !NEVER_TEXT.includes(key) && (box.value || !TEXT_ONCE_BEGUN.includes(key));
  if (!isForBox && !target.closest("[role=dialog]")) return false;
  if (key === "Enter") enteredAt = timeStamp;
  // A click may have taken the focus away. The key is typed where the focus is once this has returned.
  if (isForBox && !target.closest("a, button, input") && key !== "Tab") box.focus();
  return true;
}

// A click must not focus a button or link, or Enter and Space would press that instead of their usual job.
export function keepFocusOffButtons() {
  addEventListener("mousedown", (event) => {
    if (!event.target.closest("a, button") || event.target.closest("form")) return;
    event.preventDefault();
    document.activeElement.blur();
  });
}
