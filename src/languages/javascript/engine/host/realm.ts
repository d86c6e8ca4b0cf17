import type { Listener } from "../../../listener.ts";
import { append } from "../../../output.ts";
import { vm, type World } from "../vm.ts";

/** What the built-ins of a reader's program remember. Checkpoints copy it. */
export interface Realm extends World, Listener {
  seed: number;
  epoch: number;
  indent: string;
  counts: Map<string, number>;
  timers: Map<string, number>;
}

/** The clock is the count of stops passed, at about the speed of the engine. */
const STOPS_PER_MILLISECOND = 100_000;

export function newRealm(epoch: number, listener: Listener): Realm {
  return {
    ...listener,
    output: { lines: [], total: 0, open: false },
    generators: 0,
    seed: 0,
    epoch,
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
  current.write?.(text, stream);
  append(current.output, text, current.keepAll);
}
