// Makes text smaller until all of it is in its box, but never too small to read.

const STEP = 0.93;
// Below this share of its full size, a word is broken over lines instead.
const SMALLEST_UNBROKEN = 0.45;

const fullSize = (box) => parseFloat(getComputedStyle(box).fontSize);
const leastSize = (box) => parseFloat(getComputedStyle(box).getPropertyValue("--least"));
const stateOf = (box) => [box.textContent, box.clientWidth, box.clientHeight, fullSize(box), innerWidth, innerHeight].join();

// Tries each size from the box's own down to `least` pixels, and returns whether one fitted.
function shrink(box, least, overflowWrap) {
  const text = box.firstElementChild;
  text.style.overflowWrap = overflowWrap;
  for (let size = fullSize(box); ; size *= STEP) {
    text.style.fontSize = `${Math.max(size, least)}px`;
    if (text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight) return true;
    if (size <= least) return false;
  }
}

// Shrinks a box's text to fit, down to its CSS --least. If that is not enough, the box gets the class .overfull.
export function fit(box) {
  if (box.fitted === stateOf(box)) return;
  box.classList.remove("overfull");
  const leastUnbroken = Math.max(leastSize(box), SMALLEST_UNBROKEN * fullSize(box));
  const fits = shrink(box, leastUnbroken, "normal") || shrink(box, leastSize(box), "anywhere");
  box.classList.toggle("overfull", !fits);
  box.fitted = stateOf(box);
}

// Shows as many whole lines as the list has room for. The first is made smaller if it must be.
export function fitLines(list, lines) {
  const state = () => JSON.stringify([lines, list.clientWidth, list.clientHeight]);
  if (list.fitted === state()) return;
  list.textContent = "";
  const items = lines.map((line) => Object.assign(document.createElement("li"), { textContent: line }));
  list.append(...items);
  const isCut = (item) => item.offsetTop + item.offsetHeight > list.clientHeight + 1;
  if (isCut(items[0])) shrink(list, leastSize(list), "anywhere");
  for (const item of items.filter(isCut)) item.hidden = true;
  list.fitted = state();
}
