// Starts dist/ afresh, with the package's scripts and Pyodide's interpreter. Each worker is bundled here,
// whole, so that a user's bundler only has to copy it. Left to themselves, webpack and esbuild
// stumble on Pyodide's imports for Node, and webpack makes a kind of worker that Pyodide refuses.

import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

const ASSETS = "dist/golf-assets";
const NOTICE = `/*! Part of golf-solitaire (MIT). Its folder licences/ covers what is bundled here:
 * Pyodide (MPL-2.0), https://github.com/pyodide/pyodide
 * idb-keyval (Apache-2.0), https://github.com/jakearchibald/idb-keyval */`;

const script = { bundle: true, format: "esm", target: "es2022", external: ["node:*", "ws"] };
const worker = { ...script, minify: true, banner: { js: NOTICE } };

rmSync("dist", { recursive: true, force: true });
await build({ ...script, entryPoints: ["src/browser.ts", "src/node.ts"], outdir: "dist" });
await build({ ...worker, entryPoints: ["src/node-worker.ts"], outdir: "dist" });
await build({
  ...worker,
  entryPoints: ["src/browser-worker.ts"],
  outdir: ASSETS,
  inject: ["src/pyodide-files.ts"],
  // Only Node reaches Pyodide's import() calls, but Vite's server would try to resolve them.
  supported: { "dynamic-import": false },
});
cpSync("node_modules/pyodide/pyodide.asm.wasm", `${ASSETS}/pyodide.asm.wasm`);
cpSync("../LICENSE", "LICENSE");
