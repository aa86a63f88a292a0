// What every page needs: a WebSocket that reconnects, and a few ways to change the page.
import { language, loadCatalogue, VERSION } from "./translation.js";

const RETRY_MS = 1000;
// The device sends a message at least every 2 seconds. If it loses power, silence is the only sign.
const STALL_MS = 4000;
const SILENCE_MS = 15000;
// Messages that a stall held up arrive within this long of its end.
const BACKLOG_MS = 250;

export const byId = (id) => document.getElementById(id);

// Sets the text only if it differs, so that screen readers do not say it again.
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

export function setPicture(svg, name) {
  const use = svg.querySelector("use");
  const href = `pictures.svg#${name}`;
  if (use.getAttribute("href") !== href) use.setAttribute("href", href);
}

// Sets the CSS variables that place an element at the table. `turn` is from 0 to 1, clockwise from the top.
export function setBearing(element, turn) {
  element.style.setProperty("--x", Math.sin(2 * Math.PI * turn).toFixed(4));
  element.style.setProperty("--y", (-Math.cos(2 * Math.PI * turn)).toFixed(4));
  element.style.setProperty("--facing", `${turn - 0.5}turn`);
}

export const turnOfChair = (chair) => (chair - 0.5) / 7;

export function fromTemplate(id) {
  return document.importNode(byId(id).content.firstElementChild, true);
}

// What the page says while it cannot reach the device, or "".
export const trouble = () => byId("trouble").textContent;

// Opens a WebSocket that reconnects. Returns a function that sends a message, and tells whether it could.
// In `onMessage(message, isLate)`, a late message may be old: it follows a stall or a lost connection.
// `advice` turns the status of a refused connection, or 0 for none at all, into words.
// `onLanguage(message)` shows the latest message again, once another language has been loaded.
export function connect({ onMessage, onLost, advice, path = "live", onLanguage = (message) => onMessage(message, true) }) {
  const address = new URL(path, location.href);
  let socket = null;
  let timer = 0;
  let stallTimer = 0;
  let hasWarned = false;
  let lateUntil = 0;
  let latest = null;

  function after(milliseconds, act) {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  }

  function warn(words) {
    clearTimeout(stallTimer);
    if (hasWarned) lateUntil = performance.now() + BACKLOG_MS;
    hasWarned = Boolean(words);
    document.body.classList.toggle("offline", Boolean(words));
    setText(byId("trouble"), words);
  }

  function open() {
    socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.onclose = lose;
    socket.onmessage = (event) => {
      after(SILENCE_MS, lose);
      warn("");
      stallTimer = setTimeout(() => warn(advice(0)), STALL_MS);
      if (event.data !== "{}") receive(JSON.parse(event.data));
    };
    after(SILENCE_MS, lose);
  }

  function receive(message) {
    // The program was upgraded while this page was open.
    if ("version" in message && message.version !== VERSION) return location.reload();
    onMessage(message, performance.now() < lateUntil);
    if (!message.language) return;
    latest = message;
    if (message.language !== language()) loadCatalogue().then(() => onLanguage(latest), () => {});
  }

  function lose() {
    socket.onclose = socket.onmessage = null;
    socket.close();
    warn(trouble() || advice(0));
    onLost();
    after(RETRY_MS, knock);
  }

  // Reconnects, after a plain request to learn the status. A script is never told why a WebSocket failed.
  async function knock() {
    const giveUp = new AbortController();
    after(SILENCE_MS, () => giveUp.abort());
    const status = await fetch(address, { signal: giveUp.signal }).then((reply) => reply.status, () => 0);
    if (status === 426) return open();
    warn(advice(status));
    after(status ? 5 * RETRY_MS : RETRY_MS, knock);
  }

  open();
  return (message) => {
    const isOpen = socket.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  };
}
