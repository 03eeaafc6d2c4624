// What this phone brings to the dice tray. It stays on the phone, from one evening to the next.

/**
 * @typedef {object} Own
 * @property {string} name
 * @property {string} dye
 * @property {boolean} isSecret
 * @property {{ name: string, dice: string }[]} rolls
 */

const KEY = "dice-1";

/** @type {Own} */
export const own = { name: "", dye: "", isSecret: false, rolls: [], ...recall() };

/** @param {Partial<Own>} change */
export function keep(change) {
  Object.assign(own, change);
  try {
    localStorage.setItem(KEY, JSON.stringify(own));
  } catch {
    // Where storage is forbidden, it lasts as long as the page.
  }
}

/** @returns {Partial<Own>} */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}
