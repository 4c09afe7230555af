// The player's own variants, from files and links. The records keep their games, and this a list.

import type { Engine, Rules } from "golf-solitaire";
import { createStore, set, values } from "idb-keyval";

const LARGEST_FILE = 150_000; // even with every character escaped, it fits a request of 1 MB

export type Level = Pick<Rules, "name" | "title" | "definition">;

const store = createStore("golf-solitaire levels", "levels");

/** Storage that fails is reported for the records, so these two keep quiet. */
export async function rememberLevel({ name, title, definition }: Rules): Promise<void> {
  await set([title ?? "", name], { name, title, definition }, store).catch(() => {});
}

export async function knownLevels(): Promise<Level[]> {
  return values<Level>(store).catch(() => []);
}

export async function readLevel(engine: Pick<Engine, "call">, file: File): Promise<Rules> {
  const text = await file.slice(0, LARGEST_FILE).text();
  if (/"format"\s*:\s*"golf-levels"/.test(text)) {
    throw new Error("This is a level pack. Open the variant file that it was made from.");
  }
  if (file.size > LARGEST_FILE) {
    const [size, most] = [file.size, LARGEST_FILE].map((bytes) => Math.ceil(bytes / 1000));
    throw new Error(`This file is too large. It has ${size} KB, and a level may have ${most} KB.`);
  }
  return engine.call("read_variant", { text });
}
