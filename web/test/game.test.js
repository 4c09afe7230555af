import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import {
  button,
  choose,
  figure,
  launch,
  message,
  open,
  PHONE,
  ready,
  serve,
  type,
} from "./browser.js";

let browser, host, context;
beforeAll(async () => {
  [browser, host] = [await launch(), await serve()];
});
afterEach(() => context.close());
afterAll(() => Promise.all([browser.close(), host.close()]));

async function visit(hash = "", options = {}, prepare = () => {}) {
  context = await browser.newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  await prepare();
  return open(context, host.url + hash);
}

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const dialog = (page) => page.getByRole("dialog").textContent();

async function scoreHole(page) {
  await choose(page, "Score this hole");
  await button(page, "Score it for good?").click();
}

/** Reloads once all that was typed has been stored, which is before the menu can open. */
async function reload(page) {
  await page.keyboard.press("m");
  await page.getByRole("dialog").waitFor();
  await page.reload();
  await ready(page);
}

test("a clear by hints, by touch on a phone, sets a best time that lasts", async () => {
  const page = await visit("#deal=2", PHONE);
  while ((await figure(page, "Cards")) !== "0") {
    await button(page, /^Hint/).tap();
    await page.locator(".hinted").tap();
    await page.locator(".hinted").waitFor({ state: "detached" });
  }
  expect(await message(page)).toMatch(/^Cleared in .*, for a score of −5/);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await reload(page);
  await choose(page, "Best times");
  await soon(() => dialog(page)).toMatch(/Played 1: 1 cleared.*−5yes/);
  expect(host.requests.filter((request) => !/^GET [^?]*$/.test(request))).toEqual([]);
});

test("a loss by keys, and a jump to its fork", async () => {
  const page = await visit("#deal=2");
  await type(page, "1");
  await soon(() => message(page)).toMatch(/does not go on a 2/);
  await button(page, /queen of diamonds.*covered/).click({ position: { x: 9, y: 9 } });
  await soon(() => message(page)).toBe("Q♦ is covered.");
  await type(page, "w");
  await soon(() => message(page)).toMatch(/^Yes/);
  await type(page, ["t", "Control+z", "f"]);
  await soon(() => message(page)).toMatch(/^Play A♣.*chance to clear is about \d+%/);

  await type(page, `3${"t".repeat(16)}w`);
  await soon(() => message(page)).toMatch(/too late/);
  while (!(await page.locator(".ending").count())) await type(page, "1234567");
  await button(page, "Coach's review").click();
  await soon(() => dialog(page)).toMatch(/could be cleared until move (\d+).*what you could see/);
  await button(page, /Jump to the fork/).click();
  await page.locator(".hinted").click();
  await type(page, "w");
  await soon(() => message(page)).toMatch(/^Yes/);
});

test("a round lasts across a reload, and its scorecard can be shared", async () => {
  const page = await visit("#daily", { permissions: ["clipboard-read", "clipboard-write"] });
  await scoreHole(page);
  await button(page, "Play hole 2").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await type(page, "tt");
  await reload(page);
  expect(await page.locator("h1").textContent()).toMatch(/Daily hole 2 of 9 · Total 35/);
  expect(await figure(page, "Stock")).toBe("14");
  for (let hole = 3; hole <= 9; hole++) {
    await scoreHole(page);
    await button(page, `Play hole ${hole}`).click();
  }
  await scoreHole(page);
  await soon(() => dialog(page)).toMatch(/Round complete.*Total315/);
  await button(page, "Share the scorecard").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /daily course.*315.*#daily/s,
  );
});

test("a double click on Next hole scores one hole, and closing a dialog gives the focus back", async () => {
  const page = await visit("#daily");
  await type(page, "t".repeat(16));
  while (!(await page.locator(".ending").count())) await type(page, "1234567");
  await button(page, "Next hole").evaluate((next) => [next.click(), next.click()]);
  await button(page, "Play hole 2").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.locator("h1").textContent()).toMatch(/hole 2 of 9/);
  await button(page, "Menu").press("Space");
  await button(page, "Close").press("Enter");
  await soon(() => page.evaluate(() => document.activeElement.textContent)).toBe("Menu");
  expect(await figure(page, "Stock")).toBe("16");
});

test("after one visit it can be installed, and works offline", async () => {
  const own = await serve();
  context = await browser.newContext();
  const first = await open(context, `${own.url}#deal=2`);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await context.newCDPSession(first);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await first.close();
  own.close();
  await context.setOffline(true);
  const page = await open(context, own.url);
  await type(page, "h");
  await soon(() => message(page)).toMatch(/^Play A♣/);
});

