// Writes dist/solver.js: one file, with the WebAssembly and Python's built-in variants inside it.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { runWithGolf } from "./python.js";

const NOTICE = `/*! golf-solitaire's solver (MIT), with parts of Emscripten and musl (both MIT).
 * The package's folder licences/ has their notices. */`;

const { FS } = await runWithGolf("scripts/built_in_variants.py");
await build({
  entryPoints: ["src/solver/index.ts"],
  outfile: "dist/solver.js",
  bundle: true,
  format: "esm",
  target: "es2022",
  banner: { js: NOTICE },
  define: {
    BUILT_IN_VARIANTS: FS.readFile("variants.json", { encoding: "utf8" }),
    WEBASSEMBLY: JSON.stringify(readFileSync("../dist/c/golf.wasm", "base64")),
  },
});
