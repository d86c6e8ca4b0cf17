import { href } from "../../text/href.ts";

/**
 * Lets the first figures fetch what they need before the whole site starts to download. A waiting
 * release needs that lull too: Chromium puts off its taking over if a request comes in between.
 */
const HEAD_START_MS = 1000;

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const waiting = (await workers.getRegistration())?.waiting;
  if (waiting) {
    workers.oncontrollerchange = () => location.reload();
    waiting.postMessage("take over");
    return;
  }
  const registration = await workers.register(href("/sw.js"));
  // Only the release that the host still serves can be fetched again. Offline, this fails.
  const { active, installing } = await registration.update();
  if (!installing) active?.postMessage("refill");
}

/** Keeps a copy of the site for use with no network. Browsers allow it on HTTPS and localhost. */
export function keepOffline(): void {
  // In a sandboxed frame, even asking for the service worker throws.
  if (origin === "null") return;
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (workers)
    addEventListener("load", () =>
      setTimeout(() => register(workers).catch(() => undefined), HEAD_START_MS),
    );
}
