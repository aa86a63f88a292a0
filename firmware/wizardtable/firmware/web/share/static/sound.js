// The device's tunes and a voice. Both are off until the page's sound button is pressed.

import { byId } from "./common.js";
import { playNotes, wakeSpeaker } from "./speaker.js";
import { _, language, N_, setMessage } from "./translation.js";
import { bestVoice } from "./voices.js";

const speech = window.speechSynthesis;
let isOn = false;

export const playTune = (notes) => isOn && playNotes(notes);

// Voices read <tags>, &entities; and [[commands]] as instructions, and a name may hold any of them.
const asPlainText = (words) => words.replace(/&/g, ` ${_("and")} `).replace(/[<>[\]\\\s]+/g, " ").trim();

// Speaks the words, cutting off any earlier ones so that the voice never falls behind.
export function say(words) {
  const voice = isOn && speech && bestVoice(speech.getVoices(), language());
  if (!voice) return;
  speech.cancel();
  speech.speak(Object.assign(new SpeechSynthesisUtterance(asPlainText(words)), { voice, lang: voice.lang.replace(/_/g, "-") }));
}

export function silence() {
  playNotes([]);
  if (speech && isOn) speech.cancel();
}

function setSound(wanted) {
  isOn = wanted;
  setMessage(byId("sound"), isOn ? N_("Sound is on") : N_("Sound is off"));
  // The address keeps it over a reload, and in a bookmark.
  history.replaceState(history.state, "", location.pathname + (isOn ? "?sound" : "") + location.hash);
}

byId("sound").addEventListener("click", () => {
  silence();
  setSound(!isOn);
  wakeSpeaker();
  say(_("Sound is on."));
});
setSound(location.search === "?sound");
// A browser allows sound only after a tap or a key. An iPhone lets a page speak only if its first words come during one.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => isOn && wakeSpeaker());
  if (isOn) addEventListener(type, () => speech && !speech.speaking && say(""), { once: true });
}
// Back and Forward go to addresses from before the button was pressed.
addEventListener("popstate", () => setSound(isOn));
// Some browsers start to look for voices only when they are first asked.
if (speech) speech.getVoices();
