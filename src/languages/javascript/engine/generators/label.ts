import type { Activation, Program, SavedFrame, ScopeObject } from "../compiled.ts";
import { variablesAt } from "../locations.ts";
import { Slots } from "../slots.ts";

/** Only a short argument is written out. */
function argumentsIn(program: Program, frame: SavedFrame, params: string[]): string[] {
  const variables = variablesAt(program, program.sites[frame[0]]);
  return params.map((param) => {
    const { slot = -1, field } = variables.find(({ name }) => name === param) ?? {};
    const value = field ? (frame[slot] as ScopeObject)[field] : frame[slot];
    if (typeof value === "string") return value.length > 12 ? "…" : JSON.stringify(value);
    return Object(value) === value ? "…" : String(value);
  });
}

/** How a generator or an iterator helper is shown, such as `solve(2), paused at line 7`. */
export function iteratorLabel(program: Program, object: object): string | undefined {
  const slots = Slots.of(object);
  if (!slots || !("routine" in slots)) return slots && "Iterator Helper";
  const { routine, frame, running, resumptions } = slots as Activation;
  const { name, params } = program.routines[routine];
  if (!frame)
    return `${name}(${params.length > 0 ? "…" : ""}), ${running ? "running" : "finished"}`;
  const state = resumptions > 0 ? `paused at line ${program.sites[frame[0]].line}` : "not started";
  return `${name}(${argumentsIn(program, frame, params).join(", ")}), ${state}`;
}
