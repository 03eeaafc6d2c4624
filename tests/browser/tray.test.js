// The dice tray in the real window, with a game master and a guest on their phones.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, Phone, start } from "./table.js";

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

test("guests throw their own rolls in the tray, and one throws in secret", async (context) => {
  const { join } = await start(context, "dice", "2d6", "--numbered");
  const ann = await Phone.join(context, browser, join);
  const ben = await Phone.join(context, browser, join, null, { size: [320, 568], locale: "es" });
  const thrown = async (count) => {
    for (const phone of [ann, ben]) {
      await phone.until(
        () => phone.now.page.table.throws.length === count && phone.now.page.may_throw,
      );
      await phone.settle();
    }
  };

  await ann.touch("Your name");
  await ann.page.locator("dialog input").fill("<b>Ann</b>");
  await ann.touch("Teal");
  await ann.photograph("tray-colour");
  await ann.touch("Close");
  await ann.touch("Save a roll");
  await ann.page.locator("dialog input").first().fill("d20+7, 2d6[fire]+4");
  await ann.page.locator("dialog input").last().fill("Axe");
  await ann.photograph("tray-save");
  await ann.touch("Keep");
  await ann.reload();

  await ben.page.locator(".desk input").fill("4d6kh");
  await ann.tap("Axe");
  await thrown(1);
  assert((await ben.text(".title")).startsWith("<b>Ann</b>: d20+7, 2d6[fire]+4 # Axe"));
  await ben.page.keyboard.type("3");
  assert.equal(await ben.page.locator(".desk input").inputValue(), "4d6kh3");
  await ben.flick();
  await thrown(2);
  assert.equal(await ann.page.locator("article >> nth=0 >> .dropped").count(), 1);

  await ann.page.locator(".desk input").fill("d7");
  await ann.tap("Throw");
  assert.match(await ann.text("#notice"), /no d7/);
  await ann.page.locator(".desk input").fill("d20+9000");
  await ann.touch("In secret");
  await ann.tap("Throw");
  await thrown(3);
  assert.match(await ann.text(".secret"), /90\d\d/);
  assert.doesNotMatch(JSON.stringify(ben.now), /90\d\d/);
  await ann.photograph("tray-master");
  await ben.photograph("tray-guest");
});
