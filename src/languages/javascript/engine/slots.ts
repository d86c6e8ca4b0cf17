import { Stamp } from "./closure.ts";

/** The internal slots of a generator or an iterator helper, in a private field that copies keep. */
export class Slots extends Stamp {
  readonly #slots: object;

  constructor(owner: object, slots: object) {
    super(owner);
    this.#slots = slots;
  }

  static of(value: unknown): object | undefined {
    const has = typeof value === "object" && value !== null && #slots in value;
    return has ? value.#slots : undefined;
  }
}
