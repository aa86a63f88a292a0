// A square wave, as the device's buzzer makes.

const VOLUME = 0.05;
let audio = null;
let wave = null;
let loudness = null;

// A browser allows sound only once this has been called during a touch or a key.
export function wakeSpeaker() {
  if (!window.AudioContext) return;
  if (!audio) {
    audio = new AudioContext();
    wave = new OscillatorNode(audio, { type: "square" });
    loudness = new GainNode(audio, { gain: 0 });
    wave.connect(loudness).connect(audio.destination);
    wave.start();
  }
  audio.resume();
}

// Cuts off whatever is playing. A note is its hertz, or null for a rest, and its milliseconds.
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
