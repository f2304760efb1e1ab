// What web/build/site.py writes into the bundles.

declare const RELEASE: {
  /** Changes whenever the worker or any part does. */
  id: string;
  worker: string;
  workerScript: string;
  atStart: string[];
  parts: Record<string, import("./downloads.js").Part>;
};
declare const OFFLINE: { page: string; script: string; files: string[] };
declare const PYODIDE_LOCK: string;
