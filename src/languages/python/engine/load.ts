import { distribution } from "#python-distribution";
import type { Start } from "../../../runtime/execution.ts";
import type { ProgramInfo } from "../../../runtime/program.ts";
import type { Listener } from "../../listener.ts";
import type { PreparedPython } from "../language.ts";
import { PythonRun } from "./execution.ts";
import { type Interpreter, startInterpreter } from "./interpreter.ts";
import { type Loaded, loadInto } from "./program.ts";

let starting: Promise<Interpreter> | undefined;
/** A program is nearly always loaded straight after it is analysed. */
let latest: Loaded | undefined;

export function interpreter(): Promise<Interpreter> {
  starting ??= distribution().then(startInterpreter);
  return starting;
}

async function loaded(source: string): Promise<Loaded> {
  const python = await interpreter();
  if (latest?.source !== source) latest = loadInto(python, source);
  return latest;
}

/** Runs none of the source. Throws a `Refusal`. */
export async function analyse(source: string): Promise<ProgramInfo> {
  return (await loaded(source)).info;
}

/** Input that is asked of the listener is kept, so that a replay reads the same. */
function inputFrom(given: string, { read }: Listener): (from: number) => Uint8Array {
  const pieces: Uint8Array[] = given ? [new TextEncoder().encode(given)] : [];
  return (from) => {
    for (let index = 0, start = 0; ; index++) {
      pieces[index] ??= read?.() ?? new Uint8Array();
      const { length } = pieces[index];
      if (length === 0 || from < start + length) return pieces[index].subarray(from - start);
      start += length;
    }
  };
}

/** Lets a reader's Python run. Only the sandbox and the command line may call this. */
export async function load(prepared: PreparedPython, listener: Listener = {}): Promise<Start> {
  const program = await loaded(prepared.source);
  const setting = { listener, epoch: prepared.epoch, input: inputFrom(prepared.input, listener) };
  return (tags) => new PythonRun(program, setting, tags);
}
