// The door of an evening, and the name and emblem that a guest goes by.

/** @import { Door, Picture, Send } from "./types" */

import { control, html, sprite } from "./dom.js";
import { address } from "./link.js";
import { inOurLanguage, say } from "./words.js";

/**
 * A field for the name, and the emblems if there are any to choose from.
 * @param {{ name: string, emblem: number }} own
 * @param {Picture[]} emblems
 * @param {Send} send
 */
export function nameForm(own, emblems, send) {
  let { emblem } = own;
  const attributes = { "aria-label": say("page-your-name"), maxlength: 40, value: own.name };
  const field = html("input", { ...attributes, placeholder: say("page-your-name") });
  const submit = () => send({ name: field.value, emblem });
  field.addEventListener("keyup", (event) => event.key === "Enter" && submit());
  const buttons = emblems.map((picture, index) => {
    const choose = () => {
      buttons[emblem]?.removeAttribute("aria-pressed");
      buttons[index]?.setAttribute("aria-pressed", "true");
      emblem = index;
    };
    const look = { "aria-label": picture.label, "aria-pressed": index === emblem };
    return control(look, choose, sprite(picture.sprite));
  });
  const group = { class: "emblems", role: "group", "aria-label": say("page-your-emblem") };
  return { parts: [field, buttons.length > 0 && html("div", group, ...buttons)], submit };
}

/** @type {string | null} The name that has been sent, while the door has not answered. */
let knocking = null;

/**
 * @param {Door} door
 * @param {Send} send
 */
export function drawDoor({ is_open, emblems, emblem }, send) {
  const form = nameForm({ name: "", emblem }, emblems, (command) => {
    // Twice would make two guests.
    if (knocking !== null || !("name" in command)) return;
    knocking = command.name;
    send(command);
  });
  const earlier = recall();
  const comeBack =
    earlier && control({}, () => enter(earlier.key), `${say("page-come-back")} ${earlier.name}`);
  return {
    table: [html("div", { class: "scroll" }, comeBack, ...(is_open ? form.parts : []))],
    buttons: [is_open && control({ class: "main" }, form.submit, say("page-join"))],
  };
}

export function forgetKnock() {
  knocking = null;
}

/** @param {string} key */
export function admit(key) {
  try {
    localStorage.setItem(address, JSON.stringify({ key, name: knocking }));
  } catch {
    // Where storage is forbidden, the tab's own address still has the key.
  }
  enter(key);
}

/** @param {string} key */
function enter(key) {
  location.replace(`${key}${inOurLanguage}`);
}

/**
 * Who came in by this door before, for a guest who has closed their tab.
 * @returns {{ key: string, name: string } | null}
 */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(address) ?? "null");
  } catch {
    return null;
  }
}
