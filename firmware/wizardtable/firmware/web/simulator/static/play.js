// The big screen: the scoreboard with the device's buttons, and the panel whenever the scoreboard is not enough.

import { startBoard } from "./board.js";
import { byId, setText } from "./common.js";
import { advice, startControls, tellScreenReader } from "./controls.js";

const main = byId("board");

document.title = "Wizard Table";
document.querySelector("nav").prepend(byId("back"));
startBoard({ advice, isForPlay: true });
startControls({
  area: main,
  path: "../live",
  onView(view, words) {
    main.classList.toggle("needs-panel", view.needs_panel);
    setText(byId("hint"), view.lit ? view.hint : words);
    byId("hint").hidden = view.needs_panel && view.lit;
    tellScreenReader(view.needs_panel ? words : "");
  },
  onEdge(button, down) {
    // Only a wizard who is the target already takes the hit by holding.
    const card = document.querySelector(`.wizard[data-button=${button}]`);
    card?.classList.toggle("holding", down && card.dataset.badge === "flame");
  },
});

// After the name box or the sound button is used, drop the focus so that Enter means OK again.
const dropFocus = () => document.activeElement.blur();
byId("naming").addEventListener("close", dropFocus);
byId("sound").addEventListener("click", dropFocus);
