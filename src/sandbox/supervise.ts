/*
 * A worker notices a cancel between steps. One step can last for ever, in a comparator or a
 * regular expression, so a worker that does not acknowledge a cancel is ended and replaced. It
 * holds nothing but a cache: the questions still open are simply put to the new one.
 */
import type { Connect } from "../debugger/client.ts";
import type { Request } from "../runtime/protocol.ts";
import { readReply } from "./replies.ts";

export type Spawn = (listeners: {
  onReady(): void;
  onMessage(data: unknown): void;
  onFault(message: string): void;
}) => { post(request: Request): void; end(): void };

type Ask = Extract<Request, { type: "ask" }>;

export const PATIENCE_MS = 1500;

/** `onStuck` is told each time that a worker has to be replaced. */
export function supervise(spawn: Spawn, onStuck?: () => void): Connect {
  return (onReply, onFault) => {
    const open = new Map<number, Ask>();
    const repeated = new WeakSet<Ask>();
    const cancelling = new Set<number>();
    let ready = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let worker = start();

    function start(): ReturnType<Spawn> {
      ready = false;
      return spawn({
        onReady(): void {
          ready = true;
          for (const ask of open.values()) worker.post(ask);
        },
        onMessage: receive,
        onFault: fail,
      });
    }

    function receive(data: unknown): void {
      const reply = readReply(data, (id) => open.get(id)?.question.topic);
      if (reply === "malformed") {
        fail("The sandbox sent something that is too large or is not a view of your program.");
      } else if (reply?.type === "cancelled") {
        if (cancelling.delete(reply.id)) watch();
      } else if (reply) {
        if (reply.type !== "progress") open.delete(reply.id);
        onReply(reply);
      }
    }

    function watch(): void {
      clearTimeout(timer);
      if (cancelling.size > 0) timer = setTimeout(replace, PATIENCE_MS);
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
      if (request.type === "ask") open.set(request.id, request);
      else open.delete(request.id);
      if (!ready) return;
      worker.post(request);
      if (request.type === "cancel" && cancelling.add(request.id).size === 1) watch();
    }

    return { post, close };
  };
}
