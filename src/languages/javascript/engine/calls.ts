/** Calls whose callee is known only as they are made. */
import { atomic } from "./atomic.ts";
import { BUDGET, type Closure, CODE, CONSTRUCT, type Code, SCOPE } from "./compiled.ts";
import { machine, registers } from "./machine.ts";

interface Bound {
  target: Closure;
  self: unknown;
  args: unknown[];
}

const boundCode: Code = (scope, _, depth, budget, ...more) => {
  const { target, self, args } = scope as Bound;
  return (target[CODE] as Code)(target[SCOPE], self, depth, budget, ...args, ...more);
};

function makeBound(scope: unknown): Closure {
  const bound = (...args: unknown[]): unknown => atomic(boundCode, scope, undefined, ...args);
  return Object.assign(bound, { [CODE]: boundCode, [SCOPE]: scope });
}
boundCode.make = makeBound;

/** A native bound function could be neither stepped into nor copied. */
function bind(target: Closure, [self, ...args]: unknown[]): Closure {
  return Object.defineProperties(makeBound({ target, self, args }), {
    name: { value: `bound ${target.name}` },
    length: { value: Math.max(0, target.length - args.length) },
  });
}

const { call: CALL, apply: APPLY, bind: BIND } = Function.prototype;

/** Has the form of compiled code, with the function to call in place of a scope. */
export const callNative: Code = (callee, self, depth, budget, ...args) => {
  const target = self as Closure;
  const code = typeof self === "function" && target[CODE];
  if (code && (callee === CALL || callee === APPLY)) {
    const list = callee === CALL ? args.slice(1) : Array.from((args[1] ?? []) as unknown[]);
    return code(target[SCOPE], args[0], depth, budget, ...list);
  }
  const result =
    code && callee === BIND ? bind(target, args) : Reflect.apply(callee as Closure, self, args);
  registers[BUDGET] = budget;
  return result;
};

export const constructNative: Code = (callee, target, _, budget, ...args) => {
  const result = Reflect.construct(callee as Closure, args, target as Closure);
  registers[BUDGET] = budget;
  return result;
};

export function constructible(value: unknown, text: string): unknown {
  if (typeof value === "function" && !(SCOPE in value)) return value;
  throw new TypeError(`${text} is not a constructor`);
}

/** What a constructor is given as `this`. A class is given `target`, and makes the object itself. */
export function receiver(callee: Closure | undefined, target: Closure): unknown {
  return callee?.[CODE] && callee[CONSTRUCT] ? Object.create(target.prototype) : target;
}

export function askForAccessor(): void {
  machine.asking = true;
}

/** Called by an accessor as it is reached. True if it is to return at once. */
export function offerAccessor(accessor: Closure): boolean {
  if (!machine.asking) return false;
  machine.asking = false;
  machine.value = accessor;
  return true;
}

export function offeredAccessor(): unknown {
  if (!machine.asking) return machine.value;
  machine.asking = false;
  return undefined;
}
