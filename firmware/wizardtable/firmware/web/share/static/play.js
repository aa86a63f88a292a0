// The page to play on. It draws whatever screen the device describes, and knows none of them by name.

import { showBackup } from "./backup.js";
import { showChoices } from "./choices.js";
import { byId, fromTemplate, setText } from "./common.js";
import { buttonFor, keepFocusOffButtons } from "./keys.js";
import { sendStamped } from "./sending.js";
import { showTyping } from "./typing.js";

const REPEAT_MS = 150;
const CORNER_PICTURES = { back: "previous", menu: "menu" };
let isPlaying = false;
let shownKey = "";
let repeatedAt = 0;

// Draws the parts that only this page has. Without a `screen`, it puts them away.
export function showScreen(screen) {
  isPlaying = Boolean(screen);
  byId("choices").hidden = byId("sheet").hidden = !screen;
  showTyping(screen);
  showBackup(screen);
  if (!screen) return;
  const at = (place) => screen.choices.filter((choice) => choice.place === place);
  for (const [place, picture] of Object.entries(CORNER_PICTURES)) {
    showChoices(byId(place), at(place).map((choice) => ({ ...choice, picture })));
  }
  showChoices(byId("steps"), at("step").filter(({ chair }) => !chair));
  showChoices(byId("buttons"), at("button"));
  showChoices(byId("rows"), screen.rows);
  showTexts(screen.texts);
  showCode(screen.code);
  byId("sheet").hidden = !(screen.rows.length || screen.texts.length || screen.takes_name);
  if (screen.key !== shownKey) byId("sheet").scrollTop = 0;
  shownKey = screen.key;
  const cursor = document.querySelector(".by-keys #rows .main");
  if (cursor) cursor.scrollIntoView({ block: "nearest" });
}

function showTexts(texts) {
  const box = byId("texts");
  while (box.children.length > texts.length) box.lastElementChild.remove();
  texts.forEach((parts, at) => {
    const text = box.children[at] || box.appendChild(fromTemplate("text"));
    parts.forEach((words, part) => {
      setText(text.children[part], words);
      text.children[part].hidden = !words;
    });
  });
}

// A QR code, with the margin of four squares that scanners need.
function showCode(squares) {
  const code = byId("code");
  code.toggleAttribute("hidden", !squares);
  if (!squares) return;
  code.setAttribute("viewBox", `-4 -4 ${squares.length + 8} ${squares.length + 8}`);
  const dark = squares.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  code.firstElementChild.setAttribute("d", dark.join(""));
}

// The device's cursor is shown only to somebody who steers it.
addEventListener("pointerdown", () => document.body.classList.remove("by-keys"));
addEventListener("keydown", (event) => {
  const key = isPlaying && buttonFor(event);
  if (!key) return;
  event.preventDefault();
  document.body.classList.add("by-keys");
  if (event.repeat && (!["up", "down"].includes(key) || event.timeStamp - repeatedAt < REPEAT_MS)) return;
  repeatedAt = event.timeStamp;
  sendStamped({ key, repeats: event.repeat });
});
keepFocusOffButtons();
