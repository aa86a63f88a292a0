// The scoreboard that only watches.

import { startBoard } from "./board.js";

const TROUBLE = {
  404: "This link has ended. Scan the code on the device again.",
  429: "Too many wrong links. Wait a minute.",
  503: "Too many pages are open. Close one.",
};
// A link that has ended with Share cannot be told from a lost Wi-Fi: nothing answers either way.
const NO_ANSWER = "Looking for the Wizard Table… If Share has stopped, start it and scan again.";

startBoard({ advice: (status) => TROUBLE[status] || NO_ANSWER });
