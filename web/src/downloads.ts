import { WHERE_ASSETS_GO } from "./assets.js";
import { messageOf } from "./messages.js";

/** Fetches several files, and reports their progress as one. */
export class Downloads {
  #expected = 0;
  #received = 0;
  #finished: [url: string, bytes: BufferSource][] = [];

  constructor(private readonly onProgress: (share: number) => void) {}

  async get(url: string, roughSize: number): Promise<Uint8Array<ArrayBuffer>> {
    this.#expected += roughSize;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        this.#received += chunk.length;
        this.onProgress(Math.min(1, this.#received / this.#expected));
        stream.enqueue(chunk);
      },
    });
    try {
      const response = await globalThis.fetch(url);
      check(response);
      const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
      this.#finished.push([url, bytes]);
      return new Uint8Array(bytes);
    } catch (error) {
      const cause = error instanceof TypeError ? "there is no connection." : messageOf(error);
      throw new Error(`${url} could not be downloaded: ${cause}`);
    }
  }

  /** Copies the files to Cache Storage, where there is one. Whoever misses them can fetch them. */
  async keepIn(name: string): Promise<void> {
    try {
      const cache = await caches.open(name);
      await Promise.all(this.#finished.map(([url, bytes]) => cache.put(url, new Response(bytes))));
    } catch {}
  }
}

function check({ ok, status, headers }: Response): void {
  if (status === 404) throw new Error(`the server answered 404. ${WHERE_ASSETS_GO}`);
  if (!ok) throw new Error(`the server answered ${status}.`);
  // Many hosts answer with the site's front page in place of a file that they lack.
  if (headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`the server answered with a web page. ${WHERE_ASSETS_GO}`);
  }
}
