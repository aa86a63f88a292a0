// Plays notes as a square wave, like the device's buzzer.

const VOLUME = 0.05;
let audio = null;
let wave = null;
let loudness = null;

// Starts the audio. A browser allows sound only once this has been called during a touch or a key press.
export function wakeSpeaker() {
  if (!window.AudioContext) return;
  if (!audio) {
    // Otherwise an iPhone's silent switch mutes the tunes, though not the voice.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audio = new AudioContext();
    wave = new OscillatorNode(audio, { type: "square" });
    loudness = new GainNode(audio, { gain: 0 });
    wave.connect(loudness).connect(audio.destination);
    wave.start();
  }
  audio.resume();
}

// Plays the notes in place of any that are playing. A note is [hertz or null for a rest, milliseconds].
export function playNotes(notes) {
  if (!audio) return;
  let at = audio.currentTime;
  for (const setting of [wave.frequency, loudness.gain]) setting.cancelScheduledValues(at);
  for (const [hertz, length] of [...notes, [null, 0]]) {
    if (hertz) wave.frequency.setValueAtTime(hertz, at);
    // A sudden step would click.
    loudness.gain.setTargetAtTime(hertz ? VOLUME : 0, at, 0.003);
    at += length / 1000;
  }
}

// Locking an iPhone suspends the audio until the page resumes it.
document.addEventListener("visibilitychange", () => audio && !document.hidden && audio.resume());
