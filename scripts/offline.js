// The service worker, which keeps a copy of every built file. The build puts their list in place of __WB_MANIFEST.
import { getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const { scope } = registration;

precache(self.__WB_MANIFEST);

// The page comes from the network when it can, so an update shows at once.
registerRoute(
  ({ url }) => [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  ({ request }) => fetch(request).catch(() => matchPrecache("index.html")),
);

// The rest are named by their contents. They are matched by address alone, whatever the host's Vary header says.
registerRoute(
  ({ url }) => getCacheKeyForURL(url.origin + url.pathname) !== undefined,
  async ({ url, request }) => (await matchPrecache(url.origin + url.pathname)) ?? fetch(request),
);

// A new version takes over only once the old one's tabs have closed, so they keep the scripts that they load late.
addEventListener("activate", (event) => event.waitUntil(dropFirstReleaseCaches().then(() => clients.claim())));

/** Workbox tidies only its own caches. Those with another scope belong to another copy of the site. */
async function dropFirstReleaseCaches() {
  for (const name of await caches.keys()) if (name.startsWith(`apexbook ${scope} `)) await caches.delete(name);
}
