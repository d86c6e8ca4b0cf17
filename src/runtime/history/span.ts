import type { Extent, Tally } from "../execution.ts";

/** What happened between two steps, without the order in which it happened. */
export interface Span {
  from: number;
  to: number;
  before: Tally;
  after: Tally;
  extent: Extent;
}

function union(a: Extent, b: Extent): Extent {
  return {
    lowDepth: Math.min(a.lowDepth, b.lowDepth),
    highDepth: Math.max(a.highDepth, b.highDepth),
    lowLevel: Math.min(a.lowLevel, b.lowLevel),
    highLevel: Math.max(a.highLevel, b.highLevel),
    matches: a.matches + b.matches,
  };
}

/** One span for two that follow each other. */
export function join(a: Span, b: Span): Span {
  const extent = union(a.extent, b.extent);
  return { from: a.from, to: b.to, before: a.before, after: b.after, extent };
}
