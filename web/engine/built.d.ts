// What web/build/site.py writes into the bundles.

declare const RELEASE: {
  worker: string;
  workerScript: string;
  atStart: string[];
  parts: Record<string, import("./downloads.js").Part>;
};
declare const OFFLINE: {
  page: string;
  handover: string;
  unpacked: string[];
  files: import("workbox-precaching").PrecacheEntry[];
};
declare const PYODIDE_LOCK: string;
