// The package as `npm pack` makes it, in a new project outside the checkout.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, serve } from "./browser.js";
import { scratch } from "./native.js";

const PROGRAM = `
import { createEngine } from "golf-solitaire";
const engine = await createEngine();
const { game } = await engine.call("new_game", { number: "2" });
console.log((await engine.call("hint", { game }))?.text);
engine.close();
`;
const HINT = "Play A♣. The deal can be cleared, for a score of -5.";

const project = scratch();
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8" });
let browser;

beforeAll(async () => {
  const packed = run("npm", "pack", "--silent", process.cwd()).trim();
  const { vite, typescript } = JSON.parse(readFileSync("package.json")).devDependencies;
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "index.html"), '<script type="module" src="/main.js"></script>');
  for (const name of ["main.js", "typed.ts"]) writeFileSync(join(project, name), PROGRAM);
  run("npm", "install", "--silent", packed, `vite@${vite}`, `typescript@${typescript}`);
  browser = await launch();
});
afterAll(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

async function printedAt(url) {
  const page = await browser.newPage();
  const printed = new Promise((resolve, reject) => {
    page.on("console", (line) => line.type() === "log" && resolve(line.text()));
    page.on("pageerror", reject);
  });
  await page.goto(url);
  return printed;
}

test("in Node, with its types", () => {
  expect(run("node", "main.js").trim()).toBe(HINT);
  expect(run("npx", "tsc", "--noEmit", "--strict", "--module", "nodenext", "typed.ts")).toBe("");
});

test("built by Vite", async () => {
  run("npx", "vite", "build", "--base", "./", "--logLevel", "error");
  const host = await serve(join(project, "dist"));
  expect(await printedAt(host.url).finally(host.close)).toBe(HINT);
});

test("under Vite's development server", async () => {
  const vite = await import(pathToFileURL(createRequire(join(project, "main.js")).resolve("vite")));
  const server = await (await vite.createServer({ root: project, logLevel: "error" })).listen();
  expect(await printedAt(server.resolvedUrls.local[0]).finally(() => server.close())).toBe(HINT);
});
