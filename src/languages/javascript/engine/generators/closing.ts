/**
 * To close a generator is to resume it with a `return`. But most have no `finally`, and nor have
 * those that they loop over. Such a chain is simply marked as finished: it takes no step, and an
 * error on its way out keeps its stack.
 */
import { type Callable, Closure } from "../closure.ts";
import { type Activation, BUDGET, type Closable, type CompiledFunction } from "../compiled.ts";
import { IteratorCursor } from "../iteration.ts";
import { dataProperty } from "../kinds.ts";
import { registers, vm } from "../vm.ts";
import { activationOf, resume } from "./generator.ts";

/** The generator that `iterator` is, unless it has been given a `return` of its own. */
export function closedAsUsual(iterator: object): Activation | undefined {
  const activation = activationOf(iterator);
  const leave = activation && (dataProperty(iterator, "return") as Callable);
  return Closure.callCode(leave) === generatorReturn ? activation : undefined;
}

/** The generators that closing `first` finishes, or undefined if that runs any of the program. */
export function idleChain(first: Activation): Set<Activation> | undefined {
  const chain = new Set([first]);
  for (const { frame, running } of chain) {
    if (running) return undefined;
    if (!frame) continue;
    const { guarded, cursors = [] } = vm.program.sites[frame[0]];
    if (guarded) return undefined;
    for (const slot of cursors) {
      const cursor = frame[slot] as Closable | undefined;
      const isOpen = cursor instanceof IteratorCursor && !cursor.done;
      const inner = isOpen && closedAsUsual(cursor.iterator);
      if (inner ? chain.has(inner) : cursor?.needsClosing()) return undefined;
      if (inner) chain.add(inner);
    }
  }
  return chain;
}

/** Closes a generator if that runs none of the program, and says whether it did. */
export function closeIfIdle(activation: Activation): boolean {
  const chain = idleChain(activation);
  for (const idle of chain ?? []) idle.frame = undefined;
  return chain !== undefined;
}

export function receiving(self: unknown, method: string): Activation {
  const activation = activationOf(self);
  if (activation) return activation;
  throw new TypeError(`${method} method called on incompatible receiver`);
}

export const generatorReturn: CompiledFunction = (_, self, depth, budget, value) => {
  const activation = receiving(self, "return");
  if (!closeIfIdle(activation)) return resume(activation, "return", value, depth, budget);
  registers[BUDGET] = budget;
  return { value, done: true };
};
