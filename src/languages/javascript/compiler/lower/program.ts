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

/** Turns every function into instructions, and numbers the program's stops and sites. */
export function lowerProgram(analysis: Analysis): LoweredProgram {
  const unit: Unit = {
    ...analysis,
    stops: [],
    stopSites: [],
    blocks: [],
    sites: [null as never],
    helpers: new Set(ALWAYS),
    lines: new Set(),
    templates: [],
  };
  return { unit, routines: analysis.routines.map((routine) => lowerRoutine(unit, routine)) };
}
