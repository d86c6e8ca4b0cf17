import type { CompiledFunction } from "./compiled.ts";

export type Callable = (...args: unknown[]) => unknown;

export const found = { scope: undefined as unknown };

/** A class that extends this adds its private fields to the object that it is given. */
export const Stamp = function (this: unknown, owner: object): object {
  return owner;
} as unknown as new (
  owner: object,
) => object;

/**
 * The code and scope of one of the program's function values, by which it is stepped and copied.
 * They are private fields of the function, so the program can neither see, copy nor inherit them.
 */
export class Closure extends Stamp {
  readonly #call: CompiledFunction | undefined;
  readonly #construct: CompiledFunction | undefined;
  readonly #scope: unknown;

  constructor(
    value: Callable,
    scope: unknown,
    call?: CompiledFunction,
    construct?: CompiledFunction,
  ) {
    super(value);
    this.#call = call;
    this.#construct = construct;
    this.#scope = scope;
  }

  static is(value: unknown): value is Closure & Callable {
    return typeof value === "function" && #scope in value;
  }

  /** What a call of `value` runs. A class has none. */
  static callCode(value: unknown): CompiledFunction | undefined {
    return Closure.is(value) ? value.#call : undefined;
  }

  /** Gives `callCode(value)` and leaves its scope in `found`, with one test of the value for both. */
  static lookUp(value: unknown): CompiledFunction | undefined {
    if (typeof value !== "function" || !(#scope in value)) return undefined;
    found.scope = value.#scope;
    return value.#call;
  }

  /** What `new` runs. */
  static constructCode(value: unknown): CompiledFunction | undefined {
    return Closure.is(value) ? value.#construct : undefined;
  }

  static code(value: unknown): CompiledFunction | undefined {
    return Closure.callCode(value) ?? Closure.constructCode(value);
  }

  static scope(value: unknown): unknown {
    return (value as Closure).#scope;
  }
}
