// A link's deal comes after the #, which a browser never sends to the server.

export interface Link {
  deal: string | null;
  variant: string;
  isDaily: boolean;
}

/** The link that the page was opened by, if any. It is used once, so a reload carries on. */
export function takeLink(): Link | null {
  if (location.hash.length < 2) return null;
  const parts = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  const variant = parts.get("variant") ?? "classic";
  return { deal: parts.get("deal"), variant, isDaily: parts.has("daily") };
}

export function linkTo(parts: Record<string, string>): string {
  const hash = new URLSearchParams(parts).toString().replace("daily=", "daily");
  return new URL(`#${hash}`, location.href).href;
}
