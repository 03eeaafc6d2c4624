// What the sheet can show: a question, the player's name, the rules and the moves.

/** @import { Button, Page, RuleBook, Send } from "./types" */

import { drawAuction } from "./bridge.js";
import { button, control, html, withSuits } from "./dom.js";
import { address } from "./link.js";
import { close, closer, explain, open, openSubject } from "./sheet.js";
import { inOurLanguage, languages, say } from "./words.js";

/** @param {Button} offer */
function subjectOf(offer) {
  return `question ${JSON.stringify(offer.command)}`;
}

/** @param {Page} page */
function claimsOf({ table }) {
  return table?.kind === "bridge" ? table.claims : [];
}

/**
 * A question ends with its game, or with the button that asked it.
 * @param {Page} page
 * @param {Page | null} before
 * @param {Send} send
 */
export function followPage(page, before, send) {
  const subject = openSubject();
  const offers = [...page.buttons, ...page.menu, ...claimsOf(page)];
  const isStale =
    subject === "claims"
      ? claimsOf(page).length === 0
      : subject?.startsWith("question") && !offers.some((offer) => subjectOf(offer) === subject);
  const isNewGame = before !== null && page.game_number !== before.game_number;
  if (isStale || (isNewGame && subject !== "name")) close();
  else if (subject === "more") showMore(page, send);
}

/**
 * A button that first asks its question, if it has one.
 * @param {Button} offer
 * @param {Send} send
 */
export function carefulButton(offer, send) {
  const carryOut = () => {
    close();
    send(offer.command);
  };
  const { question } = offer;
  if (!question) return button(offer, carryOut);
  return button(offer, () => {
    const answers = [closer(say("page-no")), control({ class: "main" }, carryOut, say("page-yes"))];
    open(subjectOf(offer), offer.label, [html("p", {}, question)], answers);
  });
}

/**
 * @param {string} name
 * @param {Send} send
 */
export function askName(name, send) {
  const field = html("input", { "aria-label": say("page-your-name"), maxlength: 40, value: name });
  const finish = () => {
    close();
    send({ name: field.value });
  };
  field.addEventListener("keyup", (event) => event.key === "Enter" && finish());
  const done = control({ class: "main" }, finish, say("page-sit-down"));
  open("name", say("page-ask-name"), [field], [closer(say("page-not-now")), done]);
}

/**
 * @param {Page} page
 * @param {Send} send
 */
export function showMore(page, send) {
  const { name, table } = page;
  const bridge = table?.kind === "bridge" ? table : null;
  const list = html(
    "div",
    { class: "list" },
    table && table.kind !== "tray" && control({}, showRules, say("page-read-rules")),
    claimsOf(page).length > 0 && control({}, () => showClaims(page, send), say("page-claim")),
    name !== null && control({}, () => askName(name, send), say("page-change-name")),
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
