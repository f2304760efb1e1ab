// Keeps one whole release, and serves it with or without a network. No copy is trusted: each is
// checked against the hash in its name whenever it is used, and fetched again if it fails.

/** Every cache of this site ends in its scope, since other sites may share the origin. */
const CACHE = `snackoban-${OFFLINE.page}-${registration.scope}`;
const CODE = /^\w+-([0-9a-f]{12})\.(js|bin)$/;

// A release takes over once it is whole. Open tabs play on with the files that they started with.
addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.mode === "navigate" && isThePage(name)) {
    // The copy is named by its content, since index.html may be another release's by now.
    event.respondWith(answer(request, OFFLINE.page));
  } else if (CODE.test(name)) {
    event.respondWith(answer(request, name));
  }
});

// A page sends its script's URL once it has started.
addEventListener("message", (message) => {
  const event = /** @type {ExtendableMessageEvent} */ (message);
  if (nameOf(event.data) !== OFFLINE.script) return;
  event.waitUntil(Promise.allSettled([fill(), forgetEarlierReleases()]));
});

/** @param {string} url */
const nameOf = (url) => url.split(/[?#]/)[0].replace(registration.scope, "");

/** @param {string} name */
const isThePage = (name) => name === "" || name === "index.html";

/**
 * @param {Request} request
 * @param {string} name of the file that answers it
 */
async function answer(request, name) {
  return (await keptCopy(name).catch(() => undefined)) ?? fetch(request);
}

/**
 * A sound copy from this release's cache, or else from an earlier one's, for a tab that is open.
 * @param {string} name
 */
async function keptCopy(name) {
  return (await ownCopy(name)) ?? ifSound(name, await caches.match(name));
}

/** @param {string} name */
async function ownCopy(name) {
  return ifSound(name, await caches.match(name, { cacheName: CACHE }));
}

/** Gets each file that is new, damaged, or deleted, as by another site on this origin. */
async function fill() {
  const cache = await caches.open(CACHE);
  for (const name of [...OFFLINE.files, OFFLINE.page]) {
    if (await ownCopy(name)) continue;
    const found =
      (await keptCopy(name)) ??
      (await ifSound(name, await fetch(name))) ??
      (await ifSound(name, await fetch(name, { cache: "reload" })));
    if (!found) throw new Error(`${name} is missing or damaged`);
    await cache.put(name, found);
  }
}

/**
 * A copy of the response, if it is what the build made. Unlike the response, it shows no sign of a
 * redirect, for which a browser would refuse a page.
 * @param {string} name
 * @param {Response | undefined} response
 */
async function ifSound(name, response) {
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) return undefined;
  // A host may add to a page, so that need only get as far as its script, which stands at its end.
  const isSound =
    name === OFFLINE.page
      ? new TextDecoder().decode(bytes).includes(OFFLINE.script)
      : (await fingerprint(bytes)) === CODE.exec(name)?.[1];
  return isSound ? new Response(bytes, { headers: response.headers }) : undefined;
}

/**
 * The hash that web/build/site.py puts in a file's name.
 * @param {ArrayBuffer} bytes
 */
async function fingerprint(bytes) {
  const start = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6);
  return Array.from(start, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Deletes the other caches, unless another tab may need one, or a later release is filling one. */
async function forgetEarlierReleases() {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const names = await caches.keys();
  if (tabs.filter(({ url }) => isThePage(nameOf(url))).length > 1) return;
  if (registration.installing || registration.waiting) return;
  const earlier = names.filter((name) => name !== CACHE && name.endsWith(`-${registration.scope}`));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
