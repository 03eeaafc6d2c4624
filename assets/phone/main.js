// The page holds no rule. It draws the latest snapshot, and sends the command of what is touched.

/** @import { Page, Send, Snapshot } from "./types" */

import { drawBridge } from "./bridge.js";
import { drawChess, drawFaces } from "./chess.js";
import { byId, fill, html, sprite, withSuits } from "./dom.js";
import { Link } from "./link.js";
import { showPlayers } from "./players.js";
import { askName, carefulButton, showMore } from "./sheets.js";
import { flickPad } from "./throwing.js";
import { say } from "./words.js";

const REST_MILLISECONDS = 350;
const TROUBLES = {
  up: "",
  down: say("page-the-table-cannot-be-retry"),
  revoked: say("page-this-seat-has-been"),
};

/** @type {Page | null} */
let shown = null;

const link = new Link({
  snapshot: show,
  refusal: tell,
  state(state) {
    document.body.dataset.link = state;
    tell(TROUBLES[state]);
  },
});

/** @type {Send} */
function send(command) {
  if (!link.isUp) return;
  tell("");
  link.send(command);
}

byId("players").setAttribute("aria-label", say("page-players"));
byId("more").setAttribute("aria-label", say("page-rules-moves-and-more"));
byId("prompt").textContent = say("page-finding-the-table");
byId("more").addEventListener("click", () => shown && showMore(shown, send));

// Another main button may take this one's place, and a double tap must not press that too.
byId("buttons").addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !target.closest(".main")) return;
  byId("buttons").classList.add("resting");
  setTimeout(() => byId("buttons").classList.remove("resting"), REST_MILLISECONDS);
});

/** @param {string} text */
function tell(text) {
  byId("notice").textContent = text;
}

/** @param {Snapshot} snapshot */
function show(snapshot) {
  const { page } = snapshot;
  if (!shown && page.name === "" && isFirstVisit()) askName("", send);
  if (page.heading !== shown?.heading) tell("");
  // Safari has no such thing, and others refuse it before the first touch.
  if (page.is_your_turn && shown?.is_your_turn === false) navigator.vibrate?.(60);
  document.title = page.is_your_turn ? `${say("page-your-turn")} · Diversions` : "Diversions";
  document.body.classList.toggle("your-turn", page.is_your_turn);
  document.body.dataset.seq = String(snapshot.seq);

  showPlayers(snapshot);
  if (page.heading !== shown?.heading) byId("heading").textContent = page.heading;
  const line = page.prompt || page.remark;
  if (line !== (shown?.prompt || shown?.remark)) fill(byId("prompt"), withSuits(line));
  if (page.warning !== shown?.warning) byId("warning").textContent = page.warning;
  fill(byId("faces"), ...(page.table?.kind === "chess" ? drawFaces(page.table) : []));
  redraw(() => {
    fill(byId("table"), ...drawTable(page));
    const buttons = page.buttons.map((offer) => carefulButton(offer, send));
    const remark = buttons.length === 0 && page.prompt && html("p", {}, withSuits(page.remark));
    fill(byId("buttons"), page.may_throw && flickPad(send), remark, ...buttons);
  });
  shown = page;
}

/** Of this link, in this tab. The history is kept where storage may be forbidden. */
function isFirstVisit() {
  const isFirst = history.state === null;
  history.replaceState("visited", "");
  return isFirst;
}

/** @param {Page} page */
function drawTable({ table }) {
  if (table?.kind === "chess") return drawChess(table, send);
  if (table?.kind === "bridge") return drawBridge(table, send);
  if (table?.kind === "tray") return [html("div", { class: "waiting result" }, table.result)];
  return [html("div", { class: "waiting" }, sprite("card-back"))];
}

/**
 * Keeps the focus on what it was on, and lets the pieces glide to their new places.
 * @param {() => void} replace
 */
function redraw(replace) {
  /** @param {Element | null} element */
  const keyOf = (element) =>
    element?.getAttribute("data-key") ?? element?.getAttribute("aria-label");
  const pieces = () => [...document.querySelectorAll("[data-moves]")];
  const focus = document.activeElement?.closest("dialog") ? null : keyOf(document.activeElement);
  const before = new Map(
    pieces().map((piece) => [piece.getAttribute("data-moves"), piece.getBoundingClientRect()]),
  );
  replace();
  const buttons = [...document.querySelectorAll("button")];
  buttons.find((button) => focus && keyOf(button) === focus)?.focus({ preventScroll: true });
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  for (const piece of pieces()) {
    const [from, to] = [
      before.get(piece.getAttribute("data-moves")),
      piece.getBoundingClientRect(),
    ];
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < to.width / 2) continue;
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    piece.animate({ translate }, { duration: 220, easing: "ease-out" });
  }
}
