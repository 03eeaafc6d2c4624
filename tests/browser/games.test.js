// Whole games, by touch alone, each with a reload in the middle.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, Phone, start } from "./table.js";

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

async function sitDown(context, ...words) {
  const { seats, watch } = await start(context, ...words);
  const names = ["Ann", "<b>Ben</b>", "Cy", "Di"];
  const order = "white" in seats ? ["white", "black"] : ["north", "east", "south", "west"];
  const phones = [];
  for (const [index, seat] of order.entries()) {
    phones.push(await Phone.join(context, browser, seats[seat], names[index]));
  }
  return { phones, watch };
}

/** The first phone that is asked for something, or none once the game is over. */
async function next(phones) {
  const asked = () => phones.find((phone) => phone.now.actions.length > 0);
  await phones[0].until(() => phones[0].now.outcome || asked());
  return asked();
}

/** The move that ends nearest the other king. */
function boldest(phone) {
  const { players, table } = phone.now.page;
  const prey = `${players[0].is_you ? "Black" : "White"}-king`;
  const king = table.board.squares.find(({ pieces }) => pieces[0]?.figure === prey).name;
  const away = (square) =>
    Math.hypot(...[0, 1].map((n) => square.charCodeAt(n) - king.charCodeAt(n)));
  const moves = phone.now.actions
    .map((action) => /^(?:[A-Z][a-h]?:)?([a-h]\d)([a-h]\d)/.exec(action))
    .filter((move) => move)
    .map(([, from, to]) => ({ from, to, gain: to === king ? 99 : away(from) - away(to) }));
  return moves.sort((one, other) => other.gain - one.gain)[0];
}

async function move(phone, { from, to }) {
  await phone.tapSquare(from);
  await phone.tapSquare(to);
  if (phone.has("Queen")) await phone.photograph("promotion");
  for (const label of ["Queen", "Play it anyway", "Spend the joker"]) {
    if (phone.has(label)) await phone.tap(label);
  }
}

async function assertWon(phones, reason) {
  for (const phone of phones) {
    await phone.until(() => phone.now.outcome);
    await phone.settle();
    assert.match(await phone.text("#heading"), /^(Ann \(White\)|<b>Ben<\/b> \(Black\)) wins$/);
    assert.match(await phone.text("#prompt"), reason);
  }
}

test("cards-hand", async (context) => {
  const { phones, watch } = await sitDown(context, "host", "cards-hand", "--seed", "1");
  const watcher = await Phone.join(context, browser, watch);
  await phones[1].tapSquare("e7");
  assert.equal(await phones[1].text("#notice"), "It is not your turn.");
  await phones[1].photograph("refusal");
  for (let turn = 0, phone = await next(phones); phone; turn++, phone = await next(phones)) {
    const step = boldest(phone);
    if (turn === 6) {
      await phone.photograph("cards-hand");
      await phone.tap(phone.now.page.table.tray.cards.find((card) => !card.is_dim).label);
      await phone.reload();
      await phone.photograph("cards-hand-picked");
      await phone.tap("Put back");
      await watcher.photograph("watcher");
      assert.equal(await watcher.page.locator(".hand").count(), 0);
    }
    if (step) {
      await move(phone, step);
    } else {
      await phone.tap(phone.now.page.table.tray.cards[0].label);
      await phone.tap("Discard it");
    }
  }
  await assertWon([...phones, watcher], /king/);
  await phones[0].photograph("end");
});

test("blitz, with the real window as host", async (context) => {
  const { phones } = await sitDown(context, "play", "blitz", "--players", "phone,phone");
  const [white, black] = phones;
  const rounds = [
    [
      ["e2", "e4"],
      ["e7", "e5"],
    ],
    [
      ["d1", "h5"],
      ["f7", "f6"],
    ],
    [
      ["h5", "e8"],
      ["a7", "a6"],
    ],
  ];
  for (const [round, orders] of rounds.entries()) {
    // Black goes first, which the rules alone would not allow.
    for (const [phone, [from, to]] of [
      [black, orders[1]],
      [white, orders[0]],
    ]) {
      await phone.until(() => phone.has("Stand still"));
      if (round === 1) await phone.photograph("blitz-last-round");
      await move(phone, { from, to });
      if (round === 1) await phone.reload();
      await phone.photograph("blitz");
      await phone.tap("Send 1 order");
      await white.until(() => phone === white || !white.now.page.players[1].is_deciding);
    }
  }
  await assertWon(phones, /king/);
});

test("revelation", async (context) => {
  const { phones } = await sitDown(context, "host", "revelation");
  const [white, black] = phones;
  const officers = ["rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook"];
  const setOut = async (phone, side, ranks) => {
    for (const [index, file] of [..."abcdefgh"].entries()) {
      for (const [role, rank] of [
        [officers[index], ranks[0]],
        ["pawn", ranks[1]],
      ]) {
        await phone.tap(`${side} ${role}`);
        if (index === 3) await phone.photograph("revelation");
        await phone.tapSquare(file + rank);
      }
      if (index === 3) await phone.reload();
    }
  };
  await Promise.all([setOut(white, "White", "12"), setOut(black, "Black", "87")]);
  assert.doesNotMatch(await white.page.locator("main").innerHTML(), /Black/);
  await black.tap("Ready");
  await white.until(() => !white.now.page.players[1].is_deciding);
  await white.tap("Ready");
  for (const [from, to] of [
    ["f2", "f3"],
    ["e7", "e5"],
    ["g2", "g4"],
    ["d8", "h4"],
  ]) {
    await move(await next(phones), { from, to });
  }
  await assertWon(phones, /checkmate/);
});

