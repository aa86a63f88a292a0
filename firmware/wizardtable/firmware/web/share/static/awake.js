// Keeps the screen on. Plain HTTP has no Wake Lock API, so there a blank video with a silent track plays instead.

const REWIND_AT_SECONDS = 5;
let isWanted = false;
// The promise of a wake lock, or of null if it was refused.
let lock = null;
let video = null;

export function stayAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (wanted) return keepAwake();
  if (lock) lock.then((held) => held && held.release());
  if (video) video.remove();
  lock = video = null;
}

async function keepAwake() {
  if (!isWanted || document.hidden) return;
  if (navigator.wakeLock) {
    lock = Promise.resolve(lock).then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen").catch(() => null)));
    if ((await lock) || !isWanted) return;
  }
  video = video || addVideo();
  // The browser refuses to play until the first tap, which calls this again.
  video.play().catch(() => {});
}

function addVideo() {
  const blank = Object.assign(document.createElement("video"), { id: "awake", src: "awake.mp4", playsInline: true });
  blank.setAttribute("aria-hidden", "true");
  // Safari stays awake only for a video that is not muted and does not loop. The others need no sound.
  blank.muted = !("webkitPresentationMode" in blank);
  blank.addEventListener("timeupdate", () => blank.currentTime > REWIND_AT_SECONDS && (blank.currentTime = 0));
  return document.body.appendChild(blank);
}

// Hiding the page ends a lock, and pauses a video.
for (const type of ["visibilitychange", "click", "touchend"]) document.addEventListener(type, keepAwake);
