// Downloading a backup and restoring one, on a screen that offers it.

import { byId, setText } from "./common.js";
import { _, N_, translateMarkup } from "./translation.js";

const box = byId("backup");
box.innerHTML = `
  <a class="pill" href="backup.zip" download>${N_("Download a backup")}</a>
  <button class="pill">${N_("Restore a backup")}</button>
  <input type="file" accept=".zip,application/zip" hidden>
  <p role="status"></p>`;
translateMarkup(box);
const [, button, picker, report] = box.children;

export function showBackup(screen) {
  const isOffered = Boolean(screen && screen.offers_backup);
  if (!box.hidden && !isOffered) setText(report, "");
  box.hidden = !isOffered;
}

async function restore(file) {
  // Some browsers would otherwise hide the page's origin, and the device refuses strangers.
  const options = { method: "POST", body: file, referrerPolicy: "same-origin" };
  const answer = await fetch(`backup.zip?name=${encodeURIComponent(file.name)}`, options);
  return (await answer.json()).join("\n");
}

button.addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (!file) return;
  button.disabled = true;
  setText(report, _("One moment"));
  setText(report, await restore(file).catch(() => _("That backup could not be restored.")));
  button.disabled = false;
  picker.value = "";
});
