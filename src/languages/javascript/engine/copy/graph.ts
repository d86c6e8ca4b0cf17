/**
 * A frozen graph is a copy of a graph of objects that keeps aliasing, cycles and prototypes. Freezing
 * walks the graph once and numbers the objects; thawing makes each from its plan and then
 * fills in the references by number. So a restore, which the reader waits for, needs no lookups and
 * no checks, and neither direction recurses along a long chain of objects. An array that has the
 * same number and items as in the graph before shares its plan with that graph.
 */
import { isShared } from "./builtIns.ts";
import { bytesOfArray, isSameArray, planFlat } from "./flat.ts";
import { planObject } from "./objects.ts";
import { type Copying, type Link, type Plan, type Spares, Uncopyable } from "./plan.ts";

export interface FrozenGraph<T> {
  bytes: number;
  plans: (Plan | unknown[])[];
  /** Makes a fresh copy of the graph. */
  thaw(spares: Spares): T;
}

/** Below this the clock is not read, so that a pause of the collector loses no checkpoint. */
const SMALL_BYTES = 500_000;
const BYTES_A_LOOK = 50_000;
const MOST_BYTES = 60e6;
/** More than a host manages. */
const OBJECTS_A_MS = 2000;
const FEW_OBJECTS = 4000;

class Reference {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}

/** Graphs share the first references, so that equal arrays have equal plans. */
const REFERENCES = Array.from({ length: 2048 }, (_, index) => new Reference(index));

function planFor(object: object, copying: Copying): Plan | unknown[] {
  if (isShared(object)) return { create: () => object };
  return planFlat(object, copying) ?? planObject(object, copying);
}

function thawer<T>(plans: (Plan | unknown[])[]): FrozenGraph<T>["thaw"] {
  return (spares) => {
    const made = new Array<object | undefined>(plans.length);
    const make = (index: number): object => {
      const plan = plans[index];
      made[index] ??= Array.isArray(plan) ? plan.slice() : plan.create(follow, spares);
      return made[index];
    };
    const follow: Link = (value) => (value instanceof Reference ? make(value.index) : value);
    for (const phase of ["fill", "finish"] as const) {
      plans.forEach((plan, index) => {
        if (!Array.isArray(plan)) plan[phase]?.(make(index), follow);
      });
    }
    return make(0) as T;
  };
}

/** Undefined when the graph cannot be copied faithfully, or is large and takes more than `ms`. */
export function freeze<T extends object>(
  root: T,
  spares: Spares,
  earlier: FrozenGraph<T> | undefined,
  ms = Infinity,
): FrozenGraph<T> | undefined {
  const deadline = performance.now() + ms;
  let looked = SMALL_BYTES;
  function spend(bytes: number): void {
    copying.bytes += bytes;
    if (copying.bytes < looked) return;
    looked = copying.bytes + BYTES_A_LOOK;
    if (copying.bytes > MOST_BYTES || performance.now() > deadline) throw new Uncopyable();
  }
  function expect(objects: number): void {
    if (objects > FEW_OBJECTS && performance.now() + objects / OBJECTS_A_MS > deadline) {
      throw new Uncopyable();
    }
  }
  const references = new Map<object, Reference>();
  const link: Link = (value) => {
    if (typeof value === "string") spend(value.length);
    if (typeof value !== "function" && (typeof value !== "object" || value === null)) return value;
    let reference = references.get(value);
    if (!reference) {
      reference = REFERENCES[references.size] ?? new Reference(references.size);
      references.set(value, reference);
    }
    return reference;
  };
  const copying: Copying = { spares, link, spend, expect, bytes: 0 };

  link(root);
  const plans: (Plan | unknown[])[] = [];
  try {
    for (const object of references.keys()) {
      const plan = planFor(object, copying);
      const old = earlier?.plans[plans.length];
      plans.push(old && isSameArray(plan, old) ? old : plan);
    }
  } catch (error) {
    if (error instanceof Uncopyable) return undefined;
    throw error;
  }
  // Plans hold on to `link`, and through it would keep all the originals.
  references.clear();
  return { bytes: copying.bytes, plans, thaw: thawer<T>(plans) };
}

export function sharedBytes<T>({ plans }: FrozenGraph<T>, other: FrozenGraph<T>): number {
  let bytes = 0;
  for (let i = 0; i < plans.length; i++)
    if (plans[i] === other.plans[i]) bytes += bytesOfArray(plans[i]);
  return bytes;
}
