// Picks the voice that speaks for the page.

// Safari lists these among its ordinary voices, and marks every voice as the default.
const JOKES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)$/;

// A tag's language and region. Android writes "en_GB", and Firefox there "spa-ESP-f00", whose "spa" Intl reads as "es".
function partsOf(tag) {
  const [language, region = ""] = tag.split(/[-_]/);
  return { language: /^[a-z]{2,3}$/i.test(language) ? new Intl.Locale(language).language : "", region: region.slice(0, 2).toUpperCase() };
}

// The best voice for a language that says that it runs locally. Any other would send the names to a server.
export function bestVoice(voices, language) {
  const own = navigator.languages.map(partsOf).filter((parts) => parts.language === language && parts.region);
  const regions = [...own.map(({ region }) => region), new Intl.Locale(language).maximize().region];
  const nearness = (voice) => [...regions, partsOf(voice.lang).region].indexOf(partsOf(voice.lang).region);
  return voices
    .filter((voice) => voice.localService && partsOf(voice.lang).language === language && !JOKES.test(voice.name))
    .sort((one, other) => nearness(one) - nearness(other) || Boolean(other.default) - Boolean(one.default))[0];
}
