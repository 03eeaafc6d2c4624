// Builds elements. Text only ever goes in as text, so no player's name can become markup.

/** @import { Button, Send } from "./types" */
/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== false) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * The names of those that apply.
 * @param {Record<string, boolean>} flags
 */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/**
 * @param {string} id
 * @param {Attributes} attributes
 */
export function sprite(id, attributes = {}) {
  /** @type {Attributes} */
  const role = "aria-label" in attributes ? { role: "img" } : { "aria-hidden": true };
  return svg("svg", { ...role, ...attributes }, svg("use", { href: `#${id}` }));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} press
 * @param {Child[]} children
 */
export function control(attributes, press, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", press);
  return element;
}

/**
 * @param {Button} offer
 * @param {Send} send
 */
export function button(offer, send) {
  const attributes = {
    class: classes({ main: offer.is_main, pictured: Boolean(offer.sprite) }),
    "aria-label": offer.label,
    "aria-pressed": offer.is_down ?? false,
    "aria-disabled": offer.is_dim ?? false,
  };
  const face = offer.sprite ? sprite(offer.sprite) : withSuits(offer.label);
  const note = offer.note ? html("b", { class: "note" }, offer.note) : null;
  return control(attributes, () => send(offer.command), face, note);
}

/**
 * Cards in even rows, in which each keeps a strip that is wide enough to touch.
 * @param {string} label
 * @param {Button[]} cards
 * @param {Send} send
 * @param {number} mostInRow
 */
export function hand(label, cards, send, mostInRow = 8) {
  const rowCount = Math.max(1, Math.ceil(cards.length / mostInRow));
  const across = Math.ceil(cards.length / rowCount);
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const own = cards.slice(row * across, (row + 1) * across);
    return html("div", { class: "row" }, ...own.map((card) => button(card, send)));
  });
  return html("div", { class: "hand", role: "group", "aria-label": label }, ...rows);
}

/**
 * With hearts and diamonds in red. The selector asks for a letter, where phones would draw an emoji.
 * @param {string} text
 */
export function withSuits(text) {
  const parts = text.split(/([♠♥♦♣])/).map((part, index) => {
    const colour = "♥♦".includes(part) ? "red" : "black";
    return index % 2 ? html("span", { class: colour }, `${part}\uFE0E`) : part;
  });
  return html("span", {}, ...parts);
}
