import { mkdir, readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { parentPort } from "node:worker_threads";
import { loadPyodide } from "pyodide";
import { type Host, serve } from "./service.js";

async function open(records: string | null): Promise<Host> {
  const wheel = await readFile(new URL("./golf.whl.xz", import.meta.url));
  const pyodide = await loadPyodide();
  if (records) {
    await mkdir(dirname(records), { recursive: true });
    pyodide.mountNodeFS("/records", dirname(records));
  }
  const recordsPath = records ? `/records/${basename(records)}` : ":memory:";
  return { pyodide, wheel, recordsPath, withRecords: async (work) => work() };
}

parentPort?.on(
  "message",
  serve(open, (message) => parentPort?.postMessage(message)),
);
