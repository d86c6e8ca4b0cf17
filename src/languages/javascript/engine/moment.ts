import { asJson } from "../../../runtime/json.ts";
import type { Frame, Moment, Outcome } from "../../../runtime/moment.ts";
import type { Variables } from "../../../runtime/value.ts";
import {
  ACTIVATION,
  type Activation,
  nameOfField,
  type Program,
  type SavedFrame,
  type ScopeObject,
  UNSET,
} from "./compiled.ts";
import { type Describe, describer, WHOLE } from "./describe.ts";
import { inSourceWords } from "./errors.ts";
import { errorText } from "./kinds.ts";
import { variablesAt } from "./locations.ts";
import type { Status, World } from "./vm.ts";

/** All that one run consists of between two steps, apart from its hit counts. */
export interface State {
  /** Outermost call first. */
  stack: SavedFrame[];
  world: World;
  step: number;
  calls: number;
  deadEnds: number;
  successes: number;
  level: number;
  advancing: boolean;
  status: Status;
  /** What the program returned or threw. */
  result: unknown;
  faultLine: number;
}

/** Of more variables than this, the first and the last half are shown. */
const MOST_VARIABLES = 500;

function describeAll(named: [string, unknown][], describe: Describe): Variables {
  const set = named.filter(([, value]) => value !== UNSET);
  const more = set.length - MOST_VARIABLES;
  const shown = more > 0 ? set.toSpliced(MOST_VARIABLES / 2, more) : set;
  const variables = Object.fromEntries(shown.map(([name, value]) => [name, describe(value)]));
  if (more > 0) variables["…"] = `${more} more variables`;
  return variables;
}

function describeFrame(program: Program, frame: SavedFrame, describe: Describe): Frame {
  const site = program.sites[frame[0]];
  const { name, params, generator } = program.routines[site.routine];
  const variables = describeAll(
    variablesAt(program, site).map(({ name: variable, slot, field }) => [
      variable,
      field ? (frame[slot] as ScopeObject | undefined)?.[field] : frame[slot],
    ]),
    describe,
  );
  const stop = program.info.stops[site.stop] ?? { line: site.line, kind: "statement" };
  const described: Frame = {
    name,
    stop,
    params: params.filter((param) => param in variables),
    variables,
  };
  if (generator) described.call = (frame[ACTIVATION] as Activation).id;
  return described;
}

function describeScopes(chains: (ScopeObject | undefined)[], describe: Describe): Variables {
  const named = new Map<string, unknown>();
  for (const innermost of chains) {
    for (let scope = innermost; scope; scope = scope.$up) {
      for (const [field, value] of Object.entries(scope)) {
        const name = nameOfField(field);
        if (name && value !== UNSET && !named.has(name)) named.set(name, value);
      }
    }
  }
  return describeAll([...named], describe);
}

function describeThrown(error: unknown, describe: Describe): string {
  if (error instanceof Error) return inSourceWords(errorText(error));
  return `Uncaught ${JSON.stringify(asJson(describe(error)))}`;
}

function describeOutcome(program: Program, state: State, describe: Describe): Outcome {
  const { status, result, stack } = state;
  if (status === "returned") return { kind: status, value: describer(program, WHOLE)(result) };
  if (status === "threw") {
    return { kind: status, message: describeThrown(result, describe), line: state.faultLine };
  }
  return { kind: "overflow", line: program.sites[stack[stack.length - 1][0]].line };
}

export function describeState(
  program: Program,
  state: State,
  frames: number,
): Omit<Moment, "depth" | "counters" | "hits"> {
  const { stack, world, step, level } = state;
  const describe = describer(program);
  const isShown = (frame: SavedFrame): boolean =>
    !program.routines[program.sites[frame[0]].routine].hidden;
  const top = stack.findLast(isShown);
  const setUp = program.listing || !top ? world.outermost : undefined;
  const moment: ReturnType<typeof describeState> = {
    step,
    level,
    stack: [],
    outer: describeScopes([top?.[2], setUp], describe),
    output: { lines: world.output.lines.slice(), total: world.output.total },
  };

  const returning = top && program.sites[top[0]].returning;
  if (state.status !== "paused") moment.outcome = describeOutcome(program, state, describe);
  else if (returning) moment.returning = { value: describe(top[returning]) };

  for (let i = stack.length - 1; i >= 0 && moment.stack.length < frames; i--) {
    if (isShown(stack[i])) moment.stack.push(describeFrame(program, stack[i], describe));
  }
  const [innermost] = moment.stack;
  if (innermost && top && state.status === "threw") {
    innermost.stop = { ...innermost.stop, line: program.sites[top[0]].line };
  }
  return moment;
}
