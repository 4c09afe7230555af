import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { type Engine, type EngineOptions, startEngine } from "./engine.js";
import { messageOf } from "./messages.js";

export { EngineError } from "./engine.js";

/** As in browser.ts. An idle engine does not keep the process alive. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return startEngine(
    (receive) => {
      // The program's own flags, such as --input-type, may not suit a worker.
      const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
      worker.on("message", receive);
      worker.on("error", (error) => receive({ kind: "failed", message: messageOf(error) }));
      worker.on("exit", () => receive({ kind: "failed", message: "The engine has stopped." }));
      return {
        send: (message) => worker.postMessage(message),
        setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
        close: () => void worker.terminate(),
      };
    },
    { ...options, records: options.records ? resolve(options.records) : null },
  );
}
