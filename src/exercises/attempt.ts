/*
 * An attempt is a program with one call added at its end, run on the debugger's own engine. So a
 * failing run is exactly the one that the debugger then opens, and a search that does not end is
 * cut off by a count of steps, the same on every machine. Clocks catch only what steps cannot.
 */
import type { Prepared, SourceFile } from "../languages/language.ts";
import { type Program, prepare } from "../languages/prepare.ts";
import { RUN } from "../playground/run.ts";
import { Client, type Connect } from "../runtime/client.ts";
import type { Finding } from "../runtime/explanation.ts";
import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";

export const MOST_STEPS = 20_000_000;
const MOST_SECONDS = 60;
const STEP_SECONDS = 8;

export interface Runner {
  connectTo(prepared: Prepared): Connect;
  /** For an exercise's checker, which the reader's code must not be able to reach. */
  connectChecker?(prepared: Prepared): Connect;
  signal: AbortSignal;
}

/** A program with a call at its end. */
export interface Case {
  file: SourceFile;
  /** The step at which the call is made. */
  start: Move & { tag: string };
}

export interface Attempt {
  /** The last step, or the one at which the run was cut off. */
  view: View;
  /** Whether the run got as far as the call. */
  began: boolean;
  /** How many calls the call led to. */
  calls: number;
  /** What looks wrong in the run. None if that cannot be worked out. */
  findings(): Promise<Finding[]>;
}

/** A run that the clock had to end. */
export class Overdue extends Error {}

export function withCall({ language, source }: Program, call: string): Case {
  // A tag of the reader's own would move the point from which calls are counted.
  let tag = "check";
  for (let n = 2; source.includes(`@${tag}`); n++) tag = `check${n}`;
  return {
    file: { name: "", language: language.id, source: language.appendCall(source, call, tag) },
    start: { to: "line", tag, nth: 1 },
  };
}

/**
 * Runs a case to its end or to the limit of steps, and keeps its sandbox open while `examine` looks
 * at it. Throws a `Refusal`, an `Overdue`, or on abort.
 */
export async function attempt<T>(
  { file, start }: Case,
  runner: Runner,
  examine: (attempt: Attempt) => T | Promise<T>,
): Promise<T> {
  const client = new Client(runner.connectTo((await prepare(file)).prepared));
  const clock = new AbortController();
  const signal = AbortSignal.any([runner.signal, clock.signal]);
  const endAfter = (seconds: number, why: string): ReturnType<typeof setTimeout> =>
    setTimeout(() => clock.abort(new Overdue(why)), seconds * 1000);
  const peek = (move: Move): Promise<View> =>
    client.ask<"peek">(RUN, { topic: "peek", from: 0, move }, signal);
  const whole = endAfter(MOST_SECONDS, `It was stopped after ${MOST_SECONDS} seconds.`);
  let step: ReturnType<typeof setTimeout> | undefined;
  function onProgress(): void {
    clearTimeout(step);
    step = endAfter(STEP_SECONDS, "One step never ended.");
  }

  async function findings(): Promise<Finding[]> {
    const question = { topic: "explain" as const, lines: file.source.split("\n") };
    const explanation = await client.ask<"explain">(RUN, question, signal).catch(() => undefined);
    runner.signal.throwIfAborted();
    return explanation?.findings ?? [];
  }

  try {
    // The time that a language takes to start is not the program's.
    await peek({ to: "step", step: 0 });
    onProgress();
    const move: Move = { to: "step", step: MOST_STEPS };
    const question = { topic: "travel" as const, from: 0, move, breakpoints: [] };
    const { view } = await client.ask<"travel">(RUN, question, signal, onProgress);
    clearTimeout(step);
    const mayHaveBegun = view.outcome || view.stack.at(-1)?.stop.tag === start.tag;
    const before = mayHaveBegun || view.depth > view.stack.length ? await peek(start) : view;
    const began = before.step < view.step;
    const calls = began ? view.counters.calls - before.counters.calls : 0;
    return await examine({ view, began, calls, findings });
  } finally {
    clearTimeout(whole);
    clearTimeout(step);
    client.close();
  }
}
