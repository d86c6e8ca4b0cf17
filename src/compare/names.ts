import { countersOf } from "../debugger/countersOf.ts";
import type { Setup } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { PROGRAMS } from "../puzzles/catalog.ts";
import { plural } from "../text/numbers.ts";
import type { Both } from "./usePair.ts";
import { countsSolutions } from "./wording.ts";

/** Longer values, such as a whole sudoku, make no name. */
const SHORT_VALUE = 12;

type Named = Pick<Setup, "run" | "title" | "params">;

/** The shortest name that tells a search from the one beside it. */
function nameOf(own: Named, other: Named, side: string): string {
  const { program } = own.run;
  if (own.params.code) return own.title === other.title ? `${own.title} (${side})` : own.title;
  if (program !== other.run.program) {
    const name = PROGRAMS.find(({ id }) => id === program)?.name ?? program;
    const sized = own.params.board && own.params.board !== other.params.board;
    return sized ? `${name} (${own.params.board.replace("x", " × ")})` : name;
  }
  if (own.title !== other.title) return own.title;
  const option = Object.entries(own.params).find(
    ([key, value]) => value !== other.params[key] && value.length <= SHORT_VALUE,
  );
  return `${own.title} (${option?.join(" ") ?? side})`;
}

export function namesOf([left, right]: Both<Named>): Both<string> {
  return [nameOf(left, right, "left"), nameOf(right, left, "right")];
}

/** What follows a side's name once the reader has seen its search to the end. */
export function summary({ setup, furthest }: Pick<Session, "setup" | "furthest">): string {
  const { summary, solution } = setup.totals;
  const { solutions, calls } = countersOf(setup, furthest.counters);
  if (!countsSolutions(setup.totals)) return plural(calls, ["call", "calls"]);
  return (
    summary?.(furthest.counters) ??
    `${solutions ? plural(solutions, solution) : `no ${solution[0]}`} found`
  );
}
