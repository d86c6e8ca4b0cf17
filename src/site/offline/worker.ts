/*
 * The service worker holds one whole release and answers every request from it, so a page never
 * meets a script from another release. A newer release downloads beside it and waits. It takes over
 * when the last tab closes, or sooner if a page that has only just opened is the only one.
 */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const FILES: PrecacheEntry[];

interface WorkerEvent {
  data?: unknown;
  waitUntil(work: Promise<unknown>): void;
}

/** What is used here of the worker's scope, whose full types clash with the DOM's. */
declare const self: {
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "message" | "activate", listener: (event: WorkerEvent) => void): void;
};

async function takeOverIfAlone(): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(
    ({ url }) => url.startsWith(self.registration.scope) && !url.endsWith("/sandbox/"),
  );
  if (pages.length <= 1) await self.skipWaiting();
}

const files = new PrecacheController();
files.precache(FILES);
registerRoute(
  new PrecacheRoute(files, {
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
  }),
);

/** A browser or a reader may empty the cache and leave the worker, which is installed only once. */
async function refill(): Promise<void> {
  const cache = await caches.open(files.strategy.cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  for (const [url, key] of files.getURLsToCacheKeys()) {
    if (held.has(key)) continue;
    const response = await fetch(url, { cache: "reload" });
    if (response.ok) await cache.put(key, new Response(response.body, response));
  }
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "refill" ? refill() : takeOverIfAlone()),
);
