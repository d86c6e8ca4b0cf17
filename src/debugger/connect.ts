import type { Reply } from "../runtime/protocol.ts";
import type { Connect } from "./client.ts";

const PULSE_MS = 1000;
/** Silent pulses after which a worker is taken for dead. The first reply waits for the network. */
const PATIENCE = { loading: 30, working: 6 };

/**
 * A worker for the built-in programs. One that the browser kills sends no event, so while answers
 * are owed it is sent a pulse: a cancel of nothing, which a living worker acknowledges.
 */
export const connect: Connect = (onReply, onFault) => {
  const worker = new Worker(new URL("../puzzles/solver.worker.ts", import.meta.url), {
    type: "module",
  });
  const owed = new Set<number>();
  let patience = PATIENCE.loading;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function watch(): void {
    clearTimeout(timer);
    if (owed.size === 0) return;
    timer = setTimeout(() => {
      if (--patience === 0) return onFault("The solver has stopped answering.");
      worker.postMessage({ type: "cancel", id: 0 });
      watch();
    }, PULSE_MS);
  }

  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    patience = PATIENCE.working;
    if (data.type !== "progress") owed.delete(data.id);
    watch();
    onReply(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onFault(
      event.message ? `The solver crashed: ${event.message}` : "The solver could not be loaded.",
    );
  };

  return {
    post(request) {
      owed.add(request.id);
      watch();
      worker.postMessage(request);
    },
    close() {
      clearTimeout(timer);
      worker.terminate();
    },
  };
};
