import type { Sandbox } from "./sandbox.ts";

const RELEASE_MS = 1000;

/**
 * Hands sandboxes from one program to the next. One that does not answer when it is handed back is
 * inside a step that never ends, and is removed.
 */
export class Pool {
  readonly #spare: Promise<Sandbox | undefined>[] = [];
  readonly #start: () => Promise<Sandbox>;
  readonly #mostSpare: number;

  constructor(start: () => Promise<Sandbox>, mostSpare: number) {
    this.#start = start;
    this.#mostSpare = mostSpare;
  }

  take = async (): Promise<Sandbox> => {
    while (this.#spare.length > 0) {
      const sandbox = await this.#spare.shift();
      if (sandbox) return sandbox;
    }
    return this.#start();
  };

  handBack = (sandbox: Sandbox): void => {
    sandbox.onFault = undefined;
    if (this.#spare.length >= this.#mostSpare) {
      sandbox.end();
      return;
    }
    const timer = setTimeout(() => sandbox.end(), RELEASE_MS);
    const released = sandbox.ask({ type: "release" }).finally(() => clearTimeout(timer));
    this.#spare.push(
      released.then(
        () => sandbox,
        () => undefined,
      ),
    );
  };
}
