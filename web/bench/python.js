// Runs one of the project's Python scripts under Pyodide with our wheel, as `python SCRIPT` would.

import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const root = fileURLToPath(new URL("../../", import.meta.url));
const wheel = readdirSync(`${root}dist/wasm`).find((name) => name.endsWith(".whl"));
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(`${root}dist/wasm/${wheel}`)), "zip");
pyodide.mountNodeFS("/project", root);
const script = `/project/${relative(root, process.argv[2])}`;
pyodide.pyimport("runpy").run_path.callKwargs(script, { run_name: "__main__" });
