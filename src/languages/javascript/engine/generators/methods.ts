/** The prototypes of generators and iterator helpers, whose methods can be stepped through. */
import { atomic } from "../atomic.ts";
import { Closure } from "../closure.ts";
import { BUDGET, type CompiledFunction } from "../compiled.ts";
import { defineProperty } from "../copy/redefined.ts";
import { Slots } from "../slots.ts";
import { registers } from "../vm.ts";
import { generatorReturn, receiving } from "./closing.ts";
import { GENERATOR, GENERATOR_FUNCTION, resume, usual } from "./generator.ts";
import { proceed, Walk } from "./walk.ts";

export const HELPER: object = Object.create(Iterator.prototype);

function defineFixed(holder: object, key: PropertyKey, value: unknown): void {
  defineProperty(holder, key, { value, configurable: true });
}

function definePrototype(
  holder: object,
  tag: string,
  codes: Record<string, CompiledFunction>,
): void {
  for (const [name, code] of Object.entries(codes)) {
    const { [name]: method } = {
      [name](value: unknown): unknown {
        return atomic(code, undefined, this, value);
      },
    };
    const value = new Closure(method, undefined, code);
    defineProperty(holder, name, { value, writable: true, configurable: true });
  }
  defineFixed(holder, Symbol.toStringTag, tag);
}

function helperMethod(name: "next" | "return"): CompiledFunction {
  return (_, self, depth, budget) => {
    const walk = Slots.of(self);
    if (!(walk instanceof Walk))
      throw new TypeError(`${name} method called on incompatible receiver`);
    if (walk.awaits !== "nothing") throw new TypeError("Generator is already running");
    if (!walk.done)
      return proceed(walk, depth, budget, name === "next" ? undefined : () => walk.stop());
    registers[BUDGET] = budget;
    return { value: undefined, done: true };
  };
}

function GeneratorFunction(): never {
  throw new TypeError("A generator function cannot be made from text here");
}

/** Fills the prototypes, and gives them. */
export function definePrototypes(): object[] {
  definePrototype(GENERATOR, "Generator", {
    next: (_, self, depth, budget, sent) =>
      resume(receiving(self, "next"), "next", sent, depth, budget),
    return: generatorReturn,
    throw: (_, self, depth, budget, error) =>
      resume(receiving(self, "throw"), "throw", error, depth, budget),
  });
  usual.next = Reflect.get(GENERATOR, "next");
  definePrototype(HELPER, "Iterator Helper", {
    next: helperMethod("next"),
    return: helperMethod("return"),
  });
  definePrototype(GENERATOR_FUNCTION, "GeneratorFunction", {});
  defineFixed(GENERATOR, "constructor", GENERATOR_FUNCTION);
  defineFixed(GENERATOR_FUNCTION, "prototype", GENERATOR);
  defineFixed(GENERATOR_FUNCTION, "constructor", GeneratorFunction);
  GeneratorFunction.prototype = GENERATOR_FUNCTION;
  return [GENERATOR, HELPER];
}
