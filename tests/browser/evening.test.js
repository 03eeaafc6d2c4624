// Evenings of several guests, by touch alone.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { launchBrowser, Phone, start } from "./table.js";

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

const MORE = "Rules, moves and more";

async function move(phone, from, to) {
  await phone.until(() => phone.now.page.is_your_turn);
  await phone.tapSquare(from);
  await phone.tapSquare(to);
}

/** The first move that its cards or its dice allow. */
async function playAnything(phone) {
  await phone.until(() => phone.now.actions.length > 0);
  if (phone.now.actions[0] === "throw") await phone.tap("Throw the dice");
  const move = phone.now.actions.map((it) => /([a-h]\d)([a-h]\d)/.exec(it)).find(Boolean);
  if (!move) return phone.tap(phone.now.page.buttons.at(-1).label);
  await phone.tapSquare(move[1]);
  await phone.tapSquare(move[2]);
  if (phone.has("Spend the joker")) await phone.tap("Spend the joker");
}

async function resign(phone) {
  await phone.touch(MORE);
  await phone.touch("Resign");
  await phone.tap("Yes");
}

async function openEvening(phone) {
  await phone.until(() => phone.now.outcome);
  await phone.touch("Standings");
}

function points(phone) {
  return phone.now.overview.standings.map((row) => `${row.name} ${row.points}`).join(", ");
}

test("six guests play three games, with a late arrival, a reload and a kill", async (context) => {
  const host = await start(context, "host", "--evening", "chess", "cards-hand", "dice-2d12");
  const knock = (name, options) => Phone.knock(context, browser, host.join, name, options);
  const ann = await knock("Ann");
  const ben = await knock("<b>Ben</b>");
  const cy = await knock("Cy", { size: [320, 568] });
  const di = await knock("Di");
  const eva = await knock("Eva", { locale: "es-ES", size: [375, 553] });
  cy.smallest = eva.smallest = 30;

  // The votes choose a game of cards, and three guests look on.
  await di.tap(/^The Hidden Hand/);
  await ann.until(() => /^Next: The Hidden Hand/.test(ann.now.overview.heading));
  await ann.photograph("evening-organiser");
  await eva.photograph("evening-lobby-es");
  assert.match(await di.text("#prompt"), /^Ann against <b>Ben<\/b>\./);
  await ann.tap("Begin");
  await cy.until(() => cy.now.board);
  await cy.settle();
  const box = await cy.page.locator(".board").boundingBox();
  assert.deepEqual(cy.now.hand, []);
  await cy.photograph("evening-audience");
  await cy.tap("<b>Ben</b>");
  await cy.tapSquare("e2");
  await cy.tapSquare("e4");
  await cy.tap("Gasp");
  await cy.photograph("evening-guess");
  await di.tap("Play next");
  if (ann.now.actions[0].startsWith("discard"))
    await ann.tap(ann.now.page.table.tray.cards[0].label);
  await playAnything(ann);

  const flo = await knock("Flo");
  assert.deepEqual(flo.now.hand, []);
  assert.match(await flo.text("#events"), /^Ann (moves|loses)/);
  assert.deepEqual(await cy.page.locator(".board").boundingBox(), box);
  await resign(ann);
  await ben.until(() => ben.now.outcome);
  await ben.photograph("evening-game-over");
  assert.match(points(ben), /^<b>Ben<\/b> 10, Cy 5, Ann 3/);

  // Two teams of three vote on their moves, through a kill of the host.
  await openEvening(ann);
  await ann.select("Who plays", "Two teams");
  await ann.select("A team moves", "By vote");
  await ann.select("Next game", "Chess");
  await ann.photograph("evening-settings");
  await ann.tap(/^Next game$/);
  await move(ann, "f2", "f3");
  await move(cy, "e2", "e4");
  await eva.until(() => eva.now.aside.arrows.length === 2);
  await eva.photograph("evening-vote-es");
  assert.deepEqual(ben.now.aside.arrows, []);
  await eva.reload();
  await move(eva, "f2", "f3");
  for (const phone of [ben, di, flo]) await move(phone, "e7", "e5");

  const { join } = await host.restart();
  assert.equal(join, host.join);
  const all = [ann, ben, cy, di, eva, flo];
  for (const phone of all) await phone.until(() => phone.now.seq > 1_000_000);
  for (const phone of [ann, cy, eva]) await move(phone, "g2", "g4");
  for (const phone of [ben, di, flo]) await move(phone, "d8", "h4");
  await di.until(() => di.now.outcome === "black");

  // The same teams share out the colours, and the evening ends.
  await openEvening(ann);
  await ann.select("A team moves", "By colours");
  await ann.select("Next game", "Two Dodecahedra");
  await ann.touch("Close");
  await di.tap("Next game");
  await ben.until(() => ben.now.actions[0] === "throw");
  await ben.tap("Throw the dice");
  const asked = () => [ben, di, flo].find((phone) => phone.now.actions.length > 0);
  await asked().photograph("evening-colours");
  assert.match(await asked().text("#remark"), /^Your colours: /);
  await playAnything(asked());
  await resign(cy);
  await openEvening(ann);
  await ann.touch("End the evening");
  await ann.tap("Yes");
  await flo.until(() => !flo.now.board);
  await flo.photograph("evening-winners");
  assert.equal(await flo.text("#heading"), "<b>Ben</b> wins the evening");
  assert.equal(points(flo), "<b>Ben</b> 30, Di 20, Flo 20, Cy 11, Ann 9, Eva 6");
});

test("the real window hosts an evening, and its keys begin each game", async (context) => {
  const host = await start(context, "evening", "cards-hand");
  const phones = [];
  for (const name of ["Ann", "Ben", "Cy"]) {
    phones.push(await Phone.knock(context, browser, host.join, name));
  }
  const [ann, ben, cy] = phones;
  assert.deepEqual(ann.now.overview.settings, []);
  const xdotool = (...words) => promisify(execFile)("xdotool", words);
  const press = (key) => xdotool("key", key, "sleep", "1");
  await xdotool("search", "--sync", "--name", "Diversions", "windowfocus", "--sync");
  // The first arrow only shows the cursor, on the main button.
  await press("Up");
  const pressUntil = (isDone) => cy.until(async () => isDone() || !(await press("Return")));
  await pressUntil(() => cy.now.board);
  await ann.until(() => ann.now.page.is_your_turn);
  await ben.until(() => ben.now.hand.length === 8);
  assert.deepEqual([ann.now.hand.length, cy.now.hand.length], [8, 0]);
  await resign(ann);
  await cy.until(() => cy.now.outcome);
  await pressUntil(() => !cy.now.outcome);
  await cy.until(() => cy.now.hand.length === 8);
  await ann.until(() => !ann.now.outcome);
  assert.deepEqual(ann.now.hand, []);
});
