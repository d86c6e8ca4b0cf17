/*
 * A living worker acknowledges every cancel between two steps. One that does not is either dead, for
 * which the browser sends no event, or inside a step that never ends, such as a comparator or a
 * regular expression. It holds nothing but a cache, so it can be ended and replaced at any time.
 */
import type { Connect } from "./client.ts";
import type { Reply, Request } from "./protocol.ts";

/** Starts a worker. */
export type Spawn = (listeners: {
  onReady(): void;
  onReply(reply: Reply): void;
  onFault(message: string): void;
}) => { post(request: Request): void; end(): void };

type Ask = Extract<Request, { type: "ask" }>;

const START_LIMIT_MS = 30_000;
export const PATIENCE_MS = 1500;
const PULSE_MS = 1000;
const SILENCE_MS = 5000;

/**
 * Give `onStuck` for a program whose steps may be endless. Its worker is then replaced when it
 * ignores a cancel, and the open questions are put to the new one. Any other worker is sent a cancel
 * of nothing while it owes an answer, and its silence is a fault.
 */
export function supervise(spawn: Spawn, onStuck?: () => void): Connect {
  return (onReply, onFault) => {
    const open = new Map<number, Ask>();
    const repeated = new WeakSet<Ask>();
    const cancelling = new Set<number>();
    let ready = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let worker = start();

    function wait(ms: number, then: () => void): void {
      clearTimeout(timer);
      timer = setTimeout(then, ms);
    }

    function start(): ReturnType<Spawn> {
      ready = false;
      wait(START_LIMIT_MS, () => fail("The solver did not start. Reload the page and try again."));
      return spawn({
        onReady(): void {
          ready = true;
          for (const ask of open.values()) worker.post(ask);
          watch();
        },
        onReply(reply): void {
          if (reply.type !== "progress") open.delete(reply.id);
          if (reply.type !== "cancelled") onReply(reply);
          else if (cancelling.delete(reply.id)) watch();
        },
        onFault: fail,
      });
    }

    function watch(): void {
      clearTimeout(timer);
      if (cancelling.size > 0 && onStuck) wait(PATIENCE_MS, replace);
      else if (cancelling.size > 0)
        wait(SILENCE_MS, () => fail("The solver has stopped answering."));
      else if (open.size > 0 && !onStuck) wait(PULSE_MS, () => post({ type: "cancel", id: 0 }));
    }

    function replace(): void {
      worker.end();
      cancelling.clear();
      worker = start();
      for (const ask of [...open.values()]) {
        // A question that has outlived two workers is probably what jams them.
        if (repeated.has(ask)) {
          open.delete(ask.id);
          onReply({ type: "error", id: ask.id, message: "One step of the program never ends." });
        }
        repeated.add(ask);
      }
      onStuck?.();
    }

    function close(): void {
      clearTimeout(timer);
      ready = false;
      worker.end();
    }

    function fail(message: string): void {
      close();
      onFault(message);
    }

    function post(request: Request): void {
      const wasWatching = cancelling.size > 0;
      if (request.type === "ask") open.set(request.id, request);
      else open.delete(request.id);
      if (!ready) return;
      if (request.type === "cancel") cancelling.add(request.id);
      if (!wasWatching) watch();
      worker.post(request);
    }

    return { post, close };
  };
}
