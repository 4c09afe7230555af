// Prints, as JSON, the game's size in bytes and the seconds that a first visit takes to start.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, open, SITE, serve } from "../test/browser.js";

const VISITS = 7;

/** When a page or a worker made its mark, by a clock that they share. */
const markOf = (target) =>
  target.evaluate(() => performance.timeOrigin + performance.getEntriesByType("mark")[0].startTime);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const [browser, host] = [await launch(), await serve()];
const [pyodide, ours] = [[], []];
for (let visit = 0; visit < VISITS; visit++) {
  const context = await browser.newContext();
  const page = await open(context, host.url);
  const opened = await page.evaluate(() => performance.timeOrigin);
  const [started, playable] = [await markOf(page.workers()[0]), await markOf(page)];
  pyodide.push((started - opened) / 1000);
  ours.push((playable - started) / 1000);
  await context.close();
}
await browser.close();
host.close();

const download = readdirSync(SITE, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
console.log(JSON.stringify({ download, pyodide: median(pyodide), ours: median(ours) }));
