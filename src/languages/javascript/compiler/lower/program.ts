import type { Analysis } from "../analyse/model.ts";
import type { Helper, Unit } from "./body.ts";
import { type Lowered, lowerRoutine } from "./functions.ts";

export interface LoweredProgram {
  unit: Unit;
  routines: Lowered[];
}

const ALWAYS: Helper[] = [
  "PLAN",
  "UNSET",
  "deeper",
  "planScope",
  "tracepoint",
  "received",
  "registers",
  "save",
  "threw",
  "totals",
];

/** A reader's program may be given tags after it has been compiled. */
const TAG_HELPERS: Helper[] = ["mark", "unmark", "solution", "success"];

/** Turns every function into instructions, and numbers the program's stops and sites. */
export function lowerProgram(analysis: Analysis): LoweredProgram {
  const unit: Unit = {
    ...analysis,
    stops: [],
    stopSites: [],
    counted: [],
    blocks: [],
    sites: [null as never],
    helpers: new Set(ALWAYS),
    lines: new Set(),
    templates: [],
  };
  if (!analysis.region) for (const tag of TAG_HELPERS) unit.helpers.add(tag);
  return { unit, routines: analysis.routines.map((routine) => lowerRoutine(unit, routine)) };
}
