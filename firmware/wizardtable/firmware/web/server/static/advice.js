// What a page says when it cannot reach the device, by the status of the refusal, or 0 if nothing answers.

import { _, N_ } from "./translation.js";

const REFUSED = {
  404: N_("This link has ended. Scan the code on the device again."),
  409: N_("The simulator is showing a demo. Reload this page to watch it."),
  429: N_("Too many wrong links. Wait a minute."),
  503: N_("Too many pages are open. Close one."),
};
// A link that has ended with Share cannot be told from a lost Wi-Fi: nothing answers either way.
const NO_SHARE = N_("Looking for the Wizard Table… If Share has stopped, start it and scan again.");
const NO_SIMULATOR = N_("The simulator has stopped. Start “wizard-table sim” again, and this page will carry on.");

export const isSimulator = /^\/(play\/|scoreboard\/)?$/.test(location.pathname);
export const advice = (status) => _(REFUSED[status] || (isSimulator ? NO_SIMULATOR : NO_SHARE));
