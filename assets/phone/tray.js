// The dice tray: who threw what, and this phone's own rolls.

/** @import { Drawing, Page, PastThrow, Send, TrayTable } from "./types" */

import { classes, control, html } from "./dom.js";
import { keep, own } from "./own-dice.js";
import { close, closer, open } from "./sheet.js";
import { flickPad } from "./throwing.js";
import { say } from "./words.js";

const MOST_SAVED = 30;

/** It lasts from one snapshot to the next, so that another guest's throw spoils no typing. */
const field = html("input", {
  "aria-label": say("page-your-roll"),
  placeholder: say("page-your-roll"),
  maxlength: 200,
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
  enterkeyhint: "go",
});
const saved = html("div", { class: "saved" });
const tools = html("div", { class: "tools" });
const throws = html("div", { class: "throws" });
const desk = html("div", { class: "desk" }, field, tools);
const view = html("div", { class: "dice" }, desk, saved, throws);
/** @type {PastThrow | null} The last that this phone threw in secret. */
let secret = null;

/** @param {PastThrow} result */
export function hearSecret(result) {
  secret = result;
}

/**
 * @param {Page} page
 * @param {TrayTable} table
 * @param {Send} send
 * @returns {Drawing}
 */
export function drawTray(page, table, send) {
  if (!own.dye) keep({ dye: table.dyes[Math.floor(Math.random() * table.dyes.length)]?.id ?? "" });
  const again = () => void drawTray(page, table, send);
  /**
   * @param {string} dice
   * @param {[number, number] | null} flick
   */
  const roll = (dice, flick = null) => {
    field.blur();
    secret = null;
    send({ roll: { dice, flick, name: own.name, dye: own.dye, is_secret: own.isSecret } });
  };
  const toggle = () => {
    // A reload must not make the next throw public.
    keep({ isSecret: !own.isSecret });
    again();
  };
  field.onkeyup = (event) => event.key === "Enter" && roll(field.value);
  const colour = table.dyes.find((dye) => dye.id === own.dye)?.colour ?? "";
  const you = control(
    { class: "you" },
    () => askWho(table, again),
    own.name || say("page-your-name"),
  );
  tools.replaceChildren(
    tinted(you, colour),
    control({}, () => showSaved(again), say("page-save-roll")),
    control({ "aria-pressed": own.isSecret }, toggle, say("page-in-secret")),
  );
  saved.replaceChildren(
    ...own.rolls.map(({ name, dice }) => {
      const remarked = name && !dice.includes("#") ? `${dice} # ${name}` : dice;
      const look = { "aria-label": name || dice, disabled: !page.may_throw };
      return control(look, () => roll(remarked), name && html("b", {}, name), dice);
    }),
  );
  desk.hidden = saved.hidden = table.is_watcher;
  throws.replaceChildren(
    ...(secret ? [drawThrow(secret, "secret")] : []),
    ...table.throws.map((result) => drawThrow(result, "")),
  );
  const button = { class: "main", disabled: !page.may_throw };
  const buttons = [
    flickPad((flick) => roll(field.value, flick)),
    control(button, () => roll(field.value), say("page-throw")),
  ];
  return { table: [view], buttons: table.is_watcher ? [] : buttons };
}

/**
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string | null} colour
 */
function tinted(element, colour) {
  element.style.setProperty("--dye", colour);
  return element;
}

/**
 * @param {PastThrow} result
 * @param {string} look
 */
function drawThrow({ title, colour, cry, sums, pieces }, look) {
  const lines = sums.map(({ total, tokens }) => {
    const working = tokens.map(({ text, look, colour }) =>
      tinted(html("span", { class: `${look} ${classes({ die: Boolean(colour) })}` }, text), colour),
    );
    return html("p", { class: "sum" }, html("b", {}, total), ...working);
  });
  const note = look ? say("page-only-you-see") : cry;
  const heading = html("p", { class: "title" }, title, note && html("em", {}, note));
  return tinted(html("article", { class: look }, heading, ...lines, pieces), colour);
}

/**
 * @param {TrayTable} table
 * @param {() => void} done
 */
function askWho({ dyes }, done) {
  const name = html("input", {
    "aria-label": say("page-your-name"),
    maxlength: 24,
    value: own.name,
  });
  name.addEventListener("input", () => {
    keep({ name: name.value.trim() });
    done();
  });
  const swatches = dyes.map(({ id, label, colour }) => {
    const choose = () => {
      for (const other of swatches) other.removeAttribute("aria-pressed");
      swatch.setAttribute("aria-pressed", "true");
      keep({ dye: id });
      done();
    };
    const swatch = control({ "aria-label": label, "aria-pressed": id === own.dye }, choose);
    return tinted(swatch, colour);
  });
  const group = { class: "dyes", role: "group", "aria-label": say("page-your-colour") };
  const contents = [name, html("h3", {}, say("page-your-colour")), html("div", group, ...swatches)];
  open("name", say("page-ask-name"), contents, [closer(say("page-close"))]);
}

/** @param {() => void} done */
function showSaved(done) {
  /** @type {(label: string, value: string, maxlength: number) => HTMLInputElement} */
  const input = (label, value, maxlength) =>
    html("input", { "aria-label": label, placeholder: label, value, maxlength });
  const [name, dice] = [
    input(say("page-roll-name"), "", 24),
    input(say("page-roll-dice"), field.value, 200),
  ];
  dice.setAttribute("autocapitalize", "off");
  const add = () => {
    const roll = { name: name.value.trim(), dice: dice.value.trim() };
    if (!roll.dice) return dice.focus();
    const others = own.rolls.filter((it) => (it.name || it.dice) !== (roll.name || roll.dice));
    keep({ rolls: [...others, roll] });
    close();
    done();
  };
  const forgetters = own.rolls.map((roll) => {
    const forget = () => {
      keep({ rolls: own.rolls.filter((other) => other !== roll) });
      button.remove();
      done();
    };
    const button = control({}, forget, `${say("page-forget")} ${roll.name || roll.dice}`);
    return button;
  });
  const isFull = own.rolls.length >= MOST_SAVED;
  const form = isFull ? [html("p", {}, say("page-rolls-full"))] : [dice, name];
  const buttons = [
    closer(say("page-close")),
    !isFull && control({ class: "main" }, add, say("page-keep")),
  ];
  open(
    "rolls",
    say("page-save-roll"),
    [...form, html("div", { class: "list" }, ...forgetters)],
    buttons,
  );
}
