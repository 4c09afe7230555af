import { messageOf } from "./messages.js";

/** Fetches several files, and reports their progress as one. */
export class Downloads {
  #expected = 0;
  #received = 0;

  constructor(private readonly onProgress: (share: number) => void) {}

  async get(url: URL, roughSize: number): Promise<Uint8Array<ArrayBuffer>> {
    this.#expected += roughSize;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        this.#received += chunk.length;
        this.onProgress(Math.min(1, this.#received / this.#expected));
        stream.enqueue(chunk);
      },
    });
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
    } catch (error) {
      const cause = error instanceof TypeError ? "there is no connection" : messageOf(error);
      throw new Error(`${url.pathname.split("/").pop()} could not be downloaded: ${cause}.`);
    }
  }
}
