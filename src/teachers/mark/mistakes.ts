import type { CheckResult, Fault } from "../../exercises/judge.ts";
import { FINDING_TITLES } from "../../puzzles/explained/Findings.tsx";

const FAULTS: Record<Exclude<Fault, "wrong">, string> = {
  unnamed: "The function has another name",
  crashed: "It stops with an error",
  endless: FINDING_TITLES.endless,
  "no-return": "Nothing is returned",
  "over-budget": "Over the budget of calls",
  unfinished: "It runs out of steps or time",
};

/** The kind of mistake that a hand-in's first failing check shows. */
export function mistakeOf({ finding, fault = "wrong" }: CheckResult, index: number): string {
  const named = finding && FINDING_TITLES[finding.kind];
  return (
    named ?? (fault === "wrong" ? `A wrong result, first at check ${index + 1}` : FAULTS[fault])
  );
}
