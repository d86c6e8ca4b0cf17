import { BUDGET, type CompiledFunction, DEPTH_LIMIT, type SavedFrame } from "./compiled.ts";
import { collect, discard, drive, NATIVE_DEPTH, registers, vm } from "./vm.ts";

const PLENTY = 2 ** 29;
const MAX_NESTING = 400;

function overflow(): never {
  throw new RangeError("Maximum call stack size exceeded");
}

function finish(): unknown {
  const stack: SavedFrame[] = [];
  let status = collect(stack);
  while (!status || status === "paused") status = drive(stack, PLENTY);
  if (status === "returned") return vm.value;
  const error = vm.value;
  vm.throwing = false;
  discard(stack, 0);
  if (status === "overflow") overflow();
  throw error;
}

/** Runs a function to its end, for a caller that cannot pause. It spends none of the budget. */
export function atomic(
  code: CompiledFunction,
  scope: unknown,
  self: unknown,
  ...args: unknown[]
): unknown {
  if (vm.nesting >= MAX_NESTING) overflow();
  const { spare, ceiling } = vm;
  const limit = registers[DEPTH_LIMIT];
  vm.nesting++;
  vm.spare = 0;
  registers[DEPTH_LIMIT] = vm.ceiling = NATIVE_DEPTH;
  try {
    const result = code(scope, self, 0, PLENTY, ...args);
    return registers[BUDGET] < 0 ? finish() : result;
  } finally {
    vm.nesting--;
    vm.spare = spare;
    vm.ceiling = ceiling;
    registers[DEPTH_LIMIT] = limit;
  }
}
