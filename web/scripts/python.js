import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

/** Runs a Python script under Pyodide with the package's wheel, and gives that Pyodide. */
export async function runWithGolf(script) {
  const pyodide = await loadPyodide();
  const wheel = new URL("../dist/golf-assets/golf.whl.xz", import.meta.url);
  pyodide.FS.writeFile("golf.whl.xz", readFileSync(wheel));
  pyodide.runPython('import lzma, zipfile; zipfile.ZipFile(lzma.open("golf.whl.xz")).extractall()');
  pyodide.runPython(readFileSync(script, "utf8"));
  return pyodide;
}
