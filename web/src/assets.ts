// The files that the engine loads as it starts. Vite and webpack copy each one into their output,
// under a new name, so long as its URL is written out in full. Other bundlers leave the URLs alone,
// and then the folder has to lie beside the bundle.

export type Assets = ReturnType<typeof findAssets>;

export const WHERE_ASSETS_GO =
  "If the site lacks this file, copy the folder node_modules/golf-solitaire/dist/golf-assets " +
  "into the folder of the bundled script.";

export function findAssets() {
  return {
    worker: new URL("./golf-assets/browser-worker.js", import.meta.url).href,
    interpreter: new URL("./golf-assets/pyodide.asm.wasm", import.meta.url).href,
    library: new URL("./golf-assets/python_stdlib.zip", import.meta.url).href,
    wheel: new URL("./golf-assets/golf.whl.xz", import.meta.url).href,
  };
}
