import { readdirSync, readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** A Vite plugin that writes licences.txt, with the notices of all that the site ships. */
export function licences() {
  return {
    name: "licences",
    generateBundle() {
      const ofPackage = readdirSync(new URL("../licences", import.meta.url));
      const notices = [
        ["golf-solitaire", read("../LICENSE")],
        [
          "What the engine holds, and where its source is",
          read("README.md").split("## Licences")[1],
        ],
        ["Preact", read("node_modules/preact/LICENSE")],
        ["Workbox", read("node_modules/workbox-core/LICENSE")],
        ...ofPackage.map((name) => [`licences/${name}`, read(`licences/${name}`)]),
      ];
      const text = notices
        .map(([name, notice]) => `==== ${name}\n\n${notice.trim()}\n`)
        .join("\n\n");
      // The mark tells a browser that it is UTF-8, which many hosts do not say.
      this.emitFile({ type: "asset", fileName: "licences.txt", source: `\ufeff${text}` });
    },
  };
}
