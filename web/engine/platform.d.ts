// What the engine uses that the standard types leave out.

/** Pyodide with its private members, which is one reason that its version is pinned. */
type Pyodide = import("pyodide").PyodideAPI & {
  _module: { HEAP8: Int8Array };
  FS: { streams: unknown[] };
};

// A service worker's own. TypeScript cannot load its types beside those of a page.
declare const registration: ServiceWorkerRegistration;
declare const clients: {
  claim(): Promise<void>;
  matchAll(options: object): Promise<{ url: string }[]>;
};
declare function skipWaiting(): Promise<void>;
declare function addEventListener(
  type: "fetch",
  listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
): void;
declare function addEventListener(
  type: "install" | "activate",
  listener: (event: Extendable) => void,
): void;
type Extendable = { waitUntil(work: Promise<unknown>): void };
type ExtendableMessageEvent = MessageEvent & Extendable;
