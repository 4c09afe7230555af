// A link's deal comes after the #, which a browser never sends to the server.

import type { Rules } from "golf-solitaire";

export interface Link {
  deal: string | null;
  /** The date of a daily course, or "" for today's. */
  daily: string | null;
  variant: string;
  title: string | null;
}

/** The link that the page was opened by, if any. It is used once, so a reload carries on. */
export function takeLink(): Link | null {
  if (location.hash.length < 2) return null;
  // A + joins a variant's options. Only in a form's data does it stand for a space.
  const parts = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  history.replaceState(null, "", location.pathname + location.search);
  return {
    deal: parts.get("deal"),
    daily: parts.get("daily"),
    variant: parts.get("variant") ?? "classic",
    title: parts.get("title"),
  };
}

/** A host whose page has no public address, as in an app, names one with a canonical link. */
export function linkTo(what: { deal: string } | { daily: string }, { name, title }: Rules): string {
  const parts = Object.entries({ ...what, variant: name, ...(title && { title }) });
  const hash = parts.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]");
  return new URL(`#${hash}`, canonical?.href || location.href).href;
}
