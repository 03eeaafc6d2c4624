// The page under a thumb: nothing moves, everything fits, and no slip makes a choice.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, Phone, start } from "./table.js";

const SIZES = [
  [320, 568],
  [375, 553],
  [568, 320],
];
const LOCALES = ["en-GB", "es-ES"];
const INVITING = ["free", "may-move", "target", "capture", "hop", "support", "visit"];
/** A card's strip, where eight share the narrowest row. */
const SMALLEST_TARGET = 25;

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

async function sitDown(context, words, options = () => ({})) {
  const { seats } = await start(context, ...words);
  const order = "white" in seats ? ["white", "black"] : ["north", "east", "south", "west"];
  const phones = [];
  for (const [index, seat] of order.filter((seat) => seat in seats).entries()) {
    const name = ["Ann", "Bartholomew", "Cy", "Di"][index];
    phones.push(await Phone.join(context, browser, seats[seat], name, options(index)));
  }
  return phones;
}

/** The label of something that leads on, and of a capture if there is one. */
function onward({ buttons, table }, step) {
  const any = (all) => (all.length > 0 ? all[step % all.length].label : undefined);
  const lit = (all) => (all ?? []).filter((button) => !button.is_dim && !button.is_down);
  const main = buttons.findLast((button) => button.is_main)?.label;
  if (table.kind === "bridge") {
    const calls = lit(table.bidding_box?.levels[0]).slice(0, 1);
    const cards = lit([...table.hand, ...table.faced.flatMap(({ cards }) => cards)]);
    const isOpened = table.auction.calls.length > 0;
    return (
      main ??
      (table.bidding_box
        ? any(isOpened ? table.bidding_box.others.slice(0, 1) : calls)
        : any(cards))
    );
  }
  const marked = (marks) =>
    table.board.squares.filter((square) => square.marks.some((mark) => marks.includes(mark)));
  return (
    any(marked(["capture"])) ??
    main ??
    any(marked(INVITING)) ??
    any(lit(table.tray.racks?.[0].pieces)) ??
    any(lit(table.tray.cards)) ??
    any(buttons.filter((button) => button.sprite)) ??
    any(buttons) ??
    any(table.tray.cards)
  );
}

/** What is wrong with the layout, and the box of the board or the cloth. */
function measure() {
  const faults = [];
  for (const part of document.querySelectorAll(".board button, .hand button, #buttons button")) {
    const { x, y, width, height } = part.getBoundingClientRect();
    const isOn = x >= -1 && y >= -1 && x + width <= innerWidth + 1 && y + height <= innerHeight + 1;
    const isFree = part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isOn || !isFree) faults.push(`${part.ariaLabel} cannot be touched`);
  }
  for (const part of document.querySelectorAll("html, #lines, #buttons button")) {
    const isCut =
      part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
    if (isCut) faults.push(`"${part.textContent.slice(0, 200)}" does not fit`);
  }
  const board = document.querySelector(".board") ?? document.querySelector("main");
  return { faults, box: JSON.stringify(board.getBoundingClientRect()) };
}

async function playOn(phones, steps, picture) {
  const boxes = new Map();
  for (let step = 0; step < steps; step++) {
    const asked = () => phones.find((phone) => phone.now.page.is_your_turn);
    await phones[0].until(() => phones[0].now.outcome || asked());
    for (const phone of phones) {
      await phone.settle();
      const { faults, box } = await phone.page.evaluate(measure);
      if (faults.length > 0 || step % 8 === 5)
        await phone.photograph(`${picture}-${phones.indexOf(phone)}-${step}`);
      assert.deepEqual(faults, []);
      assert.equal(
        box,
        boxes.get(phone) ?? box,
        `the board has moved, at "${phone.now.page.heading}"`,
      );
      boxes.set(phone, box);
    }
    const phone = asked();
    if (!phone) return;
    phone.smallest = SMALLEST_TARGET;
    await phone.tap(onward(phone.now.page, step));
  }
}

const GAMES = [
  [["cards-hand"], 14],
  [["crazyhouse+dice-2d12", "--fen", "r3k3/1P6/8/3p4/4P3/8/8/R3K3[Qn] w - - 0 1"], 14],
  [["rabid", "--fen", "k2q4/8/8/3p4/4P3/2N5/8/K7 w"], 14],
  [["revelation"], 8],
  [["double-decker+kwai"], 24],
];

for (const [[id, ...more], steps] of GAMES) {
  for (const size of SIZES) {
    test(`${id} stays put and fits at ${size.join("×")}, in both languages`, async (context) => {
      const options = (seat) => ({ size, locale: LOCALES[seat % 2] });
      const phones = await sitDown(context, ["host", id, ...more, "--seed", "1"], options);
      assert.equal(await phones[1].page.getAttribute("html", "lang"), "es");
      await playOn(phones, steps, `${id}-${size.join("x")}`);
    });
  }
}

test("the same with the real window as host", async (context) => {
  const words = ["play", "cards-draw", "--players", "phone,phone", "--seed", "1"];
  const options = (seat) => ({ size: SIZES[2 * seat], locale: LOCALES[seat] });
  await playOn(await sitDown(context, words, options), 14, "window");
});

test("a double tap presses nothing that the first tap brought", async (context) => {
  const [white] = await sitDown(context, ["host", "blitz"]);
  await white.touch("Rules, moves and more");
  await white.touch("Close");
  await white.page.touchscreen.tap(...white.lastTap.at);
  await white.tapSquare("e2");
  assert(white.now.page.is_your_turn && white.has("Stand still"));
});

test("a question ends with its game", async (context) => {
  const [white, black] = await sitDown(context, ["host", "chess"]);
  for (const phone of [white, black]) {
    await phone.touch("Rules, moves and more");
    await phone.touch("Resign");
  }
  await black.tap("Yes");
  await black.touch("Rematch");
  await black.tap("Yes");
  await white.until(() => white.now.page.game_number === 2);
  await white.settle();
  assert.equal(await white.page.locator("dialog[open]").count(), 0);
});

test("a name that is typed while the link is down is kept", async (context) => {
  const [white, black] = await sitDown(context, ["host", "chess"]);
  await white.touch("Rules, moves and more");
  await white.touch("Change my name");
  await white.page.evaluate(() => {
    const { WebSocket: Real } = window;
    window.WebSocket = class {
      close() {}
    };
    window.dispatchEvent(new Event("online"));
    window.mend = () => {
      window.WebSocket = Real;
      window.dispatchEvent(new Event("online"));
    };
  });
  await white.page.locator("input").fill("Zoë");
  await white.touch("Sit down");
  await white.page.evaluate(() => window.mend());
  await black.until(() => black.now.page.players[0].name === "Zoë");
});

test("a link with a slash at its end opens, and a browser that is too old is told so", async (context) => {
  const { watch } = await start(context, "host", "chess");
  const { page } = await Phone.join(context, browser, `${watch}/`);
  assert.equal(await page.locator("#too-old").count(), 0);
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY),
    "none",
  );

  const old = await browser.newPage();
  context.after(() => old.close());
  await old.addInitScript(() => delete HTMLDialogElement.prototype.showModal);
  await old.goto(watch);
  await old.getByText("This browser is too old").waitFor();
});
