import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { findAssets } from "./assets.js";
import { type Engine, type EngineOptions, startEngine } from "./engine.js";
import { type Channel, messageOf } from "./messages.js";

export { EngineError } from "./engine.js";

/** As in browser.ts. An idle engine does not keep the process alive. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const records = options.records ? resolve(options.records) : null;
  return startEngine(openWorker(), { assets: findAssets(), records }, options);
}

function openWorker(): Channel {
  // The program's own flags, such as --input-type, may not suit a worker.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  return {
    send: (message) => worker.postMessage(message),
    listen(receive) {
      worker.on("message", receive);
      worker.on("error", (error) => receive({ kind: "failed", message: messageOf(error) }));
      worker.on("exit", () => receive({ kind: "failed", message: "The engine has stopped." }));
    },
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    close: () => void worker.terminate(),
  };
}
