import { Refusal } from "../../../refusal.ts";
import { messages } from "../messages.ts";
import { lineOf, refuse } from "../syntax.ts";
import { type Analysis, isStored, type Routine, routineAround } from "./model.ts";

export function searchOf({ routines }: Analysis): Routine | undefined {
  return routines[0].blocks[0].bindings.find(({ name }) => name === "search")?.routine;
}

/** In a listing only the named functions of the region have stops. Their callers wait for them. */
export function assignModes(analysis: Analysis, region: { first: number; last: number }): void {
  const search = searchOf(analysis);
  if (!search) throw new Refusal(1, messages.noRegion);
  for (const routine of analysis.routines) {
    const line = lineOf(routine.node);
    const shown = routine.binding && line >= region.first && line <= region.last;
    routine.mode = shown ? "stepped" : "plain";
  }
  analysis.routines[0].mode = "hidden";

  const pausing = new Set(analysis.routines.filter(({ mode }) => mode === "stepped"));
  for (const routine of pausing) {
    if (routine.escapes) refuse(routine.node, messages.listingCallback);
    if (routine.mode === "plain") routine.mode = "hidden";
    for (const use of routine.binding?.uses ?? []) pausing.add(routineAround(analysis, use));
  }

  for (const binding of search.blocks[0].bindings) {
    if (binding.kind === "param" || binding.routine)
      Object.assign(binding, { name: "", id: `$_${binding.name}` });
    else binding.shared = isStored(binding);
  }
}
