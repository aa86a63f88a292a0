// The box for a name, on a screen that takes one.

import { byId } from "./common.js";
import { sendStamped } from "./sending.js";
import { N_, translateMarkup } from "./translation.js";

const form = byId("typing");
const invitation = N_("Type a name");
form.innerHTML = `
  <input aria-label="${invitation}" placeholder="${invitation}" maxlength="60" autocomplete="off" autocapitalize="words"
    spellcheck="false" enterkeyhint="done" dir="auto" required>
  <button class="pill gold">${N_("Save")}</button>`;
translateMarkup(form);
const field = form.querySelector("input");
let shownFor = "";

export function showTyping(screen) {
  const key = screen && screen.takes_name ? screen.key : "";
  if (key === shownFor) return;
  shownFor = key;
  form.hidden = !key;
  field.value = "";
  // On a phone the focus would bring up a keyboard, which hides the list of people.
  if (key && matchMedia("(hover: hover)").matches) field.focus();
  if (!key && form.contains(document.activeElement)) document.activeElement.blur();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  sendStamped({ type: field.value });
});
