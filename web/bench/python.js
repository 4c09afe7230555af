// Runs a Python script under Pyodide with our wheel, as `python SCRIPT` would.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.FS.writeFile("golf.whl.xz", readFileSync(new URL("../dist/golf-assets/golf.whl.xz", import.meta.url)));
pyodide.runPython('import lzma, zipfile; zipfile.ZipFile(lzma.open("golf.whl.xz")).extractall()');
pyodide.runPython(readFileSync(process.argv[2], "utf8"));
