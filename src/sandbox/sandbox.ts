import { Refusal } from "../languages/refusal.ts";
import { href } from "../text/href.ts";
import type { Order, Report } from "./messages.ts";
import script from "./worker.ts?script";

/** One worker in a frame of its own. It ends when the frame is removed, whatever it is doing. */
export class Sandbox {
  onFault?: (message: string) => void;
  readonly #frame = document.createElement("iframe");
  readonly #talk = new MessageChannel();
  readonly #alarm = new MessageChannel();
  readonly #waiting: PromiseWithResolvers<Report>[] = [];
  #ended?: Error;

  constructor() {
    this.#talk.port1.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data);
    this.#alarm.port1.onmessage = () =>
      this.#fail("The sandbox stopped on an error outside your program.");

    const frame = this.#frame;
    frame.hidden = true;
    frame.title = "Sandbox";
    frame.src = href("/sandbox/");
    frame.onload = () => {
      try {
        // An embedded page may have no origin, and then cannot look into the frame's document.
        const inner = (frame.contentWindow as Window)[0];
        inner.postMessage(script, "*", [this.#talk.port2, this.#alarm.port2]);
      } catch {
        this.#fail("The sandbox did not start. Reload the page and try again.");
      }
    };
    document.body.append(frame);
  }

  async ask(order: Order, transfer: Transferable[] = []): Promise<Report> {
    if (this.#ended) throw this.#ended;
    const waiter = Promise.withResolvers<Report>();
    this.#waiting.push(waiter);
    this.#talk.port1.postMessage(order, transfer);
    const report = await waiter.promise;
    if (!report.failure) return report;
    const { line, message } = report.failure;
    throw line === undefined ? new Error(message) : new Refusal(line, message);
  }

  end(reason = "The sandbox was closed."): void {
    this.#ended = new Error(reason);
    this.#talk.port1.close();
    this.#alarm.port1.close();
    this.#frame.remove();
    for (const { reject } of this.#waiting.splice(0)) reject(this.#ended);
  }

  #fail(message: string): void {
    this.onFault?.(message);
    this.end(message);
  }
}
