import type { ProgramInfo, StopTags } from "../../../runtime/program.ts";
import { strayCharacter } from "../../pasted.ts";
import { Refusal } from "../../refusal.ts";
import type { Image } from "./heap.ts";
import type { Interpreter } from "./interpreter.ts";
import { ENTERS, EXITS, TAGGED } from "./meter.ts";

const SLOWNESS = 8;

/** What `load` in knightstep/host.py answers. */
type Built =
  | { info: ProgramInfo; entries: number[]; exits: number[] }
  | { refusal: string; line: number; column: number };

/** A program that has been rewritten, and has not begun. */
export interface Loaded extends Extract<Built, { info: ProgramInfo }> {
  source: string;
  interpreter: Interpreter;
  image: Image;
  /** The first stop of each line. */
  firstStops: Map<number, number>;
}

/** Rewrites a program in a clean heap, and runs none of it. Throws a `Refusal`. */
export function loadInto(interpreter: Interpreter, source: string): Loaded {
  interpreter.admit();
  interpreter.heap.restore(interpreter.clean);
  const built: Built = JSON.parse(interpreter.ask("load", source));
  if ("refusal" in built) {
    const { line, column, refusal } = built;
    const before = source.split("\n", Math.max(line - 1, 0));
    const position = before.reduce((sum, text) => sum + text.length + 1, column - 1);
    throw strayCharacter(source, position) ?? new Refusal(line, refusal);
  }
  const firstStops = new Map<number, number>();
  built.info.stops.forEach(({ line }, stop) => {
    if (!firstStops.has(line)) firstStops.set(line, stop);
  });
  const info = { ...built.info, slowness: SLOWNESS };
  return { ...built, info, source, interpreter, image: interpreter.heap.image(), firstStops };
}

export function taggedInfo(info: ProgramInfo, tags: StopTags): ProgramInfo {
  const stops = info.stops.map((stop, index) =>
    tags[index] ? { ...stop, tag: tags[index] } : stop,
  );
  return { ...info, stops };
}

/** What the meter is to do at each stop. */
export function flagsOf(program: Loaded, tags: StopTags): Uint8Array<ArrayBuffer> {
  const { info, entries, exits, firstStops } = program;
  const flags = new Uint8Array(info.stops.length);
  for (const stop of entries) flags[stop] |= ENTERS;
  for (const stop of exits) flags[stop] |= EXITS;
  for (const stop of firstStops.values()) {
    const { tag } = info.stops[stop];
    if (tag === "mark" || tag === "unmark" || tag === "solution") flags[stop] |= TAGGED[tag];
  }
  for (const [stop, tag] of Object.entries(tags)) {
    if (flags[Number(stop)] < TAGGED.mark) flags[Number(stop)] |= TAGGED[tag];
  }
  return flags;
}
