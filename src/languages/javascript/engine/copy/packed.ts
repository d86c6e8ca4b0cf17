/** A stack copies into a third of the memory as one list, each frame after its length. */
import type { SavedFrame } from "../compiled.ts";
import type { State } from "../moment.ts";

export type Packed = Omit<State, "stack"> & { stack: unknown[] };

export function pack(state: State): Packed {
  const stack: unknown[] = [];
  for (const frame of state.stack) stack.push(frame.length, ...frame);
  return { ...state, stack };
}

export function unpack(packed: Packed): State {
  const stack: SavedFrame[] = [];
  for (let at = 0; at < packed.stack.length; ) {
    const length = packed.stack[at++] as number;
    stack.push(packed.stack.slice(at, at + length) as SavedFrame);
    at += length;
  }
  return { ...packed, stack };
}
