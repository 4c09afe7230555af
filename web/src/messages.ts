// What passes between an engine and its worker.

import type { CancelToken } from "./cancelling.js";

export type ToWorker =
  | { kind: "start"; records: string | null; token: CancelToken }
  | { kind: "call"; method: string; request: string; token: CancelToken };

export type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "storage-error"; message: string }
  | { kind: "ready" }
  | { kind: "reply"; reply: string }
  | { kind: "failed"; message: string };

/** A worker of either kind, from outside. */
export interface Channel {
  send(message: ToWorker): void;
  /** Whether an answer is awaited, for hosts that exit when nothing is. */
  setBusy?(isBusy: boolean): void;
  close(): void;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
