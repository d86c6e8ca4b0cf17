import type { ProgramInfo } from "../../runtime/program.ts";
import { type Analysis, type Block, hasObject, type Routine } from "../analyse/model.ts";
import type { Helper, Unit } from "../lower/body.ts";
import { lowerRoutine } from "../lower/functions.ts";
import { frameName } from "./names.ts";
import { printRoutine } from "./routine.ts";
import { printMaker } from "./values.ts";

export interface Emitted {
  /** A function expression that takes the engine's support and gives a `Program`. */
  code: string;
  info: ProgramInfo;
  /** The parts of the support that it uses. */
  helpers: Helper[];
}

const ALWAYS: Helper[] = [
  "CODE",
  "PLAN",
  "SCOPE",
  "UNSET",
  "deeper",
  "planScope",
  "probe",
  "received",
  "registers",
  "save",
  "threw",
  "totals",
];

function printScope({ id, bindings }: Block): string {
  const fields = bindings
    .filter(({ shared }) => shared)
    .map(
      ({ id, ready, kind }) =>
        `this.${id}=${ready >= 0 || kind === "undeclared" ? "$UNSET" : "undefined"};`,
    );
  return `function $S${id}(up){this.$up=up;${fields.join("")}}$S${id}.prototype[$PLAN]=$planScope;\n`;
}

function printEntry({ id, node, mode, blocks }: Routine): string {
  if (mode === "plain") return "";
  const params = blocks[0].bindings.filter(({ kind }) => kind === "param").map(({ name }) => name);
  const facts = JSON.stringify({ name: frameName(node), params, hidden: mode === "hidden" });
  return `{...${facts},resume:$r${id}}`;
}

export function emitProgram(analysis: Analysis): Emitted {
  const { routines } = analysis;
  const unit: Unit = {
    ...analysis,
    stops: [],
    stopSites: [],
    sites: [null as never],
    helpers: new Set(ALWAYS),
    lines: new Set(),
  };
  const sloppy = !routines[0].strict;
  const declarations = [
    ...routines.flatMap(({ blocks }) => blocks.filter(hasObject)).map(printScope),
    ...routines.map((routine) => printRoutine(lowerRoutine(unit, routine), sloppy)),
    ...routines.filter(({ escapes }) => escapes).map((routine) => printMaker(routine)),
  ];
  const { stops, stopSites, sites } = unit;
  const info = { stops };
  const helpers = [...unit.helpers];
  const data = JSON.stringify({ info, stopSites, sites, listing: analysis.region !== undefined });
  const code = `function($support){${sloppy ? "" : '"use strict";'}
const {${helpers.map((name) => `${name}:$${name}`)}}=$support;
const $hits=new Float64Array(${stops.length}),$watched=new Uint8Array(${stops.length});
${declarations.join("")}return {...${data},
main:$f0,routines:[${routines.map(printEntry)}],hits:$hits,watched:$watched,brands:[]};}`;
  return { code, info, helpers };
}
