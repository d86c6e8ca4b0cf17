/**
 * A stack copies into a third of the memory as lists of frames, each frame after its length. There
 * are several lists, so that checkpoints can share those whose frames have not moved.
 */
import type { SavedFrame } from "../compiled.ts";
import type { State } from "../moment.ts";

export type Packed = Omit<State, "stack"> & { stack: unknown[][] };

const FRAMES_A_LIST = 12;

export function pack(state: State): Packed {
  const stack: unknown[][] = [];
  state.stack.forEach((frame, depth) => {
    if (depth % FRAMES_A_LIST === 0) stack.push([]);
    stack[stack.length - 1].push(frame.length, ...frame);
  });
  return { ...state, stack };
}

export function unpack(packed: Packed): State {
  const stack: SavedFrame[] = [];
  for (const list of packed.stack) {
    for (let at = 0; at < list.length; ) {
      const length = list[at++] as number;
      stack.push(list.slice(at, at + length) as SavedFrame);
      at += length;
    }
  }
  return { ...packed, stack };
}
