/** Calls whose callee is known only as they are made. */
import { atomic } from "./atomic.ts";
import { type Callable, Closure, found } from "./closure.ts";
import { BUDGET, type CompiledFunction } from "./compiled.ts";
import { callable } from "./errors.ts";
import { registers, vm } from "./vm.ts";

interface Bound {
  target: Callable;
  self: unknown;
  args: unknown[];
}

const boundCode: CompiledFunction = (scope, _, depth, budget, ...more) => {
  const { target, self, args } = scope as Bound;
  return codeToCall(target, "")(found.scope, self, depth, budget, ...args, ...more);
};

function makeBound(scope: unknown): object {
  function bound(...more: unknown[]): unknown {
    if (!new.target) return atomic(boundCode, scope, undefined, ...more);
    const { target, args } = scope as Bound;
    return Reflect.construct(
      target,
      [...args, ...more],
      new.target === bound ? target : new.target,
    );
  }
  return new Closure(bound, scope, boundCode);
}
boundCode.make = makeBound;

/** A native bound function could be neither stepped into nor copied. */
function bind(target: Callable, [self, ...args]: unknown[]): object {
  return Object.defineProperties(makeBound({ target, self, args }), {
    name: { value: `bound ${target.name}` },
    length: { value: Math.max(0, target.length - args.length) },
    prototype: { value: target.prototype },
  });
}

const { call: CALL, apply: APPLY, bind: BIND } = Function.prototype;

/** Has the form of compiled code, with the function to call in place of a scope. */
export const callNative: CompiledFunction = (callee, self, depth, budget, ...args) => {
  const code = Closure.callCode(self);
  if (code && (callee === CALL || callee === APPLY)) {
    const list = callee === CALL ? args.slice(1) : Array.from((args[1] ?? []) as unknown[]);
    return code(Closure.scope(self), args[0], depth, budget, ...list);
  }
  const result =
    code && callee === BIND
      ? bind(self as Callable, args)
      : Reflect.apply(callee as Callable, self, args);
  registers[BUDGET] = budget;
  return result;
};

const constructNative: CompiledFunction = (callee, target, _, budget, ...args) => {
  const result = Reflect.construct(callee as Callable, args, target as Callable);
  registers[BUDGET] = budget;
  return result;
};

/** Leaves the code's first argument in `found`. `text` names the value if it is no function. */
export function codeToCall(value: unknown, text: string): CompiledFunction {
  const code = Closure.lookUp(value);
  if (code) return code;
  found.scope = callable(value, text);
  return callNative;
}

export function codeToConstruct(value: unknown): CompiledFunction {
  return Closure.constructCode(value) ?? constructNative;
}

export function scopeToConstruct(value: unknown, text: string): unknown {
  if (Closure.constructCode(value)) return Closure.scope(value);
  if (typeof value === "function" && (!Closure.is(value) || value.prototype)) return value;
  throw new TypeError(`${text} is not a constructor`);
}

/** What a constructor is given as `this`. A class is given `target`, and makes the object itself. */
export function receiver(callee: unknown, target: Callable): unknown {
  const isFunction = Closure.callCode(callee) && Closure.constructCode(callee);
  return isFunction ? Object.create(target.prototype) : target;
}

export function askForAccessor(): void {
  vm.asking = true;
}

/** Called by an accessor as it is reached. True if it is to return at once. */
export function offerAccessor(accessor: Callable): boolean {
  if (!vm.asking) return false;
  vm.asking = false;
  vm.value = accessor;
  return true;
}

export function offeredAccessor(): unknown {
  if (!vm.asking) return vm.value;
  vm.asking = false;
  return undefined;
}
