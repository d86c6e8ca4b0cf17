import type { Connect } from "../runtime/client.ts";
import { supervise } from "../runtime/supervise.ts";

/** Opens a line to a worker that runs the built-in programs. */
export const connect: Connect = supervise(({ onReady, onReply, onFault }) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (data === "ready" ? onReady() : onReply(data));
  worker.onerror = (event) => {
    event.preventDefault();
    const { message } = event;
    onFault(message ? `The solver crashed: ${message}` : "The solver could not be loaded.");
  };
  return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
});
