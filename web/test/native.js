import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const scratch = () => mkdtempSync(join(tmpdir(), "golf-test-"));

/** `golf engine` from the path, with the same `call` and `close` as ours. */
export function nativeEngine() {
  const options = { stdio: ["pipe", "pipe", "inherit"] };
  const child = spawn("golf", ["engine", "--records", ":memory:"], options);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async call(method, params) {
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`);
      const { result, error } = JSON.parse((await replies.next()).value);
      if (error) throw Object.assign(new Error(error.message), error);
      return result;
    },
    close: () => child.stdin.end(),
  };
}
