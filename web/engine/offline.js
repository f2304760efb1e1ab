// The page's side of the service worker.

/** @param {Promise<void>} fetched installing waits for this, so as not to slow the start */
export async function keepOffline(fetched) {
  // Only dist/index.html has a manifest, and only a secure host may have a service worker.
  if (!origin.startsWith("http") || !document.querySelector("link[rel=manifest]")) return;
  try {
    await fetched;
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // With no service worker, or no network to update it, the game plays all the same.
  }
}
