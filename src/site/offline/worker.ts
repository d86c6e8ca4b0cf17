/*
 * The service worker holds one whole release and answers every request from it, so a page never
 * meets a script from another release. A newer release downloads beside it and waits. It takes over
 * when the last tab closes, or sooner if a page that has only just opened is the only one.
 */
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const FILES: PrecacheEntry[];

/** What is used here of the worker's scope, whose full types clash with the DOM's. */
declare const self: {
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "activate" | "message",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

async function takeOverIfAlone(): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(
    ({ url }) => url.startsWith(self.registration.scope) && !url.endsWith("/sandbox/"),
  );
  if (pages.length <= 1) await self.skipWaiting();
}

precacheAndRoute(FILES, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
