import type { Branch } from "../../../runtime/branch.ts";
import { plural } from "../../../text/numbers.ts";
import type { Setup } from "../../puzzle.ts";
import type { NodeLabel } from "./rules.ts";

export interface Node extends NodeLabel {
  id: string;
  state: keyof typeof STATES;
  branch?: Branch;
  /** Whether the reader can fold and unfold it. */
  folds: boolean;
  children: Node[];
}

export type Rules = Pick<Setup, "tree" | "totals">;

const STATES = {
  current: "current call",
  path: "in progress",
  paused: "paused at a yield",
  done: "finished",
  later: "still to come",
  cut: "cut off, never tried",
  more: "calls not listed",
};

const LOOKS = { memo: "answered from a memo", rejected: "rejected", solution: "a solution" };

export function isFolded({ folds, children }: Node): boolean {
  return folds && children.length === 0;
}

/** A branch is measured in marks where a puzzle hides its rejected calls. */
export function sizeOf({ branch }: Node, { tree }: Rules): [number, [string, string]] {
  const { calls = 0, marks = 0 } = branch?.inside ?? {};
  const byMarks = tree.label && !tree.functions && marks;
  return byMarks ? [marks, ["mark", "marks"]] : [calls, ["call", "calls"]];
}

/** The solutions in a branch, as far as they are shown: those to come only while it is folded. */
export function solutionsOf(node: Node): number {
  const isShown = node.state === "done" || node.state === "paused" || isFolded(node);
  return isShown ? (node.branch?.inside.solutions ?? 0) : 0;
}

/** How a call ends, whether or not the reader has come that far. */
export function endingOf(node: Node): Node["look"] {
  if (node.look || isFolded(node)) return node.look;
  const beneath = node.children.reduce(
    (sum, { state, branch }) =>
      sum + (state === "more" ? Infinity : (branch?.inside.solutions ?? 0)),
    0,
  );
  return (node.branch?.inside.solutions ?? 0) > beneath ? "solution" : undefined;
}

export type Look = Node["state"] | keyof typeof LOOKS;

export function lookOf(node: Node): Look {
  return (node.state === "done" && endingOf(node)) || node.state;
}

/** All that the picture says of a node, in words. */
export function nameOf(node: Node, rules: Rules): string {
  const solutions = solutionsOf(node);
  const facts = [
    node.label,
    node.via && `by ${node.via}`,
    node.note,
    node.state === "done" && node.look ? LOOKS[node.look] : STATES[node.state],
    node.folds &&
      plural(...sizeOf(node, rules)) + (node.branch?.end === undefined ? " so far" : ""),
    solutions > 0 && plural(solutions, rules.totals.solution),
  ];
  return facts.filter(Boolean).join(", ");
}
