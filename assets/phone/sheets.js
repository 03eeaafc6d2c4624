// What slides over the table: a question, the player's name, the rules and the moves.

/** @import { Button, Page, RuleBook, Send } from "./types" */
/** @import { Child } from "./dom.js" */

import { drawAuction } from "./bridge.js";
import { button, byId, control, fill, html, withSuits } from "./dom.js";
import { address } from "./link.js";
import { inOurLanguage, languages, say } from "./words.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
// Only the backdrop is the dialog itself.
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

/**
 * @param {string} title
 * @param {Child[]} contents
 * @param {Child[]} buttons
 */
function open(title, contents, buttons) {
  const heading = html("h2", { id: "sheet-title", tabindex: -1 }, title);
  const scroll = html("div", { class: "scroll" }, heading, ...contents);
  fill(sheet, scroll, html("div", { class: "choices" }, ...buttons));
  if (!sheet.open) sheet.showModal();
  heading.focus();
}

/** @param {string} label */
function closer(label) {
  return control({}, () => sheet.close(), label);
}

/**
 * A button that first asks its question, if it has one.
 * @param {Button} offer
 * @param {Send} send
 */
export function carefulButton(offer, send) {
  const carryOut = () => {
    sheet.close();
    send(offer.command);
  };
  const ask = () => {
    const yes = control({ class: "main" }, carryOut, say("page-yes"));
    open(offer.label, [html("p", {}, offer.question)], [closer(say("page-no")), yes]);
  };
  return button(offer, offer.question ? ask : carryOut);
}

/**
 * @param {string} name
 * @param {Send} send
 */
export function askName(name, send) {
  const field = html("input", { "aria-label": say("page-your-name"), maxlength: 40, value: name });
  const finish = () => {
    sheet.close();
    send({ name: field.value });
  };
  field.addEventListener("keyup", (event) => event.key === "Enter" && finish());
  const done = control({ class: "main" }, finish, say("page-sit-down"));
  open(say("page-what-shall-we-call"), [field], [closer(say("page-not-now")), done]);
}

/**
 * @param {Page} page
 * @param {Send} send
 */
export function showMore(page, send) {
  const { name, table } = page;
  const bridge = table?.kind === "bridge" ? table : null;
  const claims = (bridge?.claims ?? []).map((claim) => carefulButton(claim, send));
  const list = html(
    "div",
    { class: "list" },
    table && control({}, showRules, say("page-read-the-rules")),
    claims.length > 0 && control({}, () => showClaims(claims), say("page-claim-or-concede")),
    name !== null && control({}, () => askName(name, send), say("page-change-my-name")),
    ...page.menu.map((offer) => carefulButton(offer, send)),
    ...otherLanguages(),
  );
  const history = page.history.length > 0 && [
    html("h3", {}, bridge ? say("page-the-score-sheet") : say("page-the-moves")),
    pairs([...page.history].reverse()),
  ];
  const auction = bridge && [html("h3", {}, say("page-the-auction")), drawAuction(bridge)];
  const contents = [list, pairs(page.facts), ...(auction ?? []), ...(history || [])];
  open(page.game || "Diversions", contents, [closer(say("page-close"))]);
}

/** Each button loads the page again, in its language. */
function otherLanguages() {
  const others = languages.filter(([tag]) => tag !== document.documentElement.lang);
  return others.map(([tag, name]) =>
    control({ lang: tag }, () => location.replace(`?language=${tag}`), name),
  );
}

/** @param {Child[]} claims */
function showClaims(claims) {
  open(
    say("page-claim-or-concede"),
    [html("div", { class: "list" }, ...claims)],
    [closer(say("page-play-on"))],
  );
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
  if (!book)
    return open(
      say("page-the-rules"),
      [say("page-the-table-cannot-be")],
      [closer(say("page-close"))],
    );
  const passages = book.passages.flatMap(({ heading, text, rulings }) => [
    html("h3", {}, heading),
    ...text.split("\n\n").map((paragraph) => html("p", {}, withSuits(paragraph))),
    ...rulings.map((ruling) =>
      html("p", { class: "aside" }, `${say("page-our-ruling")}: ${ruling}`),
    ),
  ]);
  const contents = [
    html("p", {}, book.summary),
    book.credit && html("p", { class: "aside" }, book.credit),
    html("h3", {}, say("page-how-to-win")),
    html("p", {}, book.goal),
    ...passages,
  ];
  open(book.name, contents, [closer(say("page-close"))]);
}
