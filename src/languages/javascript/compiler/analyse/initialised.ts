/**
 * Finds the references that might meet their variable before its declaration has run. Only those
 * pay for a check. A reference inside a function runs no earlier than that function is created or,
 * if it is known by a name, than the earliest use of that name.
 */
import type { AnyNode } from "acorn";
import { isFunction, parentOf } from "../syntax.ts";
import type { Analysis, Binding, Routine } from "./model.ts";

function enclosingCase(node: AnyNode, { ready }: Binding): boolean {
  for (let at = node; at; at = parentOf(at)) {
    if (at.type === "SwitchCase" && at.start <= ready && ready <= at.end) return true;
  }
  return false;
}

export function findEarlyUses(analysis: Analysis): void {
  const settled = new Map<Routine, number>();

  function earliest(use: AnyNode, owner: Routine, seen: Set<Routine>): number {
    let outermost: AnyNode | undefined;
    for (let at = use; at !== owner.node; at = parentOf(at)) if (isFunction(at)) outermost = at;
    const routine = outermost && analysis.routineOf.get(outermost);
    if (!routine) return use.start;
    if (!routine.binding)
      return routine.node.type === "FunctionDeclaration" ? -1 : routine.node.start;
    if (seen.has(routine)) return Infinity;

    const isFirst = seen.size === 0;
    seen.add(routine);
    const position =
      settled.get(routine) ??
      routine.binding.uses.reduce(
        (low, use) => Math.min(low, earliest(use, owner, seen)),
        Infinity,
      );
    if (isFirst) settled.set(routine, position);
    return position;
  }

  for (const { blocks } of analysis.routines) {
    for (const binding of blocks.flatMap(({ bindings }) => bindings)) {
      const { kind, ready, block } = binding;
      if (ready < 0 && kind !== "undeclared") continue;
      for (const use of binding.uses) {
        const skippable = kind === "undeclared" || (block.isSwitch && !enclosingCase(use, binding));
        if (skippable || earliest(use, block.routine, new Set()) < ready) {
          analysis.early.add(use);
          binding.shared = true;
        }
      }
    }
  }
}
