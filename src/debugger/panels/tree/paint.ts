/* Paint is written in attributes, not in a style sheet, so that a saved picture takes it along. */
import { type Look, type Node, solutionsOf } from "./node.ts";

export interface Paint {
  fill: string;
  stroke: string;
  ink: string;
  dashes?: string;
  round?: boolean;
}

export function colour(token: string): string {
  return `var(--${token})`;
}

function paint(fill: string, stroke: string, ink: string, rest?: Partial<Paint>): Paint {
  return { fill: colour(fill), stroke: colour(stroke), ink: colour(ink), ...rest };
}

export const NODES: Record<Look, Paint> = {
  current: paint("marked", "marked", "on-fill"),
  path: paint("marked-wash", "marked", "marked"),
  paused: paint("panel", "marked", "marked", { dashes: "5 3" }),
  // In the dark, a whole tree of pale boxes would outshine the current call.
  done: paint("explored", "explored", "on-fill", {
    fill: "light-dark(var(--explored), var(--rejected))",
    stroke: "light-dark(var(--explored), var(--edge))",
    ink: "light-dark(var(--on-fill), var(--ink))",
  }),
  solution: paint("solution-wash", "solution", "solution-ink"),
  rejected: paint("band", "rejected", "quiet"),
  memo: paint("panel", "syntax-keyword", "syntax-keyword", { round: true }),
  later: paint("panel", "edge", "quiet", { dashes: "2 3" }),
  cut: paint("band", "rejected", "quiet", { dashes: "2 3" }),
  more: paint("panel", "edge", "ink", { round: true }),
};

/** In the order of drawing. */
export const EDGES = {
  later: { stroke: colour("edge"), width: 1, dashes: "2 4", ink: colour("quiet") },
  done: { stroke: colour("edge"), width: 1.1, dashes: undefined, ink: colour("ink") },
  solution: { stroke: colour("solution"), width: 2.5, dashes: undefined, ink: colour("ink") },
  path: { stroke: colour("marked"), width: 2.75, dashes: undefined, ink: colour("marked") },
};

/** The kind of the edge that leads to a node. */
export function edgeOf(node: Node): keyof typeof EDGES {
  if (node.state === "current" || node.state === "path") return "path";
  if (node.state !== "done" && node.state !== "paused") return "later";
  return solutionsOf(node) > 0 || node.look === "solution" ? "solution" : "done";
}
