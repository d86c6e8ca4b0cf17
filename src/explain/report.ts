import type { Start } from "../runtime/execution.ts";
import { type Finding, guideOf } from "../runtime/explanation.ts";
import type { Moment } from "../runtime/moment.ts";
import { explainNow } from "./explain.ts";
import { endless } from "./findings/endless.ts";
import { LAST_FRAMES } from "./firstPass.ts";
import { Source } from "./source.ts";

/** What a whole run did. A count is null where the search has no such thing. */
export interface Report {
  search: string[];
  board: string | null;
  nodes: number | null;
  marks: number | null;
  solutions: number | null;
  findings: Finding[];
  /** How far the run was followed, and whether that was to its end. */
  steps: number;
  finished: boolean;
  /** What it threw, if anything. */
  error: { line: number; message: string } | null;
}

const SLICE = 100_000;
/** Findings that already account for an overflow. */
const MAY_OVERFLOW: Finding["kind"][] = ["endless", "off-board", "missing-unmark"];

/** Explains a run, then follows it for at most `steps` steps to count what it does. */
export function report(start: Start, lines: string[], steps: number): Report {
  const explanation = explainNow(start, lines);
  const { search, board, findings } = explanation;
  const execution = start(guideOf(explanation).tags);
  const { stops, owners = [], functions, slowness = 1 } = execution.info;
  while (execution.stop >= 0 && execution.step < steps / slowness ** 2) execution.run(SLICE);

  const { hits, marks, solutions } = execution.tally();
  const ends = stops.flatMap(({ kind, yields }, stop) =>
    kind === "return" && !yields && search.includes(functions[owners[stop]]) ? hits[stop] : [],
  );
  const last: Moment = execution.moment(execution.depth);
  const open = last.stack.filter(({ name }) => search.includes(name)).length;
  const has = (...names: string[]): boolean => stops.some(({ tag = "" }) => names.includes(tag));
  const late = findings.some(({ kind }) => MAY_OVERFLOW.includes(kind))
    ? undefined
    : endless(
        [],
        { ...last, stack: last.stack.slice(0, LAST_FRAMES) },
        new Source(execution.info, lines),
      );
  return {
    search,
    board,
    nodes: search.length > 0 ? ends.reduce((sum, one) => sum + one, open) : null,
    marks: has("mark") ? marks : null,
    solutions: has("solution", "success") ? solutions : null,
    findings: late ? [late, ...findings] : findings,
    steps: last.step,
    finished: !!last.outcome,
    error:
      last.outcome?.kind === "threw"
        ? { line: last.outcome.line, message: last.outcome.message }
        : null,
  };
}
