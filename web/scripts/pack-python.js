// Puts the wheel and the standard library among the assets, as bytecode, and with only the modules
// that the engine can import. Compiling the source at every start would take most of the start-up.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const at = (path) => new URL(path, import.meta.url);
const wheel = readdirSync(at("../../dist/wasm/")).find((name) => name.endsWith(".whl"));
// Without the columns of each instruction, the bytecode is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("at-start.txt", pyodide.runPython('import sys; " ".join(sys.modules)'));
pyodide.FS.writeFile("source.whl", readFileSync(at(`../../dist/wasm/${wheel}`)));
pyodide.runPython(readFileSync(at("pack_python.py"), "utf8"));
for (const name of ["golf.whl.xz", "python_stdlib.zip"]) {
  writeFileSync(at(`../dist/golf-assets/${name}`), pyodide.FS.readFile(name));
}
