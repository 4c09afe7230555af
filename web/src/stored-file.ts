import { createStore, get, set, type UseStore } from "idb-keyval";
import type { PyodideAPI } from "pyodide";
import { messageOf } from "./messages.js";

/**
 * A file of Python's that lives in IndexedDB, and that all of a site's tabs share. Each use takes a
 * lock, brings in what another tab has written, and stores what has changed.
 */
export class StoredFile {
  #store: UseStore | undefined;
  #stored: Uint8Array | undefined; // as we last read or wrote it
  #hasFailed = false;

  constructor(
    private readonly files: PyodideAPI["FS"],
    private readonly path: string,
    private readonly name: string,
    private readonly onError: (message: string) => void,
  ) {}

  async use(work: () => string): Promise<string> {
    let result: Promise<string> | undefined;
    const run = () => (result ??= this.#exchange(work));
    // Locks are missing on plain http, and refused wherever storage is.
    await navigator.locks?.request(`golf-solitaire ${this.name}`, run).catch(() => {});
    return run();
  }

  async #exchange(work: () => string): Promise<string> {
    const hasRead = await this.#attempt(async (store) => {
      const latest = await get<Uint8Array>(this.name, store);
      if (latest && !areEqual(latest, this.#stored)) this.files.writeFile(this.path, latest);
      this.#stored = latest;
    });
    const result = work();
    // What could not be read must not be written over.
    if (hasRead && this.files.analyzePath(this.path).exists) {
      const now = this.files.readFile(this.path).slice();
      await this.#attempt(async (store) => {
        if (!areEqual(now, this.#stored)) await set(this.name, now, store);
        this.#stored = now;
      });
    }
    return result;
  }

  async #attempt(step: (store: UseStore) => Promise<void>): Promise<boolean> {
    try {
      this.#store ??= createStore("golf-solitaire", "records");
      await step(this.#store);
      return true;
    } catch (error) {
      if (!this.#hasFailed) this.onError(messageOf(error));
      this.#hasFailed = true;
      return false;
    }
  }
}

function areEqual(one: Uint8Array, other: Uint8Array | undefined): boolean {
  return one.length === other?.length && one.every((byte, index) => byte === other[index]);
}
