// Puts a page's words into the device's language, from the same catalogue that the panel uses.
import firstCatalogue from "./catalogue.js";

// Of the pages' files, when this page was loaded.
export const VERSION = firstCatalogue.version;

let catalogue = firstCatalogue;
// The English of each text and attribute whose words are fixed.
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

// Takes a text node or an attribute that holds English.
export function keepTranslated(node) {
  if (!node || !/[a-z]/.test(node.nodeValue || "")) return;
  fixed.set(node, node.nodeValue);
  translate(node.nodeValue, node);
}

// Every text, title and aria-label that is in it now is a message, except under translate="no".
export function translateMarkup(root) {
  for (const element of root.querySelectorAll("*")) {
    if (element.closest("[translate=no]")) continue;
    const attributes = ["title", "aria-label"].map((name) => element.getAttributeNode(name));
    [...element.childNodes, ...attributes].forEach(keepTranslated);
  }
}

// For words that must follow a change of language without being set again.
export function setMessage(element, message) {
  fixed.delete(element.firstChild);
  element.textContent = message;
  keepTranslated(element.firstChild);
}

export async function loadCatalogue() {
  // A browser would not fetch the same address again.
  catalogue = (await import(`./catalogue.js?${Date.now()}`)).default;
  document.documentElement.lang = language();
  fixed.forEach(translate);
}

document.documentElement.lang = language();
translateMarkup(document);
