// The one sheet that slides over the table.

/** @import { Child } from "./dom.js" */
/** @import { Button, Send } from "./types" */

import { button, byId, control, fill, html, withSuits } from "./dom.js";
import { say } from "./words.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
// Only the backdrop is the dialog itself.
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

/**
 * @param {string} subject Tells it from other sheets.
 * @param {string} title
 * @param {Child[]} contents
 * @param {Child[]} buttons
 */
export function open(subject, title, contents, buttons) {
  const isRedrawn = openSubject() === subject;
  const scrolled = isRedrawn ? (sheet.firstElementChild?.scrollTop ?? 0) : 0;
  const heading = html("h2", { id: "sheet-title", tabindex: -1 }, withSuits(title));
  const scroll = html("div", { class: "scroll" }, heading, ...contents);
  fill(sheet, scroll, html("div", { class: "choices" }, ...buttons));
  sheet.dataset.subject = subject;
  if (!sheet.open) sheet.showModal();
  heading.focus({ preventScroll: true });
  scroll.scrollTop = scrolled;
}

export function openSubject() {
  return sheet.open ? sheet.dataset.subject : undefined;
}

export function close() {
  sheet.close();
}

/** @param {string} label */
export function closer(label) {
  return control({}, close, label);
}

/**
 * @param {string} title
 * @param {string} text
 */
export function explain(title, text) {
  open("explanation", title, [html("p", {}, withSuits(text))], [closer(say("page-close"))]);
}

/** @param {Button} offer */
export function subjectOf(offer) {
  return `question ${JSON.stringify(offer.command)}`;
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
