// The panel: its pixels for the eye, and its texts for a screen reader.
import { _ } from "./translation.js";

const LIT = [236, 250, 255, 255];

export class Panel {
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.fit()).observe(canvas.parentElement);
    addEventListener("resize", () => this.fit());
  }

  resize(width, height) {
    Object.assign(this.canvas, { width, height });
    this.fit();
  }

  // Sizes the canvas so that each panel pixel covers a whole number of the display's, and all are equal.
  // That is skipped on a phone, whose pixels are too small to tell, and in a small window.
  fit() {
    const { width, height, parentElement: glass } = this.canvas;
    const most = 0.97 * devicePixelRatio * Math.min(glass.clientWidth / width, glass.clientHeight / height);
    const scale = devicePixelRatio >= 2 || most < 2 ? most : Math.floor(most);
    this.canvas.style.width = `${(scale * width) / devicePixelRatio}px`;
  }

  // Draws the pixels, and returns the panel's text.
  show({ pixels, lit, contrast, texts }) {
    const bytes = atob(pixels);
    const image = new ImageData(this.canvas.width, this.canvas.height);
    for (let at = 0; at < image.width * image.height; at++) {
      if (bytes.charCodeAt(at >> 3) & (0x80 >> (at & 7))) image.data.set(LIT, at * 4);
    }
    this.canvas.getContext("2d").putImageData(image, 0, 0);
    // An OLED at its lowest contrast is dim, not dark.
    this.canvas.style.opacity = 0.25 + 0.75 * Math.cbrt(contrast / 255);

    const words = lit ? texts.join(", ") : _("The screen is dark. Press any button.");
    this.canvas.setAttribute("aria-label", words);
    return words;
  }
}
