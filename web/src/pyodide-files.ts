// Pyodide cannot be handed its files. It fetches them by fixed names, which a bundler changes, and
// it waits for ever if that fails. So the worker downloads them and leaves them here, and
// scripts/bundle.js makes Pyodide's code import the `fetch` below. The global one is untouched.

const responses = new Map<string, Response>();

export function leaveForPyodide(name: string, bytes: BufferSource, type: string): void {
  responses.set(name, new Response(bytes, { headers: { "content-type": type } }));
}

export async function fetch(url: URL): Promise<Response> {
  const name = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
  return responses.get(name) ?? Response.error();
}
