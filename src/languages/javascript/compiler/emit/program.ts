import type { Declaration, ProgramInfo } from "../../../../runtime/program.ts";
import { FIRST_TAIL, NO_TAIL } from "../../engine/compiled.ts";
import { type Analysis, type Block, hasObject, type Routine } from "../analyse/model.ts";
import type { Helper } from "../lower/body.ts";
import type { LoweredProgram } from "../lower/program.ts";
import { isGenerator } from "../syntax.ts";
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

function printScope({ id, bindings }: Block): string {
  const fields = bindings
    .filter(({ shared }) => shared)
    .map(
      ({ id, ready, kind }) =>
        `this.${id}=${ready >= 0 || kind === "undeclared" ? "$UNSET" : "undefined"};`,
    );
  return `function $S${id}(up){this.$up=up;${fields.join("")}}$S${id}.prototype[$PLAN]=$planScope;\n`;
}

/** With a buffer of its own, so that its address is fixed. */
function fixedArray(type: { name: string; BYTES_PER_ELEMENT: number }, length: number): string {
  return `new ${type.name}(new ArrayBuffer(${type.BYTES_PER_ELEMENT * length}))`;
}

function printEntry({ id, node, mode, blocks }: Routine): string {
  if (mode === "plain") return "";
  const params = blocks[0].bindings.filter(({ kind }) => kind === "param").map(({ name }) => name);
  const facts = JSON.stringify({
    name: frameName(node),
    params,
    hidden: mode === "hidden",
    generator: isGenerator(node),
  });
  return `{...${facts},resume:$r${id}}`;
}

/** The clock is a count of stops, which must then be up to date in the middle of any step. */
function mayReadClock({ builtIns }: Analysis): boolean {
  const reads = /^(Date|performance)\b|^console($|\.(time|undefined))/;
  return [...builtIns].some((path) => reads.test(path));
}

function declarationsOf({ blockOf, region }: Analysis): Declaration[] {
  const before = (region?.first ?? 1) - 1;
  return [...blockOf].flatMap(([{ type, loc }, { bindings }]) => {
    const from = (type === "Program" ? 1 : (loc?.start.line ?? 1)) - before;
    const to = (loc?.end.line ?? 1) - before;
    const variables = bindings.filter(({ name, routine }) => name && !routine);
    return variables.map(({ name }) => ({ name, from, to }));
  });
}

export function emitProgram({ unit, routines: lowered }: LoweredProgram): Emitted {
  const { routines, stops, stopSites, counted, sites, blocks, builtIns, region } = unit;
  const sloppy = !routines[0].strict;
  const listing = region !== undefined;
  const follows = stops.map(() => NO_TAIL);
  const deferred = mayReadClock(unit) ? undefined : follows;
  const declarations = [
    ...unit.templates.map((strings, index) => `const $T${index}=$template\`${strings}\`;\n`),
    ...routines.flatMap(({ blocks }) => blocks.filter(hasObject)).map(printScope),
    ...lowered.map((routine) => printRoutine(routine, { sloppy, listing, follows: deferred })),
    ...routines.filter(({ escapes }) => escapes).map((routine) => printMaker(unit, routine)),
  ];
  const prints = [...builtIns].some((path) => /^(console|process)\b/.test(path));
  const stepped = routines.filter(({ mode }) => mode === "stepped");
  const functions = stepped.map(({ node }) => frameName(node));
  const places = new Map(stepped.map(({ id }, index) => [id, index]));
  const owners = stopSites.map((site) => places.get(sites[site].routine) as number);
  const info = { stops, declarations: declarationsOf(unit), functions, owners, prints };
  const entries = routines.map(printEntry);
  let walkSite = 0;
  if (unit.hasGenerators) {
    unit.helpers.add("resumeWalk");
    const routine = entries.push('{name:"",params:[],hidden:true,resume:$resumeWalk}') - 1;
    const site = { routine, line: 0, stop: -1, block: -1, position: 0, size: 4, cursors: [3] };
    walkSite = sites.push(site) - 1;
  }
  const helpers = [...unit.helpers];
  const text = listing ? "" : unit.text;
  const data = JSON.stringify({
    info,
    stopSites,
    counted,
    walkSite,
    follows,
    sites,
    blocks,
    listing,
    text,
  });
  const code = `function($support){${sloppy ? "" : '"use strict";'}
const {${helpers.map((name) => `${name}:$${name}`)}}=$support;
const $hits=${fixedArray(Float64Array, stops.length)},$tails=${fixedArray(Float64Array, FIRST_TAIL + stops.length)},$watched=${fixedArray(Uint8Array, stops.length)};
${declarations.join("")}return {...${listing ? data : `JSON.parse(${JSON.stringify(data)})`},
main:$f0,routines:[${entries}],hits:$hits,tails:$tails,watched:$watched};}`;
  return { code, info, helpers };
}
