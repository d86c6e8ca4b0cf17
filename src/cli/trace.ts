import { readSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setImmediate as breathe } from "node:timers/promises";
import { load } from "../languages/engines.ts";
import type { Prepared } from "../languages/language.ts";
import { prepare } from "../languages/prepare.ts";
import { Refusal } from "../languages/refusal.ts";
import { MAX_DEPTH } from "../runtime/execution.ts";
import { createHistory } from "../runtime/history/history.ts";
import { Player } from "../runtime/history/player.ts";
import { asJson } from "../runtime/json.ts";
import type { Moment, Outcome } from "../runtime/moment.ts";

const SLICE = 1_000_000;
const BUFFERED = 16_000;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export async function readSource(file: string): Promise<string> {
  const source = await readFile(file, "utf8").catch(({ code, message }) => {
    throw new Error(`Cannot read ${file}: ${REASONS[code] ?? message}.`);
  });
  if (source.includes("\0")) throw new Error(`Cannot read ${file}: it is not UTF-8 text.`);
  return source;
}

/** Waits for the next piece of standard input. */
export function read(): Uint8Array {
  const bytes = new Uint8Array(BUFFERED);
  for (;;) {
    try {
      return bytes.slice(0, readSync(0, bytes));
    } catch (error) {
      // A pipe or terminal that another process has made non-blocking has nothing yet.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return new Uint8Array();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

async function printOutput(prepared: Prepared): Promise<Outcome | undefined> {
  let buffer = "";
  const flush = (): void => {
    if (buffer) process.stdout.write(buffer);
    buffer = "";
  };
  const write = (text: string, stream: "stdout" | "stderr"): void => {
    if (stream === "stdout") buffer += text;
    if (stream === "stderr" || buffer.length > BUFFERED) flush();
    if (stream === "stderr") process.stderr.write(text);
  };
  const readAfterPrompt = (): Uint8Array => {
    flush();
    return read();
  };
  const execution = (await load(prepared, { write, read: readAfterPrompt }))();
  while (execution.stop >= 0) {
    execution.run(SLICE);
    flush();
    // Lets a closed pipe be noticed.
    await breathe();
  }
  return execution.moment(0).outcome;
}

function summary({ step, stack, output, outcome }: Moment): object {
  const calls = stack.map(({ name, stop, variables }) => ({
    name,
    line: stop.line,
    variables: Object.fromEntries(Object.entries(variables).map(([key, v]) => [key, asJson(v)])),
  }));
  const line = outcome && "line" in outcome ? outcome.line : (calls[0]?.line ?? null);
  return { step, line, stack: calls, output: output.lines };
}

async function printSteps(prepared: Prepared, steps: number[]): Promise<Outcome | undefined> {
  const player = new Player(createHistory(await load(prepared, { keepAll: true, read })));
  let outcome: Outcome | undefined;
  for (const step of steps) {
    const seeking = player.seek(step);
    while (!seeking.next().done);
    const moment = player.execution.moment(MAX_DEPTH);
    outcome ??= moment.outcome;
    process.stdout.write(`${JSON.stringify(summary(moment))}\n`);
  }
  return outcome;
}

export function fail(file: string, line: number, message: string): void {
  console.error(`${file}:${line}: ${message}`);
  process.exitCode = 1;
}

/** Prints what a program logs or, given `steps`, its state at each of them. */
export async function trace(file: string, steps?: number[]): Promise<void> {
  const source = await readSource(file);
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  try {
    const { prepared } = await prepare({ name: file, source });
    const outcome = await (steps ? printSteps(prepared, steps) : printOutput(prepared));
    if (outcome?.kind === "threw") fail(file, outcome.line, outcome.message);
    if (outcome?.kind === "overflow") {
      const limit = MAX_DEPTH.toLocaleString("en");
      fail(
        file,
        outcome.line,
        outcome.message ?? `RangeError: The call stack grew past ${limit} frames.`,
      );
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fail(file, error.line || 1, error.message);
  }
}
