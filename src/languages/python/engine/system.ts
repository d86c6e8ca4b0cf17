/*
 * The system calls through which a run could see anything but its own heap: the standard streams,
 * the clocks and entropy. They are answered from a little state that checkpoints copy, so Python's
 * own `print`, `input`, `datetime` and `random` replay exactly.
 */
import type { Listener } from "../../listener.ts";
import { append, type Output } from "../../output.ts";
import type { Emscripten, Imports } from "./emscripten.ts";

const MOST_MEMORY = 2 ** 30;
const REAL_TIME = 0;

export interface World {
  output: Output;
  /** How many bytes of input have been read. */
  read: number;
  entropy: number;
  /** How often a clock has been read. Each reading is a little later than the last. */
  readings: number;
}

export function newWorld(): World {
  return { output: { lines: [], total: 0, open: false }, read: 0, entropy: 0, readings: 0 };
}

export function copyWorld(world: World): World {
  return { ...world, output: { ...world.output, lines: world.output.lines.slice() } };
}

/** What surrounds the execution that is running. */
export interface Surroundings {
  world: World;
  listener: Listener;
  /** The input from this byte on, or as much of it as has come. */
  input(from: number): Uint8Array;
  epoch: number;
  /** Milliseconds since step 0. */
  elapsed(): number;
}

export function nowhere(): Surroundings {
  const input = (): Uint8Array => new Uint8Array();
  return { world: newWorld(), listener: {}, input, epoch: 0, elapsed: () => 0 };
}

export const system = { surroundings: nowhere() };

type Transfer = (descriptor: number, vectors: number, count: number, done: number) => number;

/** The imports to use in place of Emscripten's own. */
export function systemCalls(native: Imports, module: () => Emscripten): Imports {
  const { fd_write, fd_read, fd_close, emscripten_resize_heap } = native as unknown as {
    fd_write: Transfer;
    fd_read: Transfer;
    fd_close(descriptor: number): number;
    emscripten_resize_heap(size: number): boolean;
  };
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  function transfer(
    other: Transfer,
    move: (descriptor: number, bytes: Uint8Array) => number,
  ): Transfer {
    return (descriptor, vectors, count, done) => {
      if (descriptor > 2) return other(descriptor, vectors, count, done);
      const { HEAP32, HEAPU8 } = module();
      let moved = 0;
      for (let at = vectors / 4; at < vectors / 4 + 2 * count; at += 2) {
        const length = HEAP32[at + 1];
        if (length > 0) moved += move(descriptor, HEAPU8.subarray(HEAP32[at], HEAP32[at] + length));
      }
      HEAP32[done / 4] = moved;
      return 0;
    };
  }

  return {
    fd_write: transfer(fd_write, (descriptor, bytes) => {
      const { world, listener } = system.surroundings;
      const text = decoder.decode(bytes);
      listener.write?.(text, descriptor === 2 ? "stderr" : "stdout");
      append(world.output, text, listener.keepAll);
      return bytes.length;
    }),
    fd_read: transfer(fd_read, (_, room) => {
      const { world, input } = system.surroundings;
      const bytes = input(world.read).subarray(0, room.length);
      room.set(bytes);
      world.read += bytes.length;
      return bytes.length;
    }),
    fd_close: (descriptor: number) => (descriptor > 2 ? fd_close(descriptor) : 0),
    clock_time_get(clock: number, _: bigint, address: number): number {
      const { world, epoch, elapsed } = system.surroundings;
      const since = BigInt(Math.round(elapsed() * 1e6) + 1000 * world.readings++);
      const now = (clock === REAL_TIME ? BigInt(epoch) * 1_000_000n : 0n) + since;
      new DataView(module().HEAPU8.buffer).setBigInt64(address, now, true);
      return 0;
    },
    emscripten_date_now: () => system.surroundings.epoch + system.surroundings.elapsed(),
    random_get(address: number, size: number): number {
      const { world } = system.surroundings;
      for (let i = 0; i < size; i++) {
        world.entropy = (Math.imul(world.entropy, 1664525) + 1013904223) | 0;
        module().HEAPU8[address + i] = world.entropy >>> 24;
      }
      return 0;
    },
    emscripten_resize_heap: (size: number) =>
      size >>> 0 <= MOST_MEMORY && emscripten_resize_heap(size),
  };
}
