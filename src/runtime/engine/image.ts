/**
 * An image is a frozen copy of a graph of objects that keeps aliasing, cycles and prototypes. Taking
 * it walks the graph once and numbers the objects; developing it makes each from its plan and then
 * fills in the references by number. So a restore, which the reader waits for, needs no lookups and
 * no checks, and neither direction recurses along a long chain of objects.
 */
import type { Brand } from "./compiled.ts";
import { type Link, type Plan, planFor, Uncopyable } from "./plans.ts";

export interface Image<T> {
  bytes: number;
  /** Makes a fresh copy of the graph. */
  develop(): T;
}

class Reference {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}

/** Objects that belong to the host or the engine and never change. An image points at them. */
export const fixtures = new WeakSet<object>();

/** Undefined when the graph holds something that cannot be copied faithfully. */
export function takeImage<T extends object>(root: T, brands: Brand[]): Image<T> | undefined {
  const references = new Map<object, Reference>();
  const plans: Plan[] = [];
  const size = { bytes: 0 };

  const link: Link = (value) => {
    if (typeof value === "string") size.bytes += value.length;
    if (typeof value !== "function" && (typeof value !== "object" || value === null)) return value;
    let reference = references.get(value);
    if (!reference) {
      reference = new Reference(references.size);
      references.set(value, reference);
    }
    return reference;
  };

  link(root);
  try {
    for (const object of references.keys()) {
      plans.push(
        fixtures.has(object) ? { create: () => object } : planFor(object, link, size, brands),
      );
    }
  } catch (error) {
    if (error instanceof Uncopyable) return undefined;
    throw error;
  }
  return { bytes: size.bytes, develop: developer<T>(plans) };
}

function developer<T>(plans: Plan[]): () => T {
  const finishing = new Map<number, Exclude<Plan, unknown[]>>();
  plans.forEach((plan, index) => {
    if ("finish" in plan) finishing.set(index, plan);
  });
  return () => {
    const made = new Array<object | undefined>(plans.length);
    const make = (index: number): object => {
      const plan = plans[index];
      made[index] ??= Array.isArray(plan) ? plan.slice() : plan.create(follow);
      return made[index];
    };
    const follow: Link = (value) => (value instanceof Reference ? make(value.index) : value);
    for (let index = 0; index < plans.length; index++) {
      const plan = plans[index];
      if (!Array.isArray(plan)) plan.fill?.(make(index), follow);
    }
    for (const [index, plan] of finishing) plan.finish?.(make(index), follow);
    return make(0) as T;
  };
}
