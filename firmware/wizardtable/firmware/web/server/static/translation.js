// Puts a page's words into the device's language, from the same catalogue that the panel uses.
import firstCatalogue from "./catalogue.js";

// The checksum of the pages' files when this page was loaded.
export const VERSION = firstCatalogue.version;

let catalogue = firstCatalogue;
// The English of each text node and attribute that must be translated again when the language changes.
const fixed = new Map();

const lookUp = (key) => Object.prototype.hasOwnProperty.call(catalogue.messages, key) && catalogue.messages[key];
const fill = (text, fields) => text.replace(/\{(\w+)\}/g, (whole, name) => fields[name]);

export const _ = (message, fields = {}) => fill(lookUp(message) || message, fields);

export function ngettext(singular, plural, count, fields = {}) {
  const text = lookUp(`${singular}|${catalogue.forms[count]}`) || (count === 1 ? singular : plural);
  return fill(text, { ...fields, count });
}

// Marks a message that is translated later.
export const N_ = (message) => message;

export const language = () => catalogue.language;

const translate = (english, node) => (node.nodeValue = english.replace(/\S(.*\S)?/, (message) => _(message)));

// Translates a text node or an attribute that holds English, now and after each change of language.
export function keepTranslated(node) {
  if (!node || !/[a-z]/.test(node.nodeValue || "")) return;
  fixed.set(node, node.nodeValue);
  translate(node.nodeValue, node);
}

// Keeps every text, title, aria-label and placeholder now in `root` translated, except under translate="no".
export function translateMarkup(root) {
  for (const element of root.querySelectorAll("*")) {
    if (element.closest("[translate=no]")) continue;
    const attributes = ["title", "aria-label", "placeholder"].map((name) => element.getAttributeNode(name));
    [...element.childNodes, ...attributes].forEach(keepTranslated);
  }
}

// Sets an element's text to a message, and keeps it translated when the language changes.
export function setMessage(element, message) {
  fixed.delete(element.firstChild);
  element.textContent = message;
  keepTranslated(element.firstChild);
}

export async function loadCatalogue() {
  // The query defeats the browser's module cache.
  catalogue = (await import(`./catalogue.js?${Date.now()}`)).default;
  document.documentElement.lang = language();
  fixed.forEach(translate);
}

document.documentElement.lang = language();
translateMarkup(document);
