// What web/build/site.py writes into the bundles.

declare const RELEASE: {
  worker: string;
  workerScript: string;
  parts: Record<string, import("./downloads.js").Part>;
};
declare const OFFLINE: { page: string; files: import("workbox-precaching").PrecacheEntry[] };
declare const PYODIDE_LOCK: string;
