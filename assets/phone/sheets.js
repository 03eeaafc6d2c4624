// What the sheet can show: a question, the player's name, the rules, the moves and the evening.

/** @import { Overview, Page, RuleBook, Send, Snapshot } from "./types" */

import { drawAuction } from "./bridge.js";
import { control, html, withSuits } from "./dom.js";
import { nameForm } from "./joining.js";
import { address } from "./link.js";
import { drawOverview, isChoosing, offersOf } from "./overview.js";
import { showReview } from "./review.js";
import { carefulButton, close, closer, explain, open, openSubject, subjectOf } from "./sheet.js";
import { inOurLanguage, languages, say } from "./words.js";

/** @param {Page} page */
function claimsOf({ table }) {
  return table?.kind === "bridge" ? table.claims : [];
}

/**
 * A question ends with its game, or with the button that asked it.
 * @param {Snapshot} snapshot
 * @param {Snapshot | null} before
 * @param {Send} send
 */
export function followPage(snapshot, before, send) {
  const [{ page, overview }, subject] = [snapshot, openSubject()];
  const offers = [...page.buttons, ...page.menu, ...claimsOf(page)];
  if (page.replay) offers.push(page.replay);
  if (overview) offers.push(...offersOf(overview));
  const isStale =
    subject === "claims"
      ? claimsOf(page).length === 0
      : subject?.startsWith("question") && !offers.some((offer) => subjectOf(offer) === subject);
  const isNewGame = before !== null && page.game_number !== before.page.game_number;
  if (isStale || (isNewGame && subject !== "name")) close();
  else if (subject === "more") showMore(snapshot, send);
  else if (subject === "evening" && overview && !isChoosing()) {
    if (JSON.stringify(overview) !== JSON.stringify(before?.overview)) showEvening(overview, send);
  }
}

/**
 * @param {{ name: string, emblem: number }} own
 * @param {Overview["emblems"]} emblems
 * @param {Send} send
 */
export function askName(own, emblems, send) {
  const { parts, submit } = nameForm(own, emblems, (command) => {
    close();
    send(command);
  });
  const done = control({ class: "main" }, submit, say("page-sit-down"));
  open("name", say("page-ask-name"), parts, [closer(say("page-not-now")), done]);
}

/**
 * @param {Overview} overview
 * @param {Send} send
 */
export function showEvening(overview, send) {
  const contents = [html("p", {}, overview.prompt), ...drawOverview(overview, send)];
  const buttons = overview.buttons.map((offer) => carefulButton(offer, send));
  open("evening", overview.heading, contents, [closer(say("page-close")), ...buttons]);
}

/**
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function showMore({ page, overview }, send) {
  const { table } = page;
  const own = overview?.you ?? (page.name === null ? null : { name: page.name, emblem: 0 });
  const bridge = table?.kind === "bridge" ? table : null;
  const replay = page.replay !== null && carefulButton(page.replay, send);
  const list = html(
    "div",
    { class: "list" },
    table && overview && control({}, () => showEvening(overview, send), say("page-evening")),
    table && table.kind !== "tray" && control({}, showRules, say("page-read-rules")),
    claimsOf(page).length > 0 && control({}, () => showClaims(page, send), say("page-claim")),
    bridge?.has_review === true &&
      control({}, () => showReview("hand", replay), say("bridge-button-postmortem")),
    own && control({}, () => askName(own, overview?.emblems ?? [], send), say("page-change-name")),
    ...otherLanguages(),
    ...page.menu.map((offer) => carefulButton(offer, send)),
  );
  const events = page.events.length > 0 && html("p", {}, withSuits(page.events.join(" ")));
  const history = page.history.length > 0 && [
    html("h3", {}, bridge ? say("page-score-sheet") : say("page-moves")),
    pairs([...page.history].reverse()),
  ];
  const auction = bridge && [
    html("h3", {}, say("page-auction")),
    drawAuction(bridge.auction, bridge.is_bidding),
  ];
  const contents = [list, events, pairs(page.facts), ...(auction ?? []), ...(history || [])];
  open("more", page.game || "Diversions", contents, [closer(say("page-close"))]);
}

/** Each button loads the page again, in its language. */
function otherLanguages() {
  const others = languages.filter(([tag]) => tag !== document.documentElement.lang);
  return others.map(([tag, name]) =>
    control({ lang: tag }, () => location.replace(`?language=${tag}`), name),
  );
}

/**
 * @param {Page} page
 * @param {Send} send
 */
function showClaims(page, send) {
  const claims = claimsOf(page).map((claim) => carefulButton(claim, send));
  const list = html("div", { class: "list" }, ...claims);
  open("claims", say("page-claim"), [list], [closer(say("page-play-on"))]);
}

/** @param {[string, string][]} lines */
function pairs(lines) {
  const rows = lines.map(([term, text]) => [html("dt", {}, term), html("dd", {}, withSuits(text))]);
  return html("dl", {}, ...rows.flat());
}

async function showRules() {
  /** @type {RuleBook | null} */
  const book = await fetch(`${address}/rules${inOurLanguage}`)
    .then((answer) => answer.json())
    .catch(() => null);
  if (!book) return explain(say("page-rules"), say("page-rules-unreachable"));
  const passages = book.passages.flatMap(({ heading, text, rulings }) => [
    html("h3", {}, heading),
    ...text.split("\n\n").map((paragraph) => html("p", {}, withSuits(paragraph))),
    ...rulings.map((ruling) => html("p", { class: "aside" }, ruling)),
  ]);
  const contents = [
    html("p", {}, book.summary),
    book.credit && html("p", { class: "aside" }, book.credit),
    html("h3", {}, say("page-how-to-win")),
    html("p", {}, book.goal),
    ...passages,
  ];
  open("rules", book.name, contents, [closer(say("page-close"))]);
}
