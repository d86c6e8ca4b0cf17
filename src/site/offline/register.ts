import { href } from "../href.ts";

/** Lets the first figures fetch what they need before the whole site starts to download. */
const HEAD_START_MS = 1500;

async function moveToWaitingRelease(workers: ServiceWorkerContainer): Promise<void> {
  const waiting = (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

/** Keeps a copy of the site for use with no network. Browsers allow it on HTTPS and localhost. */
export function keepOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  void moveToWaitingRelease(workers);
  addEventListener("load", () => setTimeout(() => workers.register(href("/sw.js")), HEAD_START_MS));
}
