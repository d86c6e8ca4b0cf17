/** The globals whose results would otherwise differ from one replay to the next. */
import { vm } from "../vm.ts";
import { output } from "./console.ts";
import { elapsed, random, realm, write } from "./realm.ts";

const seededMath = Object.defineProperties({}, Object.getOwnPropertyDescriptors(Math));
Object.assign(seededMath, { random });

function now(): number {
  return Math.floor(realm().epoch + elapsed());
}

function ReplayedDate(...args: unknown[]): unknown {
  if (!new.target) return new Date(now()).toString();
  return Reflect.construct(Date, args.length > 0 ? args : [now()], new.target);
}
Object.assign(ReplayedDate, { prototype: Date.prototype, now, parse: Date.parse, UTC: Date.UTC });

Object.defineProperty(ReplayedDate, "name", { value: "Date" });

const replayedPerformance = { now: elapsed };

const stdout = {
  write(text: unknown): boolean {
    if (typeof text !== "string")
      throw new TypeError('The "chunk" argument must be of type string');
    write(text);
    return true;
  },
};
const replayedProcess = { stdout };

/** Only `require.main` gets past the compiler, for `if (require.main === module)`. */
function entryPoint(): void {}
Object.defineProperty(entryPoint, "main", { get: () => vm.world.outermost?.$module0 });

export {
  entryPoint as require,
  output as console,
  ReplayedDate as Date,
  replayedPerformance as performance,
  replayedProcess as process,
  seededMath as Math,
};