test("dice-2d12", async (context) => {
  const { phones } = await sitDown(context, "host", "dice-2d12", "--seed", "1");
  for (let turn = 0, phone = await next(phones); phone; turn++, phone = await next(phones)) {
    if (turn === 4) await phone.photograph("dice-throw");
    await (turn % 4 ? phone.flick() : phone.tap("Throw the dice"));
    if (turn === 4) await phone.reload();
    if (turn === 4) await phone.photograph("dice-thrown");
    const step = boldest(phone);
    await (step ? move(phone, step) : phone.tap("Go on"));
  }
  await assertWon(phones, /king/);
});

test("a hand of double-decker+suspension", async (context) => {
  const { phones } = await sitDown(context, "host", "double-decker+suspension", "--seed", "1");
  const [north] = phones;
  const allAtOnce = async (choose) => {
    for (const phone of [...phones].reverse()) {
      const waiting = () => phone.now.page.players.filter((player) => player.is_deciding).length;
      await phone.until(() => waiting() === phones.indexOf(phone) + 1 && phone.now.actions.length);
      await choose(phone);
    }
  };
  const playCard = async (phone, verb) => {
    const { hand, faced } = phone.now.page.table;
    const card = [...hand, ...faced.flatMap(({ cards }) => cards)].find((card) => !card.is_dim);
    const before = phone.now.actions;
    await phone.tap(card.label);
    assert.deepEqual(phone.now.actions, before);
    if (verb === "Pass") await phone.photograph("bridge-pass");
    await phone.tap(new RegExp(`^${verb} the `));
  };

  await north.photograph("bridge-piles");
  await allAtOnce((phone) => phone.tap(phone === north ? "Keep" : "Swap"));
  await north.touch("Level 3");
  await north.tap("3♥");
  await north.photograph("bridge-auction");
  await north.tap("Bid 3♥");
  for (let passes = 0; passes < 3; passes++) {
    const phone = await next(phones);
    await phone.tap("Pass");
    await phone.tap("Say “Pass”");
  }
  await allAtOnce((phone) => playCard(phone, "Pass"));
  for (let played = 0; played < 52; played++) {
    const phone = await next(phones);
    if (played === 26) await phone.reload();
    if (played < 8) await phone.photograph(`bridge-play-${played}`);
    await playCard(phone, "Play");
  }
  await north.until(() => north.now.scores.some((score) => score > 0));
  await north.touch("Rules, moves and more");
  assert.match(await north.text("dialog"), /score sheet/i);
  await north.photograph("more");
  await north.touch("Read the rules");
  await north.page.getByText("Two piles each").waitFor();
  await north.photograph("rules");
});

test("going over a hand of bridge", async (context) => {
  const deal = "S None N:A432.432.432.432 JT9.JT9.JT98.JT9 KQ5.AKQ.AKQ.AKQ8 876.8765.765.765";
  const { phones } = await sitDown(context, "host", "club-board", "--fen", deal);
  const south = phones[2];
  await south.touch("Level 7");
  await south.tap("7NT");
  await south.tap("Bid 7NT");
  for (const label of ["Pass", "Pass", "Pass", "Eight", "Ace", "Nine", "King"]) {
    const phone = await next(phones);
    await phone.tap(label === "Pass" ? label : `${label} of spades`);
    await phone.tap(label === "Pass" ? "Say “Pass”" : /^Play the /);
  }
  for (const label of ["Rules, moves and more", /^Claim/, /^Concede/]) await south.touch(label);
  await south.tap("Yes");
  await south.touch("Rules, moves and more");
  await south.touch("Go over the hand");
  await south.page.getByText("Par is 1520").waitFor();
  await south.photograph("bridge-review");
  await south.touch(/^Trick 1: /);
  assert.match(await south.text("dialog"), /13 tricks/);
  await south.photograph("bridge-review-card");
  await south.touch("The whole hand");
  await south.touch("The computer's play");
  await south.page.getByText("Four computers").waitFor({ timeout: 120_000 });
  await south.photograph("bridge-review-computer");
  await south.touch("Play it again");
  await south.tap("Yes");
  await south.until(() => south.now.actions.includes("7N") && south.now.hand.includes("SK"));
});

test("a move that the network loses is played once, when it is back", async (context) => {
  const { phones } = await sitDown(context, "host", "chess", "--fen", "k7/4P3/8/8/8/8/8/K7 w");
  const [white, black] = phones;
  await white.tapSquare("e7");
  await white.tapSquare("e8");
  await white.photograph("promotion");
  await white.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (text === "ping") return;
      WebSocket.prototype.send = send;
      this.close();
    };
  });
  await white.tap("Rook");
  await black.until(() => black.now.board === "k3R3/8/8/8/8/8/8/K7");

  await black.touch("Rules, moves and more");
  await black.touch("Offer a draw");
  await white.until(() => white.has("Agree"));
  await white.photograph("draw");
  await white.tap("Play on");
  await black.until(() => black.now.page.is_your_turn);
  await black.touch("Rules, moves and more");
  await black.touch("Resign");
  await black.photograph("resign");
  await black.tap("Yes");
  await assertWon(phones, /resignation/);
});

test("each phone has its own language, which its player can change", async (context) => {
  const { phones } = await sitDown(context, "host", "cards-hand", "--seed", "1");
  const [white, black] = phones;
  await white.until(() => white.now.page.is_your_turn);
  await white.touch("Rules, moves and more");
  await white.touch("Español");
  await white.until(() => white.now.page.heading === "Te toca jugar");
  assert.equal(black.now.page.heading, "Ann (White) to play");
  await white.settle();
  await white.photograph("spanish");
  await white.touch("Reglas, jugadas y más");
  await white.touch("Leer las reglas");
  await white.page.getByText("Una mano de cartas").waitFor();
});
