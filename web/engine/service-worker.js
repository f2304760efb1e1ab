// Keeps one whole release, and serves it with or without a network.

import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { XzReadableStream } from "xz-decompress";

const { clients, registration } = /** @type {any} */ (self);
/** @param {string} url */
const isThePage = (url) =>
  ["", "index.html"].includes(url.split(/[?#]/)[0].replace(registration.scope, ""));

// The parts that every start needs are kept unpacked, since xz is slow to undo.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      if (!response.ok || !response.body) return null;
      if (!OFFLINE.unpacked.some((file) => request.url.endsWith(file))) return response;
      const bytes = await new Response(new XzReadableStream(response.body)).blob();
      return new Response(bytes, { headers: { "snackoban-unpacked": "yes" } });
    },
  },
]);

// The page comes from a copy named by its content: index.html may be another release's by now.
precacheAndRoute(OFFLINE.files, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) =>
    isThePage(url.href) ? [new URL(OFFLINE.page, registration.scope)] : [],
});
clientsClaim();

// A page that is starting asks for this release. Any other open tab still needs the old one.
self.addEventListener("message", async () => {
  /** @type {{url: string}[]} */
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isThePage(url)).length < 2) /** @type {any} */ (self).skipWaiting();
});
