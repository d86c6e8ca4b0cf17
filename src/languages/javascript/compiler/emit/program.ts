import type { ProgramInfo } from "../../../../runtime/program.ts";
import { FIRST_TAIL } from "../../engine/compiled.ts";
import { brandName, hasPrivates } from "../analyse/classes.ts";
import { type Analysis, type Block, hasObject, type Routine } from "../analyse/model.ts";
import type { Helper, Unit } from "../lower/body.ts";
import { lowerRoutine } from "../lower/functions.ts";
import { isClass } from "../syntax.ts";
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

function printBrand(name: string): string {
  return `class ${name} extends $Stamp{#member;constructor(o,r){super(o);this.#member=r;}
static of(o){return o.#member;}static find(o){return #member in o?o.#member:undefined;}}\n`;
}

function printEntry({ id, node, mode, blocks }: Routine): string {
  if (mode === "plain") return "";
  const params = blocks[0].bindings.filter(({ kind }) => kind === "param").map(({ name }) => name);
  const facts = JSON.stringify({ name: frameName(node), params, hidden: mode === "hidden" });
  return `{...${facts},resume:$r${id}}`;
}

function mayRedefine({ text, nodes }: Analysis): boolean {
  const hasAccessor = nodes.some((node) => node.type === "Property" && node.kind !== "init");
  return hasAccessor || /\b(Symbol|definePropert|__define|Object\.create\([^)]*,)/.test(text);
}

/** The clock is a count of stops, which must then be up to date in the middle of any step. */
function mayReadClock({ text, region }: Analysis): boolean {
  return !region && /\b(Date|performance|timeEnd|timeLog)\b|\bconsole\b(?!\s*\.)/.test(text);
}

export function emitProgram(analysis: Analysis): Emitted {
  const { routines } = analysis;
  const unit: Unit = {
    ...analysis,
    stops: [],
    stopSites: [],
    blocks: [],
    sites: [null as never],
    helpers: new Set(ALWAYS),
    lines: new Set(),
  };
  const sloppy = !routines[0].strict;
  const brands = analysis.nodes
    .filter(isClass)
    .flatMap((node) =>
      [false, true]
        .filter((isStatic) => hasPrivates(node, isStatic))
        .map((isStatic) => brandName(analysis, node, isStatic)),
    );
  if (brands.length > 0) unit.helpers.add("Stamp");
  const follows: number[] = [];
  const deferred = mayReadClock(analysis) ? undefined : follows;
  const declarations = [
    ...brands.map(printBrand),
    ...routines.flatMap(({ blocks }) => blocks.filter(hasObject)).map(printScope),
    ...routines.map((routine) => printRoutine(lowerRoutine(unit, routine), sloppy, deferred)),
    ...routines.filter(({ escapes }) => escapes).map((routine) => printMaker(unit, routine)),
  ];
  const { stops, stopSites, sites, blocks } = unit;
  const info = { stops };
  const helpers = [...unit.helpers];
  const redefines = mayRedefine(analysis);
  const data = JSON.stringify({
    info,
    stopSites,
    follows,
    sites,
    blocks,
    listing: analysis.region !== undefined,
    redefines,
  });
  const code = `function($support){${sloppy ? "" : '"use strict";'}
const {${helpers.map((name) => `${name}:$${name}`)}}=$support;
const $hits=new Float64Array(${stops.length}),$tails=new Float64Array(${FIRST_TAIL + stops.length}),$watched=new Uint8Array(${stops.length});
${declarations.join("")}return {...${data},
main:$f0,routines:[${routines.map(printEntry)}],hits:$hits,tails:$tails,watched:$watched,brands:[${brands}]};}`;
  return { code, info, helpers };
}
