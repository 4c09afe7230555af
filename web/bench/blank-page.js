import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, serve } from "../test/browser.js";
import { scratch } from "../test/native.js";

/** Gives `work` a way to open a new visitor's blank page, with the package's dist/ beside it. */
export async function withBlankPages(work, headers = {}) {
  const site = scratch();
  cpSync(new URL("../dist", import.meta.url), site, { recursive: true });
  writeFileSync(join(site, "index.html"), "<!doctype html>");
  const [browser, host] = [await launch(), await serve(site)];
  host.headers = headers;
  try {
    await work(async () => {
      const page = await browser.newPage();
      await page.goto(host.url);
      return page;
    });
  } finally {
    await browser.close();
    host.close();
    rmSync(site, { recursive: true });
  }
}