test("a second tab carries the game on, and the first catches up", async () => {
  const first = await visit("#deal=2");
  await type(first, "3");
  const second = await open(context, host.url);
  expect(await figure(second, "Cards")).toBe("34");
  await type(second, "ttm");
  await second.getByRole("dialog").waitFor();
  await second.close();
  await type(first, "f"); // which must not save over the other tab's moves
  await first.evaluate(() => dispatchEvent(new Event("focus")));
  await soon(() => figure(first, "Stock")).toBe("14");
});

test("a move in a tab that has fallen behind catches it up, and play goes on", async () => {
  const first = await visit("#deal=2");
  const second = await open(context, host.url);
  await type(second, "ttm");
  await second.getByRole("dialog").waitFor();
  await type(first, "3");
  await soon(() => message(first)).toMatch(/another tab/);
  await type(first, "t");
  await soon(() => figure(first, "Stock")).toBe("13");
  expect(await figure(first, "Cards")).toBe("35");
});

test("an earlier day's round is carried on, or given up for today's", async () => {
  const setDay = (date) =>
    context.route(/browser-worker/, async (route) => {
      const response = await route.fetch();
      const clock = `Date.now = () => ${Date.parse(date)};`;
      await route.fulfill({ response, body: clock + (await response.text()) });
    });
  const before = await visit("#daily", {}, () => setDay("2020-01-01"));
  await type(before, "tm");
  await before.getByRole("dialog").waitFor();
  await before.close();
  await context.unrouteAll();

  const page = await open(context, `${host.url}#daily`);
  await soon(() => message(page)).toMatch(/daily course of 2020-01-01/);
  expect(await figure(page, "Stock")).toBe("15");
  await choose(page, "Today's course");
  await button(page, "Give up this round?").click();
  await soon(() => figure(page, "Stock")).toBe("16");
  expect(await message(page)).not.toMatch(/2020/);
});

test("every variant fits a phone, and a level's text stays text", async () => {
  const page = await visit("", PHONE);
  const variants = page.locator("dialog .list button");
  const outside = (cards) =>
    cards
      .map((card) => card.getBoundingClientRect())
      .filter((box) => box.x < 0 || box.right > 360 || box.width < 30);
  for (let at = 0, count = 1; at < count; at++) {
    await choose(page, "Variant");
    await variants.first().waitFor();
    count = await variants.count();
    const name = await variants.nth(at).locator("strong").textContent();
    await variants.nth(at).tap();
    await soon(() => page.locator("h1").textContent()).toBe(name);
    expect(await page.locator(".card").evaluateAll(outside)).toEqual([]);
  }

  async function openLevel(text) {
    await choose(page, "Variant");
    const file = { name: "level.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await page.locator("input[type=file]").setInputFiles(file);
  }
  await openLevel("{");
  await soon(() => page.getByRole("alert").textContent()).toMatch(/level.json: .* not valid JSON/);
  const title = "<img src=x onerror=alert(1)>";
  await openLevel(JSON.stringify({ format: "golf-variant", version: 1, title, slots: [[0, 0]] }));
  await soon(() => page.locator("h1").textContent()).toBe(title);
  await reload(page);
  expect([await page.locator("h1").textContent(), await figure(page, "Cards")]).toEqual([
    title,
    "1",
  ]);
});

test("a move stops the engine's thinking", async () => {
  const page = await visit("#deal=2&variant=16x4%2B2decks%2Bwrap");
  await type(page, "h");
  await soon(() => message(page)).toBe("Thinking…");
  await page.waitForTimeout(300);
  await type(page, "t");
  await expect.poll(() => figure(page, "Stock"), { timeout: 10_000 }).toBe("38");
});

test("a bad link and refused storage are said plainly, and play goes on", async () => {
  const page = await visit("#deal=banana", {}, () =>
    context.route(/browser-worker/, async (route) => {
      const refusal = "indexedDB.open = () => { throw new Error('refused'); };";
      const response = await route.fetch();
      await route.fulfill({ response, body: refusal + (await response.text()) });
    }),
  );
  const alert = await page.getByRole("alert").textContent();
  expect(alert).toMatch(/That link cannot be opened.*banana/);
  expect(alert).toMatch(/refuses to store/);
  await type(page, "t");
  await soon(() => figure(page, "Stock")).toBe("15");
});

test("an engine that cannot start is said plainly", async () => {
  context = await browser.newContext();
  const [own, page] = [await serve(), await context.newPage()];
  for (const missing of [/\.wasm$/, /worker/]) {
    own.missing = missing;
    await page.goto(own.url);
    expect(await page.getByRole("alert").textContent()).toMatch(/engine could not start\. \S/);
  }
  own.close();
});
