/**
 * The cache that the engine fills on a first visit, and that the service worker serves.
 * It has the name that Workbox gave it in release 1.1, whose files are thus reused or cleared.
 */
export const offlineCache = (address: string): string =>
  `workbox-precache-v2-${new URL(".", address)}`;
