import { overflowed } from "../../explain/overflow.ts";
import type { Finding } from "../../runtime/explanation.ts";
import type { Outcome, View } from "../../runtime/moment.ts";
import { count, plural } from "../../text/numbers.ts";
import type { Subject } from "./subject.ts";

const ASSERTION = /^\s*Assertion failed:? ?/;

/** The messages of the assertions that failed without stopping the run, among its last lines. */
export function failedAssertions({ output }: View): string[] {
  return output.lines
    .filter((line) => ASSERTION.test(line))
    .map((line) => line.replace(ASSERTION, ""));
}

/** Why a run that did not return stopped. */
export function failure(
  view: View,
  outcome: Exclude<Outcome, { kind: "returned" }>,
  findings: Finding[] = [],
): string {
  if (outcome.kind === "threw" && !overflowed(view)) {
    return `Line ${outcome.line} failed with ${outcome.message.slice(0, 300).replace(/\.$/, "")}.`;
  }
  const finding = findings.find(({ kind }) => kind === "endless");
  const cause =
    finding?.text.replaceAll("`", "") ??
    `The recursion was stopped ${count(view.depth)} calls deep.`;
  return outcome.message ? `${outcome.message}. ${cause}` : cause;
}

/** How a run ended, in a sentence or two. */
export function ending(subject: Subject, view: View, outcome: Outcome): string {
  if (outcome.kind !== "returned") return failure(view, outcome, subject.findings);
  const failed = failedAssertions(view).length;
  if (failed > 0)
    return `The program has finished, and ${plural(failed, ["assertion", "assertions"])} failed.`;
  const solves = subject.listing.lines.some(({ tag }) => tag === "solution");
  const { solutions } = view.counters;
  const found = solves
    ? `, with ${solutions ? plural(solutions, ["solution", "solutions"]) : "no solution"}`
    : "";
  const { total, lines } = view.output;
  const last = lines.at(-1) ?? "";
  const printed =
    total === 1 && last.length <= 80
      ? `It printed “${last}”.`
      : `It printed ${total ? plural(total, ["line", "lines"]) : "nothing"}.`;
  const hasResult = outcome.value !== undefined && outcome.value !== null;
  return `The program has finished${found}. ${hasResult ? `Its result is ${subject.spell(outcome.value, 80)}.` : printed}`;
}
