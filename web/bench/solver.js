// The solver in Chromium, as one side of a race. It does what bench/workloads.py does as a script.

import { createInterface } from "node:readline";
import { crc32 } from "node:zlib";
import { withBlankPages } from "./blank-page.js";

// Without these, a page's clock ticks only every 0.1 ms.
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** It runs in the page. Each answer is as Python would print it. */
async function oneStretch([name, part, parts]) {
  globalThis.solver ??= await (await import("./solver.js")).loadSolver();
  const [count, work, first = 1] = {
    "classic solve": [2000, (deal) => solver.solve(deal).strokes],
    "classic is_clearable": [2000, (deal) => (solver.isClearable(deal) ? "True" : "False")],
    "opening advice": [20, (deal) => solver.advise(deal).options.length, 101],
  }[name];
  const [seconds, answers] = [[], []];
  for (let done = (count * part) / parts; done < (count * (part + 1)) / parts; done++) {
    const deal = solver.deal(first + done);
    const started = performance.now();
    answers.push(work(deal));
    seconds.push((performance.now() - started) / 1000);
  }
  return { seconds, answers };
}

await withBlankPages(async (open) => {
  const page = await open();
  for await (const line of createInterface({ input: process.stdin })) {
    const { seconds, answers } = await page.evaluate(oneStretch, JSON.parse(line));
    console.log(JSON.stringify({ seconds, checksum: crc32(`[${answers.join(", ")}]`) }));
  }
}, ISOLATED);
