// Keeps one whole release, and serves it with or without a network.

import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { XzReadableStream } from "xz-decompress";

const worker = /** @type {any} */ (self);
const { clients, registration } = worker;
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

// While a release waits, a start goes by way of the handover page, which then reloads.
let handoverEnds = 0;
self.addEventListener("fetch", (/** @type {any} */ event) => {
  if (!registration.waiting || !isThePage(event.request.url)) return;
  if (event.request.mode !== "navigate") return;
  const isBack = Date.now() < handoverEnds;
  handoverEnds = isBack ? 0 : Date.now() + 20_000;
  const headers = { "content-type": "text/html" };
  if (!isBack) event.respondWith(new Response(OFFLINE.handover, { headers }));
});

// The page comes from a copy named by its content: index.html may be another release's by now.
precacheAndRoute(OFFLINE.files, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) =>
    isThePage(url.href) ? [new URL(OFFLINE.page, registration.scope)] : [],
});
clientsClaim();

// The handover page asks for this release. Any other open tab still needs the old one.
self.addEventListener("message", async ({ source }) => {
  /** @type {{url: string}[]} */
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isThePage(url)).length > 1) source?.postMessage("declined");
  else worker.skipWaiting();
});
