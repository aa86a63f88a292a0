// The panel: its pixels for the eye, and its texts for a screen reader.

import { byId, setText } from "./common.js";

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [236, 250, 255, 255];
const canvas = byId("panel");
let spoken = null;

// Each of the panel's pixels covers a whole number of the display's, so that all are the same size.
// A phone's are too fine for that to show, and it has no room to spare.
function fit() {
  const most = (byId("glass").clientWidth * 0.97 * devicePixelRatio) / WIDTH;
  const scale = devicePixelRatio >= 2 ? most : Math.max(1, Math.floor(most));
  canvas.style.width = `${(scale * WIDTH) / devicePixelRatio}px`;
}
new ResizeObserver(fit).observe(byId("glass"));
addEventListener("resize", fit);

export function showPanel({ pixels, lit, contrast, texts }) {
  const bytes = atob(pixels);
  const image = new ImageData(WIDTH, HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    if (bytes.charCodeAt(at >> 3) & (0x80 >> (at & 7))) image.data.set(LIT, at * 4);
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  // An OLED at its lowest contrast is dim, not dark.
  canvas.style.opacity = 0.25 + 0.75 * Math.cbrt(contrast / 255);

  const words = lit ? texts.join(", ") : "The screen is dark. Press any button.";
  canvas.setAttribute("aria-label", words);
  // A tick of the clock is no news.
  const news = words.replace(/\d+:\d\d/g, "");
  if (news !== spoken) setText(byId("words"), words);
  spoken = news;
}
