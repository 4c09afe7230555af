import { type Assets, findAssets, WHERE_ASSETS_GO } from "./assets.js";
import { type Engine, EngineError, type EngineOptions, startEngine } from "./engine.js";
import type { Channel } from "./messages.js";

export { type Engine, EngineError, type EngineOptions } from "./engine.js";
export type * from "./methods.js";
export type * from "./results.js";

/**
 * Starts the engine on a worker. It rejects with an `EngineError` if that cannot be done.
 *
 * @example
 * const engine = await createEngine();
 * const { game } = await engine.call("new_game", { number: "2" });
 * await engine.call("hint", { game });
 * engine.close();
 */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  if (typeof WebAssembly === "undefined" || typeof Worker === "undefined") {
    throw new EngineError("This browser lacks WebAssembly or workers, or has them turned off.");
  }
  const { records = "golf-solitaire", cache } = options;
  const assets = findAssetsOrExplain();
  return startEngine(openWorker(assets.worker), { assets, records, cache }, options);
}

function openWorker(url: string): Channel {
  const worker = new Worker(url, { type: "module" });
  const notLoaded = `${url} could not be loaded. ${WHERE_ASSETS_GO}`;
  return {
    send: (message) => worker.postMessage(message),
    listen(receive) {
      worker.onmessage = (event) => receive(event.data);
      worker.onerror = (event) => receive({ kind: "failed", message: event.message || notLoaded });
    },
    close: () => worker.terminate(),
  };
}

function findAssetsOrExplain(): Assets {
  try {
    return findAssets();
  } catch {
    throw new EngineError(
      "The engine cannot find its files, because this script has no import.meta.url. " +
        "Bundle it as an ES module, which in esbuild is --format=esm.",
    );
  }
}
