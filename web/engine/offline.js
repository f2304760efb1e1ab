// The page's side of the service worker.

/**
 * @param {string} script the URL of the page's script, which names its release
 * @param {Promise<void>} prepared installing waits for this, so as not to slow the start
 */
export async function keepOffline(script, prepared) {
  // Only dist/index.html has a manifest, and only a secure host may have a service worker.
  if (!origin.startsWith("http") || !document.querySelector("link[rel=manifest]")) return;
  try {
    await prepared;
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.active?.postMessage(script);
    await registration.update();
  } catch {
    // With no service worker, or no network to update it, the game plays all the same.
  }
}
