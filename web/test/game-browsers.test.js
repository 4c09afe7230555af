// One game in each browser engine. Playwright drives only its own builds of Firefox and WebKit, so
// the system's are driven by WebDriver.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { program } from "./browser.js";
import { host, newVisitor, screen } from "./visits.js";

const drivenBy = (page) => ({
  open: (url) => page.goto(url),
  reload: () => page.reload(),
  click: (selector) => page.click(selector),
  evaluate: (expression) => page.evaluate(expression),
});

const chromium = async () => drivenBy(await (await newVisitor()).newPage());

async function firefox() {
  const executablePath = program("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  onTestFinished(() => browser.close());
  return drivenBy(await browser.newPage());
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function webkit() {
  const [port, env] = [await freePort(), { ...process.env, DISPLAY: await screen() }];
  const path = program("WEBKIT_DRIVER", "WebKitWebDriver");
  const driver = spawn(path, [`--port=${port}`], { env, stdio: "ignore" });
  onTestFinished(() => driver.kill());
  let address = `http://127.0.0.1:${port}/session`;
  async function send(command, body = {}, method = "POST") {
    const response = await fetch(address + command, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const session = await vi.waitFor(() => send("", { capabilities: {} }), 30_000);
  address += `/${session.sessionId}`;
  onTestFinished(() => send("", {}, "DELETE"));
  return {
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh"),
    async click(value) {
      const origin = await send("/element", { using: "css selector", value });
      const actions = [
        { type: "pointerMove", origin, x: 0, y: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      // It refuses until the window has been laid out.
      const mouse = { type: "pointer", id: "mouse", actions };
      await vi.waitFor(() => send("/actions", { actions: [mouse] }), 30_000);
    },
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
  };
}

test.each([
  ["Chromium", chromium],
  ["Firefox", firefox],
  ["WebKitGTK", webkit],
])("a game is played, reloaded and carried on in %s", async (_, start) => {
  const page = await start();
  const textOf = (selector) => page.evaluate(`document.querySelector("${selector}")?.textContent`);
  const shows = (selector, text) =>
    expect.poll(() => textOf(selector), { timeout: 60_000 }).toMatch(text);
  async function play(selector, cards, stock) {
    await shows("[aria-busy=false] .stock", /\d/);
    const moving = () => page.evaluate("document.getAnimations().length");
    await expect.poll(moving, { timeout: 60_000 }).toBe(0);
    await page.click(selector);
    await shows("[data-figure=Cards] dd", cards);
    await shows("[data-figure=Stock] dd", stock);
  }

  await page.open(`${host.url}#deal=2`);
  await play("[aria-label^='ace of clubs']", "34", "16");
  await play(".stock", "34", "15");
  await page.click("[aria-keyshortcuts=H]"); // which is answered only after the move is stored
  await shows("[role=status]", /score of −?-?5/);
  await page.evaluate("localStorage.clear()"); // so that the table can come only from the records
  await page.reload();
  await play(".stock", "34", "14");
  expect(await textOf("[role=alert]")).toBeFalsy();
});
