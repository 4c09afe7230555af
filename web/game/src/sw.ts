// The service worker. It answers for the game's own files, and leaves a host's other pages alone.

import { clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { offlineCache } from "./offline-cache";

declare const self: { __WB_MANIFEST: PrecacheEntry[] }; // the build lists the files here

const files = new PrecacheController({
  cacheName: offlineCache(location.href),
  plugins: [
    {
      // An asset's name changes with its content, so the browser's copy is good however old it is.
      requestWillFetch: async ({ request }) =>
        request.cache === "default" ? new Request(request, { cache: "force-cache" }) : request,
    },
  ],
});
files.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/./], cleanURLs: false }));
clientsClaim();
