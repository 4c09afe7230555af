import type { PyodideAPI } from "pyodide";

export const BLOCK_SIZE = 4096; // SQLite's page

/** The part of Emscripten's file in memory through which every write passes. */
interface FileNode {
  stream_ops: {
    write(
      stream: unknown,
      from: Uint8Array,
      offset: number,
      length: number,
      position: number,
    ): number;
  };
}

/** A file of Python's, which notes the blocks that are written, so that nobody has to compare. */
export class WatchedFile {
  /** By their indexes. Whoever has stored them clears this. */
  readonly changed = new Set<number>();

  constructor(
    private readonly files: PyodideAPI["FS"],
    private readonly path: string,
  ) {
    files.writeFile(path, new Uint8Array());
    const node = files.lookupPath(path, {}).node as unknown as FileNode;
    const plain = node.stream_ops;
    node.stream_ops = {
      ...plain,
      write: (stream, from, offset, length, position) => {
        const first = Math.floor(position / BLOCK_SIZE);
        for (let at = first; at * BLOCK_SIZE < position + length; at++) this.changed.add(at);
        return plain.write(stream, from, offset, length, position);
      },
    };
  }

  get size(): number {
    return this.files.stat(this.path).size;
  }

  block(index: number): Uint8Array {
    const bytes = new Uint8Array(BLOCK_SIZE);
    const stream = this.files.open(this.path, "r");
    this.files.read(stream, bytes, 0, BLOCK_SIZE, index * BLOCK_SIZE);
    this.files.close(stream);
    return bytes;
  }

  replaceWith(bytes: Uint8Array): void {
    this.files.writeFile(this.path, bytes);
    this.changed.clear();
  }

  markAllChanged(): void {
    for (let at = 0; at * BLOCK_SIZE < this.size; at++) this.changed.add(at);
  }
}
