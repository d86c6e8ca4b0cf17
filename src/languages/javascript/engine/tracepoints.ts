import type { Condition, Tracepoint } from "../../../runtime/execution.ts";
import { nameOfField, type Program, type ScopeObject, WATCHING } from "./compiled.ts";
import { localsAt } from "./locations.ts";
import { registers } from "./vm.ts";

/** A condition as the outcomes of a comparison that satisfy it, and where to find its variable. */
interface Test {
  variable: string;
  value: number;
  below: boolean;
  equal: boolean;
  above: boolean;
  /** Among the locals passed to `tracepoint`, or -1 for a variable in a scope object. */
  index: number;
  field: string | undefined;
  /** The tracepoint's next condition, and the first condition of the stop's next tracepoint. */
  and: Test | undefined;
  or: Test | undefined;
}

const watch = { tests: [] as (Test | undefined)[], matches: 0 };

function prepare(
  { variable, is, value }: Condition,
  locals: string[],
  and?: Test,
  or?: Test,
): Test {
  const differs = is === "!=";
  return {
    variable,
    value,
    below: differs || is[0] === "<",
    equal: !differs && is.endsWith("="),
    above: differs || is[0] === ">",
    index: locals.indexOf(variable),
    field: undefined,
    and,
    or,
  };
}

/** Sets the tracepoints for one run. Those without conditions are left to the hit counts. */
export function setTracepoints(program: Program, tracepoints: readonly Tracepoint[]): void {
  watch.matches = 0;
  registers[WATCHING] = 0;
  program.watched.fill(0);
  for (const { stop, when } of tracepoints) {
    if (when.length === 0) continue;
    const locals = localsAt(program, program.sites[program.stopSites[stop]]).map(
      ({ name }) => name,
    );
    const or = program.watched[stop] ? watch.tests[stop] : undefined;
    watch.tests[stop] = when.reduce<Test | undefined>(
      (and, condition) => prepare(condition, locals, and, or),
      undefined,
    );
    program.watched[stop] = registers[WATCHING] = 1;
  }
}

/** How often the tracepoints matched in the run that took the hit counts from `before` to `after`. */
export function countMatches(
  tracepoints: readonly Tracepoint[],
  before: Float64Array,
  after: Float64Array,
): number {
  let { matches } = watch;
  for (const { stop, when } of tracepoints)
    if (when.length === 0) matches += after[stop] - before[stop];
  return matches;
}

function readShared(test: Test, innermost: ScopeObject): unknown {
  for (let scope: ScopeObject | undefined = innermost; scope; scope = scope.$up) {
    test.field ??= Object.keys(scope).find((field) => nameOfField(field) === test.variable);
    if (test.field && test.field in scope) return scope[test.field];
  }
  test.field = "";
  return undefined;
}

function satisfies(actual: number, test: Test): boolean {
  if (actual < test.value) return test.below;
  if (actual > test.value) return test.above;
  // NaN is neither below, equal nor above, and satisfies only "!=".
  return actual === test.value ? test.equal : test.below && test.above;
}

/** Called by compiled code as it leaves a watched stop. */
export function tracepoint(stop: number, scope: ScopeObject, ...locals: unknown[]): void {
  for (let test = watch.tests[stop]; test !== undefined;) {
    const actual: unknown = test.index < 0 ? readShared(test, scope) : locals[test.index];
    const holds: boolean = typeof actual === "number" && satisfies(actual, test);
    if (holds && test.and === undefined) watch.matches++;
    test = (holds && test.and) || test.or;
  }
}
