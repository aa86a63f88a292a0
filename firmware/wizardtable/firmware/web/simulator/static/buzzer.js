// Sounds the wave that is on the buzzer's pin, unless the page's sound button is off.

import { byId } from "./common.js";
import { playNotes, wakeSpeaker } from "./speaker.js";
import { N_, setMessage } from "./translation.js";

// The device says when a note ends, so this only has to be longer than any note.
const UNTIL_TOLD_MS = 60000;
let muted = false;

export const silence = () => playNotes([]);

export function soundBuzzer({ board, tone }) {
  byId("sound").hidden = !board.buzzer;
  playNotes(muted ? [] : [[tone, UNTIL_TOLD_MS]]);
}

for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, wakeSpeaker);
byId("sound").addEventListener("click", () => {
  muted = !muted;
  silence();
  setMessage(byId("sound"), muted ? N_("Sound is off") : N_("Sound is on"));
});
