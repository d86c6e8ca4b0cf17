import type { View } from "./moment.ts";
import type { Answer, Question, Reply, Request, Run, Topic } from "./protocol.ts";

/** Opens a line to a worker. */
export type Connect = (
  onReply: (reply: Reply) => void,
  onFault: (message: string) => void,
) => { post(request: Request): void; close(): void };

interface Waiter {
  resolve(answer: Answer): void;
  reject(reason: unknown): void;
  onProgress?(view: View): void;
  /** Progress that has come and is not yet handed on. */
  latest?: View;
}

/** The page's side of the protocol. It connects on first use, and again after a fault. */
export class Client {
  onFault?: (message: string) => void;
  private readonly connect: Connect;
  private readonly waiters = new Map<number, Waiter>();
  private port?: ReturnType<Connect>;
  private lastId = 0;

  constructor(connect: Connect) {
    this.connect = connect;
  }

  ask<T extends Topic>(
    run: Run,
    question: Question<T>,
    signal: AbortSignal,
    onProgress?: (view: View) => void,
  ): Promise<Answer<T>> {
    const id = ++this.lastId;
    const abort = (): void => {
      this.waiters.get(id)?.reject(signal.reason);
      if (this.waiters.delete(id)) this.port?.post({ type: "cancel", id });
    };
    return new Promise<Answer<T>>((resolve, reject) => {
      signal.throwIfAborted();
      this.port ??= this.connect(
        (reply) => this.receive(reply),
        (message) => {
          this.close(message);
          this.onFault?.(message);
        },
      );
      signal.addEventListener("abort", abort);
      this.waiters.set(id, { resolve, reject, onProgress });
      this.port.post({ type: "ask", id, run, question: question as Question });
    }).finally(() => signal.removeEventListener("abort", abort));
  }

  close(reason = "The solver was closed."): void {
    this.port?.close();
    this.port = undefined;
    for (const waiter of this.waiters.values()) waiter.reject(new Error(reason));
    this.waiters.clear();
  }

  /** A reply that nobody waits for any more is dropped. */
  private receive(reply: Reply): void {
    const waiter = this.waiters.get(reply.id);
    if (reply.type === "progress") this.report(reply.id, reply.view);
    else this.waiters.delete(reply.id);
    if (reply.type === "answer") waiter?.resolve(reply.answer);
    if (reply.type === "error") waiter?.reject(new Error(reply.message));
  }

  /** Hands on only the newest of the views that pile up behind a slow redraw. */
  private report(id: number, view: View): void {
    const waiter = this.waiters.get(id);
    if (!waiter) return;
    if (!waiter.latest) {
      setTimeout(() => {
        const { latest = view } = waiter;
        waiter.latest = undefined;
        if (this.waiters.has(id)) waiter.onProgress?.(latest);
      });
    }
    waiter.latest = view;
  }
}
