// A worker that is searching reads no messages, so it has to poll for a cancel. Shared memory serves
// for that in Node, but a page has it only with special headers. There a blob's URL stands in: the
// worker can fetch it, without leaving its search, until the page revokes it.

export type CancelToken = Int32Array | string;

const POLL_MILLISECONDS = 50;

export function newToken(): CancelToken {
  return typeof SharedArrayBuffer === "undefined"
    ? URL.createObjectURL(new Blob())
    : new Int32Array(new SharedArrayBuffer(4));
}

export function cancel(token: CancelToken): void {
  if (typeof token === "string") URL.revokeObjectURL(token);
  else Atomics.store(token, 0, 1);
}

export function isCancelled(token: CancelToken): boolean {
  if (typeof token !== "string") return Atomics.load(token, 0) === 1;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** As `isCancelled`, but cheap enough to ask at any time. */
export function watch(token: CancelToken): () => boolean {
  let asked = performance.now();
  let answer = false;
  return () => {
    if (!answer && performance.now() - asked > POLL_MILLISECONDS) {
      answer = isCancelled(token);
      asked = performance.now();
    }
    return answer;
  };
}
