// The evening's standings, its next game and its settings.

/** @import { Child } from "./dom.js" */
/** @import { Button, Overview, Row, Send, Setting } from "./types" */

import { button, classes, html, sprite } from "./dom.js";
import { carefulButton } from "./sheet.js";
import { say } from "./words.js";

/** The guests whose rows are unfolded. */
const unfolded = new Set();

/**
 * @param {Overview} overview
 * @param {Send} send
 * @returns {Child[]}
 */
export function drawOverview({ notes, standings, proposals, settings }, send) {
  const votes = proposals.map((offer) => button(offer, send));
  return [
    ...notes.map((note) => html("p", { class: "aside" }, note)),
    votes.length > 0 && html("h3", {}, say("page-vote")),
    votes.length > 0 && html("div", { class: "proposals" }, ...votes),
    html("h3", {}, say("page-standings")),
    html("ol", { class: "standings" }, ...standings.map((row) => drawRow(row, send))),
    settings.length > 0 && html("h3", {}, say("page-host-settings")),
    ...settings.map((setting) => drawSetting(setting, send)),
  ];
}

/**
 * Every button that may ask a question.
 * @param {Overview} overview
 * @returns {Button[]}
 */
export function offersOf({ buttons, standings }) {
  return [...buttons, ...standings.flatMap((row) => row.buttons)];
}

/** To draw the overview again would close a list from which somebody is choosing. */
export function isChoosing() {
  return document.activeElement instanceof HTMLSelectElement;
}

/**
 * @param {Row} row
 * @param {Send} send
 */
function drawRow(row, send) {
  const line = [
    sprite(row.emblem),
    html("span", {}, html("b", {}, row.name), row.detail && html("small", {}, row.detail)),
    html("strong", {}, String(row.points)),
  ];
  const controls = [
    ...row.settings.map((setting) => drawSetting(setting, send)),
    ...row.buttons.map((offer) => carefulButton(offer, send)),
  ];
  const look = { class: classes({ you: row.is_you }) };
  if (controls.length === 0) return html("li", look, html("div", { class: "line" }, ...line));
  const summary = html("summary", { class: "line" }, ...line);
  const details = html("details", { open: unfolded.has(row.guest) }, summary, ...controls);
  details.addEventListener("toggle", () => unfolded[details.open ? "add" : "delete"](row.guest));
  return html("li", look, details);
}

/**
 * @param {Setting} setting
 * @param {Send} send
 */
function drawSetting({ title, options }, send) {
  const items = options.map((it) => html("option", { selected: it.is_down ?? false }, it.label));
  const list = html("select", { "aria-label": title }, ...items);
  list.addEventListener("change", () => {
    const chosen = options[list.selectedIndex];
    list.blur();
    if (chosen) send(chosen.command);
  });
  return html("label", { class: "setting" }, html("span", {}, title), list);
}
