// The page's side of the service worker.

/** @param {Promise<void>} fetched installing waits for this, so as not to slow the start */
export async function keepOffline(fetched) {
  // Only dist/index.html has a manifest, and only a secure host may have a service worker.
  if (!origin.startsWith("http") || !document.querySelector("link[rel=manifest]")) return;
  const workers = navigator.serviceWorker;
  try {
    // A release that was waiting takes over now, before there is a game to interrupt.
    const waiting = (await workers.getRegistration())?.waiting;
    waiting?.addEventListener("statechange", () => {
      const isStarting = document.documentElement.dataset.engine !== "ready";
      if (waiting.state === "activated" && isStarting) location.reload();
    });
    waiting?.postMessage("start");
    await fetched;
    await (await workers.register("service-worker.js")).update();
  } catch {
    // With no service worker, or no network to update it, the game plays all the same.
  }
}
