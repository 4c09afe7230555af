// A picture of the stored game, to draw while the engine starts. The records hold the game itself.

import type { SessionState } from "golf-solitaire";

const KEY = "golf-solitaire table";
const BUILD = import.meta.url; // another build's picture may have another shape

export function rememberTable(session: SessionState): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ build: BUILD, session }));
  } catch {} // the next visit will wait for the engine instead
}

export function lastTable(): SessionState | null {
  try {
    const { build, session } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return build === BUILD ? session : null;
  } catch {
    return null;
  }
}
