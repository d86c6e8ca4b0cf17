/*
 * At a pause Python has no native stack, so the whole run lies in WebAssembly memory, and a copy of
 * that memory is an exact checkpoint. An image is a full copy. A patch holds only the blocks that
 * differ from an image, which for a search are a few hundred.
 */
import type { Emscripten } from "./emscripten.ts";

/** In 32-bit words. */
const BLOCK = 64;

/** The memory below the native stack, and that above it. */
export type Image = [statics: Int32Array, heap: Int32Array];

export interface Patch {
  /** Where each block begins. */
  starts: Int32Array;
  words: Int32Array;
  /** How many bytes were compared. */
  scanned: number;
}

export class Heap {
  readonly #module: Emscripten;
  readonly #stackLow: number;
  readonly #stackHigh: number;

  constructor(module: Emscripten) {
    this.#module = module;
    this.#stackLow = Math.ceil(module._emscripten_stack_get_end() / 4 / BLOCK) * BLOCK;
    this.#stackHigh = Math.floor(module._emscripten_stack_get_base() / 4 / BLOCK) * BLOCK;
  }

  get #top(): number {
    return Math.ceil(this.#module._sbrk(0) / 4 / BLOCK) * BLOCK;
  }

  image(): Image {
    const { HEAP32 } = this.#module;
    return [HEAP32.slice(0, this.#stackLow), HEAP32.slice(this.#stackHigh, this.#top)];
  }

  patch([statics, heap]: Image): Patch {
    const { HEAP32 } = this.#module;
    const top = this.#top;
    const changed: number[] = [];
    findChanges(HEAP32, statics, 0, changed);
    findChanges(HEAP32.subarray(this.#stackHigh), heap, this.#stackHigh, changed);
    for (let at = this.#stackHigh + heap.length; at < top; at += BLOCK) changed.push(at);

    const words = new Int32Array(changed.length * BLOCK);
    changed.forEach((start, block) => {
      for (let i = 0; i < BLOCK; i++) words[block * BLOCK + i] = HEAP32[start + i];
    });
    const scanned = 4 * (statics.length + top - this.#stackHigh);
    return { starts: Int32Array.from(changed), words, scanned };
  }

  /** Memory never shrinks, so whatever was once in it still fits. */
  restore([statics, heap]: Image, patch?: Patch): void {
    const { HEAP32 } = this.#module;
    HEAP32.set(statics);
    HEAP32.set(heap, this.#stackHigh);
    patch?.starts.forEach((start, block) => {
      for (let i = 0; i < BLOCK; i++) HEAP32[start + i] = patch.words[block * BLOCK + i];
    });
  }
}

function findChanges(now: Int32Array, then: Int32Array, offset: number, changed: number[]): void {
  for (let start = 0; start < then.length; start += BLOCK) {
    let difference = 0;
    for (let i = start; i < start + BLOCK; i += 4) {
      difference |=
        (now[i] ^ then[i]) |
        (now[i + 1] ^ then[i + 1]) |
        (now[i + 2] ^ then[i + 2]) |
        (now[i + 3] ^ then[i + 3]);
    }
    if (difference !== 0) changed.push(offset + start);
  }
}
