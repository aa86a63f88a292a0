// "This is me": choosing a chair by its picture, and then one player's own number and button.

import { showChoices } from "./choices.js";
import { byId, fromTemplate, setPicture, setText } from "./common.js";
import { fit } from "./fit.js";
import { askName } from "./naming.js";
import { sitAt, vibrate } from "./seat.js";
import { note } from "./sending.js";
import { _, N_ } from "./translation.js";
import { showNumber } from "./wizards.js";

const NOT_ALLOWED = N_("To press from here, open Share in the device’s menu and press ▲.");
const INCOMING = [150, 80, 150];
let isUnderFire = false;

// Shows the list of chairs if `view` is "me", or one chair's page if it is "me3", for example.
export function showMe(board, view) {
  const chair = Number((/^me([1-7])$/.exec(view) || [])[1] || 0);
  byId("chairs").hidden = view !== "me";
  byId("me").hidden = !chair;
  sitAt(chair);
  if (view === "me") showChairs(board);
  if (chair) showOwn(board, chair);
  buzz(board.players[seatAt(board, chair)]);
}

function buzz(own) {
  const wasUnderFire = isUnderFire;
  isUnderFire = Boolean(own) && own.badge === "flame";
  if (isUnderFire && !wasUnderFire) vibrate(INCOMING);
}

const seatAt = (board, chair) => board.players.findIndex((player) => player.chair === chair);

function showChairs(board) {
  const list = byId("chair-list");
  board.pictures.forEach((picture, at) => {
    const link = list.children[at] || list.appendChild(fromTemplate("chair"));
    const player = board.players[seatAt(board, at + 1)];
    link.href = `#me${at + 1}`;
    link.dataset.picture = picture;
    // Empty chairs are hidden during a game, since newcomers can only sit down between games.
    link.hidden = !player && board.in_game && !board.over;
    link.setAttribute("aria-label", board.picture_names[at] + (player ? `, ${player.name}` : ""));
    setPicture(link, picture);
    setText(link.querySelector("bdi"), player ? player.name : "");
    fit(link.querySelector(".fitted"));
  });
}

function showOwn(board, chair) {
  const seat = seatAt(board, chair);
  const picture = board.pictures[chair - 1];
  const nobody = { name: "", score: "", role: "", remark: whyEmpty(board) };
  const { name, score, role, remark, mark, note: wins } = board.players[seat] || nobody;
  Object.assign(byId("me").dataset, { picture, role });
  setText(byId("own-name").querySelector("bdi"), name);
  byId("own-name").disabled = seat < 0;
  byId("own-name").onclick = () => askName(board, seat);
  showNumber(byId("own-score"), score, []);
  setText(byId("own-remark").firstElementChild, mark || (wins ? `${remark} · ${wins}` : remark));
  const told = note || noticeFor(board, chair);
  setText(byId("own-news").firstElementChild, told || (board.may_press ? newsFor(board, seat) : _(NOT_ALLOWED)));
  byId("own-news").classList.toggle("noticed", Boolean(told));
  const isActing = board.own && board.own.chair === chair;
  const [emblem, number] = isActing ? board.emblem : [picture, ""];
  showOwnChoices(board.own ? board.own.choices : [], chair, Boolean(isActing));
  setPicture(byId("slap"), emblem);
  setText(byId("slap").lastElementChild, number);
  byId("slap").disabled = !board.may_press;
  byId("me").querySelectorAll(".fitted").forEach(fit);
}

// A phone has the steps of its own card. The player who has to act, such as the fireball's target, has the screen's too.
function showOwnChoices(choices, chair, isActing) {
  const own = choices.filter((choice) => (choice.chair ? choice.chair === chair : isActing));
  const at = (place) => own.filter((choice) => choice.place === place).map((choice) => ({ ...choice, own: chair }));
  byId("me").classList.toggle("is-acting", isActing);
  showChoices(byId("own-steps"), at("step"));
  showChoices(byId("own-buttons"), at("button"));
}

// A notice for another player, or about the device's own buttons, is not for this phone.
const noticeFor = ({ notice }, chair) => notice && (notice.chair ? notice.chair === chair : !notice.is_hint) && notice.words;

function whyEmpty(board) {
  if (board.in_game) return _("not in this game");
  return board.may_sit ? _("tap below to sit here") : _("nobody sits here");
}

// In set-up, the scoreboard's "Tap your wizard" would be wrong here, where the wizard is the seat button.
function newsFor(board, seat) {
  if (board.in_game) return board.sentence;
  return seat < 0 ? _("Getting ready…") : _("Tap the pencil to type your name.");
}
