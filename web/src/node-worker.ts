import { mkdir, readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parentPort } from "node:worker_threads";
import type { Setup } from "./messages.js";
import { startPyodide } from "./pyodide.js";
import { type Host, serve } from "./service.js";

async function open({ assets, records }: Setup): Promise<Host> {
  const wheel = await readFile(fileURLToPath(assets.wheel));
  const pyodide = await startPyodide(dirname(fileURLToPath(assets.interpreter)));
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
