/*
 * A check is the reader's program with one call added at its end, run on the debugger's own
 * engine. So the failing run is exactly the one that the debugger then opens, and a search that
 * does not end is cut off by a count of steps, the same on every machine. An exercise's checker is
 * one more program, run in a sandbox of its own, where the reader's code cannot reach it.
 */
import type { Prepared, SourceFile } from "../languages/language.ts";
import { type Program, prepare } from "../languages/prepare.ts";
import { RUN } from "../playground/views/setup.tsx";
import { Client, type Connect } from "../runtime/client.ts";
import type { Json } from "../runtime/json.ts";
import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import { AT_CHECK, CHECK_TAG, type CheckResult, judge, MOST_STEPS } from "./judge.ts";
import { type Check, type Exercise, textIn } from "./schema.ts";

const MOST_MS = 20_000;

export interface Runner {
  connectTo(prepared: Prepared): Connect;
  signal: AbortSignal;
}

/** The program that a check runs. */
export function withCheck({ language, source }: Program, { call }: Check): string {
  return language.appendCall(source, textIn(call, language.id), CHECK_TAG);
}

/** Runs a file to its end or to the limit of steps. Gives nothing if one step never ends. */
async function run(
  file: SourceFile,
  { connectTo, signal }: Runner,
): Promise<{ view: View; calls: number } | undefined> {
  const client = new Client(connectTo((await prepare(file)).prepared));
  const late = AbortSignal.timeout(MOST_MS);
  const peek = (move: Move): Promise<View> =>
    client.ask<"peek">(RUN, { topic: "peek", from: 0, move }, AbortSignal.any([signal, late]));
  try {
    const view = await peek({ to: "step", step: MOST_STEPS });
    const began = view.outcome || view.stack.at(-1)?.stop.tag === CHECK_TAG;
    const before = began ? await peek(AT_CHECK) : view;
    return { view, calls: view.counters.calls - before.counters.calls };
  } catch (error) {
    if (late.aborted) return undefined;
    throw error;
  } finally {
    client.close();
  }
}

async function askChecker(
  checker: string,
  result: Json,
  check: Check,
  runner: Runner,
): Promise<string | undefined> {
  const program = await prepare({ name: "checker.js", source: checker });
  const call = `flaw(...JSON.parse(${JSON.stringify(JSON.stringify([result, check]))}))`;
  const source = withCheck(program, { call });
  const { outcome } = (await run({ name: "checker.js", source }, runner))?.view ?? {};
  if (outcome?.kind !== "returned") return "The exercise's checker could not read this result.";
  return outcome.value ? String(outcome.value) : undefined;
}

/** One result for each check, as it comes. Throws if the source is refused, or on abort. */
export async function* runChecks(
  file: SourceFile,
  { checks, checker }: Pick<Exercise, "checks" | "checker">,
  runner: Runner,
): AsyncGenerator<CheckResult> {
  // Alone first, so that a refusal never points into the added lines.
  const program = await prepare(file);
  for (const check of checks) {
    const ran = await run({ ...file, source: withCheck(program, check) }, runner);
    const flaw = async (result: Json): Promise<string | undefined> =>
      checker && askChecker(checker, result, check, runner);
    yield ran
      ? judge(check, { ...ran, language: program.language, flaw })
      : {
          ...{ passed: false, calls: 0, start: AT_CHECK },
          fact: "One step never ended.",
          advice:
            "Look for an endless loop in a comparator, or a regular expression that runs away.",
        };
  }
}
