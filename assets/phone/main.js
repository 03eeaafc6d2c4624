// The page holds no rule. It draws the latest snapshot, and sends the command of what is touched.

/** @import { Drawing, Send, Snapshot } from "./types" */

import { drawGuesses, showOverlays, withArrows } from "./aside.js";
import { drawBridge } from "./bridge.js";
import { drawChess, drawFaces } from "./chess.js";
import { byId, control, fill, html, sprite, withSuits } from "./dom.js";
import { admit, drawDoor, forgetKnock } from "./joining.js";
import { Link } from "./link.js";
import { drawOverview, isChoosing } from "./overview.js";
import { showPlayers } from "./players.js";
import { carefulButton } from "./sheet.js";
import { askName, followPage, showEvening, showMore } from "./sheets.js";
import { ignoreDoubleTaps } from "./taps.js";
import { flickPad } from "./throwing.js";
import { drawTray, hearSecret } from "./tray.js";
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

/** @type {Snapshot | null} */
let shown = null;
/** What the door or the overview was drawn from, so that it is left alone while that holds. */
let drawn = "";
let noticeTimer = 0;

const link = new Link({
  snapshot: show,
  admission: admit,
  secret(result) {
    hearSecret(result);
    if (shown) show(shown);
  },
  refusal(reason) {
    forgetKnock();
    tell(reason);
    noticeTimer = setTimeout(() => tell(""), REFUSAL_MILLISECONDS);
  },
  state(state) {
    document.body.dataset.link = state;
    tell(state === "revoked" && shown?.overview ? say("page-removed") : TROUBLES[state]);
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
// What came while a list was open.
document.addEventListener("focusout", (event) => {
  if (event.target instanceof HTMLSelectElement) setTimeout(() => shown && show(shown));
});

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
  const { page, overview } = snapshot;
  if (!shown && page.name === "" && isFirstVisit()) askName({ name: "", emblem: 0 }, [], send);
  // Safari has no such thing, and others refuse it before the first touch.
  if (page.is_your_turn && shown?.page.is_your_turn === false) navigator.vibrate?.(60);
  document.title = page.is_your_turn ? `${say("page-your-turn")} · Diversions` : "Diversions";
  document.body.classList.toggle("your-turn", page.is_your_turn);
  document.body.dataset.seq = String(snapshot.seq);
  document.body.dataset.kind = page.table?.kind ?? (overview ? "evening" : "");

  showPlayers(snapshot);
  showWords(snapshot);
  showOverlays(snapshot.aside);
  const subject = page.table?.kind === "door" ? page.table.is_open : !page.table && overview;
  const text = page.table?.kind === "door" || subject ? JSON.stringify(subject) : "";
  if (!text || (text !== drawn && !isChoosing())) {
    drawn = text;
    redraw(() => showTable(snapshot));
  }
  followPage(snapshot, shown, send);
  shown = snapshot;
}

/**
 * Only what has changed is put in, since a screen reader reads out whatever is.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const element = byId(id);
  if (element.dataset.text === text) return false;
  element.dataset.text = text;
  fill(element, text && withSuits(text));
  return true;
}

/** @param {Snapshot} snapshot */
function showWords({ page, overview, aside }) {
  const words = (!page.table && overview) || page;
  if (setText("heading", words.heading)) tell("");
  // The audience's question stands alone.
  const prompts = [aside?.prompt, aside?.guesses && aside.prompt ? "" : words.prompt];
  setText("prompt", prompts.filter(Boolean).join(" "));
  setText("warning", page.warning ?? "");
  setText("remark", aside?.note ?? "");
  if (setText("events", page.commentary || page.events.join(" "))) byId("news").scrollTop = 0;
  const facts = page.facts.map(([label, value]) =>
    html("span", {}, label && html("i", {}, `${label}: `), withSuits(value)),
  );
  fill(byId("facts"), ...facts);
  fill(byId("faces"), ...(page.table?.kind === "chess" ? drawFaces(page.table) : []));
  fitBanner();
}

/** @param {Snapshot} snapshot */
function showTable(snapshot) {
  const { page, overview, aside, outcome } = snapshot;
  const { table, tray = [], rows = 0, hasCards = false, buttons = [] } = drawTable(snapshot);
  const guesses = drawGuesses(aside, send);
  document.body.style.setProperty("--rows", String(rows + guesses.length));
  document.body.classList.toggle("has-cards", hasCards);
  // Putting a field in again would take the keyboard away.
  if (table[0] !== byId("table").firstChild) fill(byId("table"), ...table);
  fill(byId("tray"), ...tray, ...guesses);
  const offers = [...page.buttons, ...((page.table ? aside : overview)?.buttons ?? [])];
  fill(
    byId("buttons"),
    page.may_throw && page.table?.kind !== "tray" && flickPad((flick) => send({ flick })),
    outcome && overview && control({}, () => showEvening(overview, send), say("page-standings")),
    ...buttons,
    ...offers.map((offer) => carefulButton(offer, send)),
  );
}

/** Of this link, in this tab. The history is kept where storage may be forbidden. */
function isFirstVisit() {
  const isFirst = history.state === null;
  history.replaceState("visited", "");
  return isFirst;
}

/**
 * @param {Snapshot} snapshot
 * @returns {Drawing}
 */
function drawTable({ page, overview, aside }) {
  const { table } = page;
  if (table?.kind === "chess") {
    return drawChess({ ...table, board: withArrows(table.board, aside) }, send);
  }
  if (table?.kind === "bridge") return drawBridge(table, send);
  if (table?.kind === "door") return drawDoor(table, send);
  if (table) return drawTray(page, table, send);
  if (overview)
    return { table: [html("div", { class: "scroll" }, ...drawOverview(overview, send))] };
  return { table: [html("div", { class: "waiting" }, sprite("card-back"))] };
}

/**
 * Keeps the focus and what scrolls where they were, and lets the pieces glide to their new places.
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
  const scroller = () => document.querySelector(".racks, main > .scroll");
  const { scrollLeft = 0, scrollTop = 0 } = scroller() ?? {};
  replace();
  scroller()?.scrollTo(scrollLeft, scrollTop);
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
