// The page holds no rule. It draws the latest snapshot, and sends the command of what is touched.

/** @import { Drawing, Page, Send, Snapshot } from "./types" */

import { drawBridge } from "./bridge.js";
import { drawChess, drawFaces } from "./chess.js";
import { byId, fill, html, sprite, withSuits } from "./dom.js";
import { Link } from "./link.js";
import { showPlayers } from "./players.js";
import { askName, carefulButton, followPage, showMore } from "./sheets.js";
import { ignoreDoubleTaps } from "./taps.js";
import { flickPad } from "./throwing.js";
import { say } from "./words.js";

const REFUSAL_MILLISECONDS = 6000;
/** In pixels, for the banner. */
const TYPE_SIZES = [17, 15.5, 14, 12.5, 11.5];
const TROUBLES = {
  up: "",
  down: say("page-link-down"),
  revoked: say("page-seat-freed"),
};

if (!("showModal" in byId("sheet")) || !CSS.supports("height", "1svh")) {
  throw new Error("this browser is too old");
}
byId("too-old").remove();

/** @type {Page | null} */
let shown = null;
let noticeTimer = 0;

const link = new Link({
  snapshot: show,
  refusal(reason) {
    tell(reason);
    noticeTimer = setTimeout(() => tell(""), REFUSAL_MILLISECONDS);
  },
  state(state) {
    document.body.dataset.link = state;
    tell(TROUBLES[state]);
  },
});

/** @type {Send} */
function send(command) {
  if (link.isUp) tell("");
  link.send(command);
}

ignoreDoubleTaps();
byId("players").setAttribute("aria-label", say("page-players"));
byId("more").setAttribute("aria-label", say("page-more"));
byId("prompt").textContent = say("page-finding-table");
byId("more").addEventListener("click", () => shown && showMore(shown, send));
window.addEventListener("resize", fitBanner);

/** @param {string} text */
function tell(text) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  fitBanner();
}

/** A long prompt is set smaller, since the banner keeps its height. */
function fitBanner() {
  const lines = byId("lines");
  for (const size of TYPE_SIZES) {
    lines.style.fontSize = `${size}px`;
    if (lines.scrollHeight <= lines.clientHeight + 1) return;
  }
}

/** @param {Snapshot} snapshot */
function show(snapshot) {
  const { page } = snapshot;
  if (!shown && page.name === "" && isFirstVisit()) askName("", send);
  // Safari has no such thing, and others refuse it before the first touch.
  if (page.is_your_turn && shown?.is_your_turn === false) navigator.vibrate?.(60);
  document.title = page.is_your_turn ? `${say("page-your-turn")} · Diversions` : "Diversions";
  document.body.classList.toggle("your-turn", page.is_your_turn);
  document.body.dataset.seq = String(snapshot.seq);

  showPlayers(snapshot);
  showWords(page);
  redraw(() => {
    const { table, tray, rows, hasCards } = drawTable(page);
    document.body.dataset.kind = page.table?.kind ?? "";
    document.body.style.setProperty("--rows", String(rows));
    document.body.classList.toggle("has-cards", hasCards);
    fill(byId("table"), ...table);
    fill(byId("tray"), ...tray);
    const buttons = page.buttons.map((offer) => carefulButton(offer, send));
    fill(byId("buttons"), page.may_throw && flickPad(send), ...buttons);
  });
  followPage(page, shown, send);
  shown = page;
}

/**
 * Only what has changed is put in, since a screen reader reads out whatever is.
 * @param {Page} page
 */
function showWords(page) {
  if (page.heading !== shown?.heading) {
    byId("heading").textContent = page.heading;
    tell("");
  }
  if (page.prompt !== shown?.prompt) fill(byId("prompt"), withSuits(page.prompt));
  if (page.warning !== shown?.warning) byId("warning").textContent = page.warning;
  const events = page.events.join(" ");
  if (events !== shown?.events.join(" ")) {
    fill(byId("events"), events && withSuits(events));
    byId("news").scrollTop = 0;
  }
  const facts = page.facts.map(([label, value]) =>
    html("span", {}, label && html("i", {}, `${label}: `), withSuits(value)),
  );
  fill(byId("facts"), ...facts);
  fill(byId("faces"), ...(page.table?.kind === "chess" ? drawFaces(page.table) : []));
  fitBanner();
}

/** Of this link, in this tab. The history is kept where storage may be forbidden. */
function isFirstVisit() {
  const isFirst = history.state === null;
  history.replaceState("visited", "");
  return isFirst;
}

/**
 * @param {Page} page
 * @returns {Drawing}
 */
function drawTable({ table }) {
  if (table?.kind === "chess") return drawChess(table, send);
  if (table?.kind === "bridge") return drawBridge(table, send);
  const middle = table
    ? html("div", { class: "waiting result" }, table.result)
    : html("div", { class: "waiting" }, sprite("card-back"));
  return { table: [middle], tray: [], rows: 0, hasCards: false };
}

/**
 * Keeps the focus and the rack where they were, and lets the pieces glide to their new places.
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
  const scrolled = document.querySelector(".racks")?.scrollLeft ?? 0;
  replace();
  document.querySelector(".racks")?.scrollTo(scrolled, 0);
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
