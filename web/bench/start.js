// Prints, as JSON, the game's size in bytes and the seconds that a visit takes to start. Given the
// folder of a release's site, it takes turns with that.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, SITE, serve } from "../test/browser.js";

const VISITS = 7;
const sites = { ours: SITE, ...(process.argv[2] && { release: process.argv[2] }) };

/** The seconds from the start of the visit to each of the page's marks. */
async function marksOf(page) {
  const read = () => performance.getEntriesByType("mark").map(({ startTime }) => startTime / 1000);
  await page.waitForFunction(
    () => performance.getEntriesByName("golf: the first deal can be played")[0],
  );
  return page.evaluate(read);
}

async function visitTwice(browser, site) {
  const [host, context] = [await serve(site), await browser.newContext()];
  const page = await context.newPage();
  await page.goto(host.url);
  const [first] = await marksOf(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const files = host.requests.map((request) => request.split("/golf/")[1] || "index.html");
  await page.reload();
  const marks = await marksOf(page);
  await context.close();
  host.close();
  const sizes = [...new Set(files)].map((name) => gzipSync(readFileSync(join(site, name))).length);
  const download = sizes.reduce((sum, size) => sum + size);
  return { download, first, table: marks[0], engine: marks.at(-1) };
}

const browser = await launch();
const samples = {};
for (let visit = 0; visit < VISITS; visit++) {
  for (const [side, site] of Object.entries(sites)) {
    for (const [name, value] of Object.entries(await visitTwice(browser, site))) {
      samples[`${side} ${name}`] = [...(samples[`${side} ${name}`] ?? []), value];
    }
  }
}
await browser.close();

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const medians = Object.entries(samples).map(([name, values]) => [name, median(values)]);
console.log(JSON.stringify(Object.fromEntries(medians)));
