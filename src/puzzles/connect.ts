import type { Connect } from "../runtime/client.ts";
import { supervise } from "../runtime/supervise.ts";
import address from "./worker.ts?worker&url";

/**
 * A sandboxed frame has no origin, so it may not start a worker from an address. It may start one
 * from text, and that may import the same module.
 */
function startWorker(): Worker {
  if (origin !== "null") return new Worker(address, { type: "module" });
  const script = `import(${JSON.stringify(new URL(address, location.href))}).catch(reportError)`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** Opens a line to a worker that runs the built-in programs. */
export const connect: Connect = supervise(({ onReady, onReply, onFault }) => {
  const worker = startWorker();
  worker.onmessage = ({ data }) => (data === "ready" ? onReady() : onReply(data));
  worker.onerror = (event) => {
    event.preventDefault();
    const { message } = event;
    onFault(message ? `The solver crashed: ${message}` : "The solver could not be loaded.");
  };
  return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
});
