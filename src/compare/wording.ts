/** What two finished searches showed, in words. */

import type { Setup, Totals } from "../debugger/puzzle.ts";
import type { Counters } from "../runtime/moment.ts";
import type { Value } from "../runtime/value.ts";
import { count, plural } from "../text/numbers.ts";
import type { Both } from "./usePair.ts";

export interface Result {
  name: string;
  setup: Pick<Setup, "totals">;
  totals: Counters;
  /** The most squares that were ever marked at once. */
  peak: number;
  /** What the outermost call returned. */
  value?: Value;
}

function times(ratio: number): string {
  return ratio < 10 ? ratio.toFixed(ratio < 1.1 ? 2 : 1) : count(Math.round(ratio));
}

/** A reader's program may have nothing that is a solution, which is not the same as finding none. */
export function countsSolutions({ counters }: Totals): boolean {
  return !counters || "solutions" in counters;
}

function found({ totals, setup }: Result): string {
  return totals.solutions
    ? plural(totals.solutions, setup.totals.solution)
    : `no ${setup.totals.solution[0]}`;
}

function shortfall({ name, setup, peak }: Result): string {
  const { level, mark } = setup.totals.full as NonNullable<Totals["full"]>;
  if (level - peak < 1) return `${name} comes within half a ${mark[0]} and never touches it`;
  const gap = plural(level - peak, mark).replace(/^1 /, "one ");
  return `${name} comes within ${gap} and never touches it`;
}

function answers(results: Both<Result>): string {
  const [left, right] = results;
  if (typeof left.value === "number" && typeof right.value === "number") {
    const [a, b] = results.map(({ value }) => String(value).replace("-", "−"));
    return a === b
      ? `Both return the same value, ${a}.`
      : `${left.name} returns ${a} and ${right.name} returns ${b}.`;
  }
  if (!results.every(({ setup }) => countsSolutions(setup.totals))) return "";
  const short = results.filter(
    ({ totals, setup, peak }) => !totals.solutions && peak < (setup.totals.full?.level ?? 0),
  );
  if (short.length) return `The dashed line is a full board: ${short.map(shortfall).join("; ")}.`;
  if (found(left) !== found(right)) {
    return `${left.name} finds ${found(left)} and ${right.name} finds ${found(right)}.`;
  }
  return `Both find ${found(left)}.`;
}

function sizes(results: Both<Result>): string {
  // Marks are the course's measure. A puzzle with counters of its own is measured by its calls.
  const marking = results.every(({ setup, totals }) => !setup.totals.counters && totals.marks > 0);
  const [first, second] = results.map(({ setup }) => setup.totals.counters?.calls);
  const key = marking ? "marks" : "calls";
  const unit = marking || !first || first !== second ? key : first.toLowerCase();
  const [small, large] = results.toSorted((a, b) => a.totals[key] - b.totals[key]);
  const [few, many] = [small.totals[key], large.totals[key]];
  const figures = `${count(many)} against ${count(few)}`;
  if (few === many)
    return `The searches are the same size: ${plural(many, [unit.slice(0, -1), unit])} each.`;
  if (many / few < 1.01) return `They need almost the same number of ${unit}: ${figures}.`;
  return `${large.name} needs ${times(many / few)} times as many ${unit}: ${figures}.`;
}

export function conclusion(results: Both<Result>): string {
  // A name with a comma in it does not read as the subject of a sentence.
  const named = results.map((result) =>
    result.name.includes(", ") ? { ...result, name: `“${result.name}”` } : result,
  ) as Both<Result>;
  return `${answers(named)} ${sizes(named)}`.trim();
}
