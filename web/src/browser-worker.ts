import { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Downloads } from "./downloads.js";
import type { FromWorker } from "./messages.js";
import { type Host, serve } from "./service.js";
import { StoredFile } from "./stored-file.js";

const RECORDS = "/tmp/records.sqlite3";
const post = (message: FromWorker) => postMessage(message);

async function open(records: string | null): Promise<Host> {
  // Each URL is written out so that a bundler finds it. The sizes only pace the progress bar.
  const downloads = new Downloads((share) => post({ kind: "progress", share }));
  const [wasm, library, lock, wheel] = await Promise.all([
    downloads.get(new URL("pyodide/pyodide.asm.wasm", import.meta.url), 9_600_000),
    downloads.get(new URL("pyodide/python_stdlib.zip", import.meta.url), 2_550_000),
    downloads.get(new URL("pyodide/pyodide-lock.json", import.meta.url), 120_000),
    downloads.get(new URL("./golf.whl.xz", import.meta.url), 400_000),
  ]);
  // Pyodide only logs a module that the browser refuses, and then waits for ever.
  if (!WebAssembly.validate(wasm)) {
    throw new Error("This browser is too old for the engine, or its download was damaged.");
  }

  // Pyodide asks for its files by fixed names, which a bundler has changed.
  const fetchFromHost = globalThis.fetch;
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: new TextDecoder().decode(lock),
    createPyodideModule,
  });
  globalThis.fetch = fetchFromHost;

  const onError = (message: string) => post({ kind: "storage-error", message });
  const stored = records === null ? null : new StoredFile(pyodide.FS, RECORDS, records, onError);
  const withRecords = async (work: () => string) => (stored ? stored.use(work) : work());
  return { pyodide, wheel, recordsPath: RECORDS, withRecords };
}

const receive = serve(open, post);
addEventListener("message", (event) => receive(event.data));
