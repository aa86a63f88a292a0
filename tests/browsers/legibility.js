// Lists what is wrong with a page: controls that cannot be hit, and text that is small, cut or covered.
// It asks the browser what is painted where, and knows nothing of how the pages fit their text.
() => {
  const faults = new Set();
  const root = document.querySelector("[role=dialog]:not([hidden])") || document.body;
  const label = (one) => one.closest("[id]")?.id + " " + (one.getAttribute("class") || one.tagName);
  const isSeen = (one) => one.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const lineage = (one) => (one ? [one, ...lineage(one.parentElement)] : []);
  const isForReaders = (one) => lineage(one).some((outer) => getComputedStyle(outer).clip !== "auto");
  const isTurned = (one) => lineage(one).some((outer) => Math.abs(new DOMMatrix(getComputedStyle(outer).transform).b) > 0.01);

  // A list scrolls inside its own box, and names may end in an ellipsis.
  function isScrolledAway(owner, part) {
    const box = lineage(owner).find((one) => getComputedStyle(one).overflowY === "auto" || getComputedStyle(one).textOverflow === "ellipsis");
    if (!box || box === document.body || box.matches("[role=dialog]")) return false;
    const [inner, outer] = [part, box].map((one) => one.getBoundingClientRect());
    if (box.id === "sheet" || box.closest("#sentence")) return inner.bottom > outer.bottom + 2;
    return box.scrollWidth > box.clientWidth && inner.right > outer.right - 2 * inner.height;
  }

  let scrolled = scrollY;
  function bringIntoView(box) {
    const [, y] = middle(box());
    if (y < 20 || y > innerHeight - 20) scrollBy(0, y - innerHeight / 2);
    scrolled = scrollY;
    return box();
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (root.querySelector(".playing") && document.documentElement.scrollHeight > innerHeight) faults.add("the page scrolls");
  for (const control of root.querySelectorAll("a, button:enabled, input")) {
    if (!isSeen(control) || control.closest("[inert]") || isScrolledAway(control, control)) continue;
    const { width, height } = control.getBoundingClientRect();
    if (control.closest(".playing, #own-choices") && Math.min(width, height) < 43.9) faults.add(`${label(control)} is under 44 px`);
    const hit = document.elementFromPoint(...middle(bringIntoView(() => control.getBoundingClientRect())));
    if (!control.contains(hit)) faults.add(`${label(control)} cannot be hit: ${hit && label(hit)}`);
  }

  // From here on, what ignores a finger must be found too.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: auto !important } svg * { pointer-events: visiblePainted !important }");
  document.adoptedStyleSheets = [sheet];
  const inert = [...document.querySelectorAll("[inert]")];
  for (const one of inert) one.inert = false;

  const letters = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const owner = text.parentElement;
    if (!isSeen(owner) || isForReaders(owner)) continue;
    for (const { index, 0: letter } of text.data.matchAll(/[^\s\p{Cf}]/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + letter.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      if (width && !isScrolledAway(owner, range)) letters.push({ owner, range, box: { x, y: y + scrollY, width, height } });
    }
  }

  // A letter's box is much taller than its ink.
  function isOnInk({ box }, x, y) {
    const [across, down] = middle(box);
    return Math.abs(x - across) < box.width * 0.4 && Math.abs(y + scrolled - down) < box.height * 0.3;
  }

  function isFilled(one) {
    const { backgroundColor, backgroundImage, display } = getComputedStyle(one);
    const hasBox = one !== document.body && display !== "contents";
    return hasBox && (backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none");
  }

  function paints(one, x, y) {
    const isPicture = one.matches("use, canvas, polyline");
    return isSeen(one) && (isFilled(one) || isPicture || letters.some((other) => other.owner === one && isOnInk(other, x, y)));
  }

  for (const { owner, range } of letters) {
    const complain = (what) => faults.add(`${label(owner)} "${owner.textContent.slice(0, 30)}" ${what}`);
    const size = parseFloat(getComputedStyle(owner).fontSize);
    if (size < 11.99) complain(`is ${size.toFixed(1)} px`);
    const box = bringIntoView(() => range.getBoundingClientRect());
    const [x, y] = middle(box);
    const reach = isTurned(owner) ? [[0, 0]] : [[-0.4, -0.25], [0.4, 0.25]];
    // Text belongs inside the nearest card, button or other filled box.
    const home = lineage(owner).find(isFilled);
    for (const [right, down] of reach) {
      const point = [x + right * (box.width - 2), y + down * box.height];
      const stack = document.elementsFromPoint(...point);
      const depth = stack.findIndex((one) => one.contains(owner));
      if (depth < 0 || !stack.includes(owner.closest('svg') || owner)) complain("is cut");
      else if (home && !stack.includes(home)) complain(`is outside ${label(home)}`);
      const cover = stack.slice(0, Math.max(depth, 0)).find((one) => !owner.contains(one) && paints(one, ...point));
      if (cover) complain(`is covered by ${label(cover)}`);
    }
    const other = letters.find((one) => one.owner !== owner && isOnInk(one, x, y));
    if (other && !isTurned(owner)) complain(`runs into ${label(other.owner)}`);
  }

  document.adoptedStyleSheets = [];
  for (const one of inert) one.inert = true;
  scrollTo(0, 0);
  return [...faults];
}
