import type { Listener } from "../../../listener.ts";
import { LINES_KEPT, vm, type World } from "../vm.ts";

/** What the built-ins of a reader's program remember. Checkpoints copy it. */
export interface Realm extends World, Listener {
  seed: number;
  epoch: number;
  /** The last line of output has not been ended. */
  open: boolean;
  indent: string;
  counts: Map<string, number>;
  timers: Map<string, number>;
}

const LINE_LENGTH = 2_000;
/** The clock is the count of stops passed, at about the speed of the engine. */
const STOPS_PER_MILLISECOND = 100_000;

export function newRealm(epoch: number, listener: Listener): Realm {
  return {
    ...listener,
    output: { lines: [], total: 0 },
    generators: 0,
    seed: 0,
    epoch,
    open: false,
    indent: "",
    counts: new Map(),
    timers: new Map(),
  };
}

export function realm(): Realm {
  return vm.world as Realm;
}

/** Milliseconds since step 0. */
export function elapsed(): number {
  return vm.program.hits.reduce((sum, hits) => sum + hits, 0) / STOPS_PER_MILLISECOND;
}

/** Mulberry32. */
export function random(): number {
  const current = realm();
  current.seed = (current.seed + 0x6d2b79f5) | 0;
  let mixed = Math.imul(current.seed ^ (current.seed >>> 15), current.seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

export function write(text: string, stream: "stdout" | "stderr" = "stdout"): void {
  if (text === "") return;
  const current = realm();
  const { output, keepAll } = current;
  current.write?.(text, stream);
  const ended = text.endsWith("\n");
  for (const piece of (ended ? text.slice(0, -1) : text).split("\n")) {
    const line = current.open ? output.lines.pop() + piece : piece;
    if (!current.open) output.total++;
    current.open = false;
    output.lines.push(
      keepAll || line.length <= LINE_LENGTH ? line : `${line.slice(0, LINE_LENGTH)}…`,
    );
    if (!keepAll && output.lines.length > LINES_KEPT) output.lines.shift();
  }
  current.open = !ended;
}
