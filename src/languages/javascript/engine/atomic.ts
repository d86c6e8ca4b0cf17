import { BUDGET, type Code, DEPTH_LIMIT, type SavedFrame } from "./compiled.ts";
import { collect, drive, machine, NATIVE_DEPTH, registers } from "./machine.ts";

const PLENTY = 2 ** 29;
const MAX_NESTING = 400;

function overflow(): never {
  throw new RangeError("Maximum call stack size exceeded");
}

function finish(): unknown {
  const stack: SavedFrame[] = [];
  let status = collect(stack);
  while (!status || status === "paused") status = drive(stack, PLENTY);
  if (status === "returned") return machine.value;
  machine.throwing = false;
  if (status === "overflow") overflow();
  throw machine.value;
}

/** Runs a function to its end, for a caller that cannot pause. It spends none of the budget. */
export function atomic(code: Code, scope: unknown, self: unknown, ...args: unknown[]): unknown {
  if (machine.nesting >= MAX_NESTING) overflow();
  const { spare, ceiling } = machine;
  const limit = registers[DEPTH_LIMIT];
  machine.nesting++;
  machine.spare = 0;
  registers[DEPTH_LIMIT] = machine.ceiling = NATIVE_DEPTH;
  try {
    const result = code(scope, self, 0, PLENTY, ...args);
    return registers[BUDGET] < 0 ? finish() : result;
  } finally {
    machine.nesting--;
    machine.spare = spare;
    machine.ceiling = ceiling;
    registers[DEPTH_LIMIT] = limit;
  }
}
