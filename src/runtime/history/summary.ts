import { indexAt, thin } from "./ordered.ts";
import { join, type Span } from "./span.ts";

/** Spans are this many times shorter than the run so far, which is the timeline's finest grain. */
const GRAIN = 256;
/** Each span costs a pause, so they grow quickly to this length. A short run is cheap to replay. */
const SHORT = 1024;
const SHORTEST = 64;
/** What a span weighs apart from its hit counts. */
const SPAN_BYTES = 640;

type Entry = Span & { step: number };

/** Spelled out, since spreading is slow enough to show in a profile of the whole run. */
function entryFor({ from, to, before, after, extent }: Span): Entry {
  const { lowDepth, highDepth, lowLevel, highLevel } = extent;
  const untraced = { lowDepth, highDepth, lowLevel, highLevel, matches: Infinity };
  return { step: from, from, to, before, after, extent: untraced };
}

/** The explored part of a run as a bounded list of spans that follow each other from step 0. */
export class Summary {
  private spans: Entry[] = [];
  private readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  /** The furthest step explored. */
  get frontier(): number {
    return this.spans.at(-1)?.to ?? 0;
  }

  /** The most steps that the next new span should hold. */
  get grain(): number {
    const { frontier } = this;
    return Math.floor(Math.max(SHORTEST, Math.min(frontier / 32, SHORT), frontier / GRAIN));
  }

  /** The span in which the run leaves `step`. Its tracepoints are unknown, so any may have matched. */
  at(step: number): Span | undefined {
    return step < this.frontier ? this.spans[indexAt(this.spans, step)] : undefined;
  }

  /** Adds a span that starts at the frontier. */
  extend(fresh: Span): void {
    const last = this.spans.at(-1);
    const grows = last && fresh.to - last.from <= this.grain / 2;
    const span = grows ? join(this.spans.pop() as Span, fresh) : fresh;
    const entry = entryFor(span);
    this.spans.push(entry);

    const bytes = SPAN_BYTES + span.after.hits.byteLength;
    if (this.spans.length * bytes <= this.budget) return;
    const kept = new Set(
      thin(this.spans, ({ length }) => length * bytes, this.budget * 0.8, entry),
    );
    const merged: Entry[] = [];
    for (const next of this.spans) {
      const open = kept.has(next) ? undefined : merged.pop();
      merged.push(open ? entryFor(join(open, next)) : next);
    }
    this.spans = merged;
  }
}
