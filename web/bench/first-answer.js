// Prints, as JSON, what the solver and the engine each download, in bytes, and the seconds from
// `import` to a first hint in Chromium. They take turns, and every visit is a first one.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { withBlankPages } from "./blank-page.js";

const VISITS = 7;
const DIST = new URL("../dist/", import.meta.url);
const ASSETS = readdirSync(new URL("golf-assets", DIST)).map((name) => `golf-assets/${name}`);

async function solver() {
  const started = performance.now();
  const { loadSolver } = await import("./solver.js");
  const solver = await loadSolver();
  const { card } = solver.hint(solver.deal(2));
  return [card, performance.now() - started];
}

async function engine() {
  const started = performance.now();
  const { createEngine } = await import("./browser.js");
  const engine = await createEngine();
  const { game } = await engine.call("new_game", { number: "2" });
  const { card } = await engine.call("hint", { game });
  return [card, performance.now() - started];
}

const seconds = { solver: [], engine: [] };
await withBlankPages(async (open) => {
  for (let visit = 0; visit < VISITS; visit++) {
    for (const side of [solver, engine]) {
      const page = await open();
      const [card, milliseconds] = await page.evaluate(side);
      if (card !== "AC") throw new Error(`The ${side.name}'s hint was ${card}.`);
      seconds[side.name].push(milliseconds / 1000);
      await page.close();
    }
  }
});

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const download = (...names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, DIST))).length, 0);
const figures = {
  "solver download": download("solver.js"),
  "engine download": download("browser.js", ...ASSETS),
  "solver start": median(seconds.solver),
  "engine start": median(seconds.engine),
};
console.log(JSON.stringify(figures));
