// The built game, served from a sub-folder with no special headers, and a browser to play it in.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SITE = fileURLToPath(new URL("../site", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const FOLDER = "/games/golf/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
};

/** Set `missing` to a pattern to hide files, and `hasFallback` to give index.html in their place. */
export async function serve(site = SITE) {
  const host = { requests: [], missing: null, hasFallback: false, headers: {} };
  const server = createServer(({ url, method }, response) => {
    host.requests.push(`${method} ${url}`);
    let path = join(site, url.slice(FOLDER.length).split("?")[0] || "index.html");
    if (!url.startsWith(FOLDER) || !existsSync(path) || host.missing?.test(url)) {
      if (!host.hasFallback) return response.writeHead(404).end();
      path = join(site, "index.html");
    }
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...host.headers });
    response.end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

/** Chromium or Chrome from the path, or the program that the variable CHROMIUM names. */
export function launch(options = {}) {
  const executablePath = program("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, ...options });
}

/** The program that an environment variable names, or else one with such a name on the path. */
export function program(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

export async function open(context, url) {
  const page = await context.newPage();
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(url);
  await ready(page);
  return page;
}

export const ready = (page) =>
  page.locator("[aria-busy=false] .waste").waitFor({ timeout: 60_000 });
export const button = (page, name) => page.getByRole("button", { name });
export const figure = (page, name) => page.locator(`[data-figure=${name}] dd`).textContent();
export const message = (page) => page.getByRole("status").textContent();

export async function choose(page, name) {
  await page.getByRole("navigation").getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export async function type(page, moves) {
  for (const move of moves) await page.keyboard.press(move === "t" ? "Space" : move);
}
