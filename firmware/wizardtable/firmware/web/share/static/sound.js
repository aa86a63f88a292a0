// The device's tunes and a voice. Both are off until the page's sound button is pressed.

import { byId } from "./common.js";
import { playNotes, wakeSpeaker } from "./speaker.js";
import { _, N_, setMessage } from "./translation.js";

const speech = window.speechSynthesis;
let isOn = false;

export const playTune = (notes) => isOn && playNotes(notes);

// Picks a voice that runs locally. Any other would send the players' names to a server.
function localVoice() {
  const voices = speech.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang));
  return voices.find((voice) => voice.default) || voices.find((voice) => voice.lang === navigator.language) || voices[0];
}

// Voices read <tags>, &entities; and [[commands]] as instructions, and a name may hold any of them.
const asPlainText = (words) => words.replace(/&/g, ` ${_("and")} `).replace(/[<>[\]\\\s]+/g, " ").trim();

// Speaks the words, cutting off any earlier ones so that the voice never falls behind.
export function say(words) {
  const voice = isOn && speech && localVoice();
  if (!voice) return;
  speech.cancel();
  speech.speak(Object.assign(new SpeechSynthesisUtterance(asPlainText(words)), { voice, lang: voice.lang }));
}

export function silence() {
  playNotes([]);
  if (speech && isOn) speech.cancel();
}

byId("sound").addEventListener("click", () => {
  silence();
  isOn = !isOn;
  setMessage(byId("sound"), isOn ? N_("Sound is on") : N_("Sound is off"));
  wakeSpeaker();
  // An iPhone lets a page speak only if its first words come during a tap.
  say(_("Sound is on."));
});
// Some browsers start to look for voices only when they are first asked.
if (speech) speech.getVoices();
