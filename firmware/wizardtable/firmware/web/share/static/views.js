// The page's views: which one the address asks for, and the classes and links that go with it.

import { isSimulator } from "./advice.js";
import { byId } from "./common.js";
import { forgetAnimations } from "./moments.js";

const main = byId("board");
// The view of an address with no "#". It is settled by the first message, so that a TV never changes by itself.
let usualView = "";

// The view is part of the address, so that Back leaves it, and a reload or a bookmark keeps it.
export function wantedView({ screen }) {
  usualView = usualView || (screen && location.pathname !== "/scoreboard/" ? "play" : "board");
  const view = (/^#(board|table|me[1-7]?|play|play-table)$/.exec(location.hash) || [])[1] || usualView;
  return screen ? view : { play: "board", "play-table": "table" }[view] || view;
}

export function setLayout(board, view, screen, wizards) {
  // Only a game's cards can lie in a ring. Set-up and lists stand upright.
  const isFlat = view === "table" || (view === "play-table" && board.in_game && wizards.length > 0);
  const layout = isFlat ? "table" : view.replace(/\d|-table/, "");
  if (layout !== main.dataset.view || !wizards.length) forgetAnimations();
  Object.assign(main.dataset, { view: layout, players: wizards.length });
  main.hidden = false;
  byId("wizards").hidden = !wizards.length;
  document.body.classList.toggle("is-playing", Boolean(screen));
  const classes = {
    flat: isFlat,
    "no-scores": wizards.every(({ score }) => score === ""),
    "has-notes": wizards.some(({ note }) => note),
    "has-next": wizards.some(({ next }) => next),
    playing: screen,
    "is-game": screen && screen.is_game,
    "is-crowded": wizards.length > 4,
    "has-cards": screen && wizards.length,
    "has-rows": screen && screen.rows.length,
    "has-steps": screen && screen.choices.some(({ place, chair }) => place === "step" && !chair),
    "has-card-steps": wizards.some(({ steps }) => steps.length),
    "has-corners": wizards.some(({ corner }) => corner),
    "has-pencils": screen && screen.has_pencils,
  };
  for (const [name, isOn] of Object.entries(classes)) main.classList.toggle(name, Boolean(isOn));
  showLinks(view, board);
}

// Each link says in which views it stands.
function showLinks(view, { screen }) {
  for (const link of main.querySelectorAll("[data-in]")) {
    const { needs } = link.dataset;
    const isAvailable = !needs || (needs === "simulator" ? isSimulator : screen);
    link.hidden = !isAvailable || !link.dataset.in.split(" ").includes(view.replace(/\d/, ""));
  }
}
