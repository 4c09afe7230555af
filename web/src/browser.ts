import { type Engine, EngineError, type EngineOptions, startEngine } from "./engine.js";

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
  const { records = "golf-solitaire" } = options;
  return startEngine(
    (receive) => {
      const worker = new Worker(new URL("./browser-worker.js", import.meta.url), {
        type: "module",
      });
      worker.onmessage = (event) => receive(event.data);
      worker.onerror = (event) =>
        receive({ kind: "failed", message: event.message || "The worker could not be loaded." });
      return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
    },
    { ...options, records },
  );
}
