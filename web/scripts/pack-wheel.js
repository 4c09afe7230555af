// Puts the wheel among the assets, as bytecode, without the parts that need a terminal or processes.
// Compiling the source at every start would take longer than all the rest of our start-up.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const at = (path) => new URL(path, import.meta.url);
const wheel = readdirSync(at("../../dist/wasm/")).find((name) => name.endsWith(".whl"));
const pyodide = await loadPyodide();
pyodide.FS.writeFile("source.whl", readFileSync(at(`../../dist/wasm/${wheel}`)));
pyodide.runPython(readFileSync(at("compile_wheel.py"), "utf8"));

writeFileSync(at("../dist/golf-assets/golf.whl.xz"), pyodide.FS.readFile("compiled.whl.xz"));
