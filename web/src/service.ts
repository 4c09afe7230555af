// The worker's half: it runs the Python engine, and answers one message at a time.

import type { PyodideAPI } from "pyodide";
import { isCancelled, watch } from "./cancelling.js";
import { type FromWorker, messageOf, type Setup, type ToWorker } from "./messages.js";

/** What differs between a browser and Node. */
export interface Host {
  pyodide: PyodideAPI;
  wheel: Uint8Array;
  /** The records' file, as Python sees it. */
  recordsPath: string;
  /** Does some work that uses that file, and keeps what it wrote. */
  withRecords(work: () => string): Promise<string>;
}

const START = `
import gc, lzma, pathlib, sys, zipfile
gc.set_threshold(50_000)  # or it would go through the modules again and again as they load
pathlib.Path("/tmp/golf.zip").write_bytes(lzma.open("/tmp/golf.whl.xz").read())
wheel = zipfile.ZipFile("/tmp/golf.zip")
wheel.extractall("/golf", [name for name in wheel.namelist() if name.startswith("golfcore/")])
sys.path[:0] = ["/golf", wheel.filename]  # the compiled module must be a file of its own
from golf.engine.embedded import Embedded
Embedded
`;

export function serve(
  open: (setup: Setup) => Promise<Host>,
  post: (message: FromWorker) => void,
): (message: ToWorker) => void {
  let answer: (method: string, request: string) => Promise<string> | string;
  let isStopped = () => false;
  let canCancel = false;

  async function start(setup: Setup): Promise<void> {
    const { pyodide, wheel, recordsPath, withRecords } = await open(setup);
    performance.mark("golf: Pyodide has started");
    pyodide.FS.writeFile("/tmp/golf.whl.xz", wheel);
    const engine = pyodide.runPython(START)(recordsPath, () => isStopped());
    const useRecords = new Set<string>(engine.methods_that_use_records);
    answer = (method, request) =>
      useRecords.has(method) ? withRecords(() => engine.answer(request)) : engine.answer(request);
  }

  async function handle(message: ToWorker): Promise<FromWorker> {
    if (message.kind === "start") {
      // A page's security policy may hide blobs from us, and then every token looks cancelled.
      canCancel = !isCancelled(message.token);
      await start(message.setup);
      return { kind: "ready" };
    }
    if (canCancel) isStopped = watch(message.token);
    return { kind: "reply", reply: await answer(message.method, message.request) };
  }

  let queue = Promise.resolve();
  return (message) => {
    queue = queue
      .then(() => handle(message))
      .then(post, (error) => post({ kind: "failed", message: messageOf(error) }));
  };
}
