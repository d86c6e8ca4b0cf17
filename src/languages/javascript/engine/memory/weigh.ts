/**
 * Estimates the memory that a run holds by walking all that it can reach, without running any of its
 * code. A host's own figures would differ from one replay to the next. So would the temporaries of
 * a frame, which a pause clears, and only its variables and loops are followed.
 *
 * To visit a small object takes as long as to make it, so a quick weighing takes a sample of each
 * long array. It cannot tell what the rest share, and may give far too much.
 */
import { Closure } from "../closure.ts";
import type { Activation, Program, SavedFrame } from "../compiled.ts";
import { isShared } from "../copy/builtIns.ts";
import { SLOT_BYTES } from "../copy/plan.ts";
import { redefined } from "../copy/redefined.ts";
import { kindOf } from "../kinds.ts";
import { variablesAt } from "../locations.ts";
import type { State } from "../moment.ts";
import { Privates } from "../privates.ts";
import { Slots } from "../slots.ts";

export interface Weight {
  bytes: number;
  /** The work of weighing, in objects visited. */
  work: number;
}

const HEAD_BYTES = 64;
const ENTRY_BYTES = 32;
/** Nothing tells one string that is held many times from many strings, so a long one counts as this. */
const LONGEST_STRING = 256;
/** A longer array may be sparse. */
const ALWAYS_DENSE = 1024;
const ITEMS_A_VISIT = 64;
const SAMPLE = 64;

function isDense(array: unknown[]): boolean {
  const { length } = array;
  return (
    length <= ALWAYS_DENSE ||
    [1, 3, 5, 7].every((eighth) => Math.floor((length * eighth) / 8) in array)
  );
}

function valuesOf(object: object): unknown[] {
  // This is twice as quick as `Object.values` on a hash table.
  if (!redefined.has(object)) return Object.keys(object).map((key) => Reflect.get(object, key));
  return Object.values(Object.getOwnPropertyDescriptors(object)).map(({ value }) => value);
}

/** Stops once it has found more than `limit` bytes. */
export function weigh(
  program: Program,
  { stack, world, step }: State,
  limit: number,
  how: "quick" | "whole",
): Weight {
  /** With how many objects each one stands for. */
  const found = new Map<object, number>();
  let times = 1;
  const slotsAt = new Map<number, number[]>();
  let total = 0;
  /** Of the object that is being visited. */
  let bytes = 0;
  let work = 0;

  function add(value: unknown, share = 1): void {
    if (typeof value === "string") bytes += share * Math.min(value.length, LONGEST_STRING);
    const isObject = typeof value === "function" || (typeof value === "object" && value);
    if (isObject && !found.has(value)) found.set(value, times * share);
  }

  function addAll(values: unknown[], bytesEach: number): void {
    bytes += bytesEach * values.length;
    const gap =
      how === "quick" && values.length > 4 * SAMPLE ? Math.floor(values.length / SAMPLE) : 1;
    // Each weighing takes another sample.
    for (let i = step % gap; i < values.length; i += gap) {
      if (typeof values[i] !== "number") add(values[i], gap);
    }
    work += values.length / gap / ITEMS_A_VISIT;
  }

  function addFrame(frame: SavedFrame): void {
    const site = program.sites[frame[0]];
    const slots = slotsAt.get(frame[0]) ?? [
      ...new Set(variablesAt(program, site).map(({ slot }) => slot)),
      ...(site.cursors ?? []),
    ];
    slotsAt.set(frame[0], slots);
    add(frame[2]);
    for (const slot of slots) add(frame[slot]);
    bytes += HEAD_BYTES + SLOT_BYTES * frame.length;
    work++;
  }

  function addEntry(value: unknown, key: unknown): void {
    add(key);
    if (value !== key) add(value);
    bytes += ENTRY_BYTES;
    work += 1 / 8;
  }

  function visit(object: object): void {
    if (Array.isArray(object) && isDense(object) && !redefined.has(object)) {
      addAll(object, SLOT_BYTES);
      return;
    }
    if (isShared(object)) return;
    const kind = kindOf(object);
    if (kind === "ArrayBuffer") bytes += (object as ArrayBuffer).byteLength;
    if (kind === "Map") Map.prototype.forEach.call(object, addEntry);
    if (kind === "Set") Set.prototype.forEach.call(object, addEntry);
    if (Closure.is(object)) add(Closure.scope(object));
    add(Privates.first(object));
    const slots = Slots.of(object) as Partial<Activation> | undefined;
    if (slots?.frame) addFrame(slots.frame);
    else add(slots);
    const values = ArrayBuffer.isView(object) ? [object.buffer] : valuesOf(object);
    // An object with many keys is a hash table, and holds the keys too.
    const isTable = values.length > ALWAYS_DENSE;
    addAll(values, isTable ? 2 * ENTRY_BYTES : SLOT_BYTES);
    work += 4 + values.length * (isTable ? 8 : 1);
  }

  add(world.outermost);
  stack.forEach(addFrame);
  total = bytes;
  for (const [object, standsFor] of found) {
    times = standsFor;
    bytes = HEAD_BYTES;
    work++;
    visit(object);
    total += bytes * times;
    if (total > limit) break;
  }
  return { bytes: total, work };
}
