import type { Setup } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { PROGRAMS } from "../puzzles/catalog.ts";
import { plural } from "../text/numbers.ts";
import type { Both } from "./Pair.ts";

/** Longer values, such as a whole sudoku, make no name. */
const SHORT_VALUE = 12;

/** These never stop early, so what they do not find does not exist. */
const EXHAUSTIVE = ["knight", "knight-pruned"];

type Named = Pick<Setup, "run" | "title" | "params">;

/** The shortest name that tells a search from the one beside it. */
function nameOf(own: Named, other: Named, side: string): string {
  const { program } = own.run;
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
export function finding({ setup, reach }: Pick<Session, "setup" | "reach">): string {
  const { calls, solutions } = reach.counters;
  const [one] = setup.noun;
  if (one === "game") return plural(calls, ["position", "positions"]);
  if (EXHAUSTIVE.includes(setup.run.program)) {
    return solutions
      ? `${plural(solutions, setup.noun)} from this square`
      : "every path tried, none is a tour";
  }
  return `${solutions ? plural(solutions, setup.noun) : `no ${one}`} found`;
}
