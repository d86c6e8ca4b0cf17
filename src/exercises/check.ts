/*
 * A check is the reader's program with one call added at its end, run on the debugger's own
 * engine. So the failing run is exactly the one that the debugger then opens, and a search that
 * does not end is cut off by a count of steps, the same on every machine.
 */
import { Client, type Connect } from "../debugger/client.ts";
import { preview } from "../debugger/panels/values.ts";
import { type Program, prepare } from "../playground/program.ts";
import { ending } from "../playground/views/ending.ts";
import { RUN } from "../playground/views/setup.tsx";
import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import { count, plural } from "../text/numbers.ts";
import type { Case } from "./cases.ts";
import { AT_CHECK, withCheck } from "./withCheck.ts";

const MOST_STEPS = 20_000_000;
const MOST_MS = 20_000;

export interface Verdict {
  passed: boolean;
  /** What happened. */
  fact: string;
  /** The likely mistake. */
  advice?: string;
  /** Where the debugger should open. */
  start: Move;
}

function failed(fact: string, advice?: string, start: Move = AT_CHECK): Verdict {
  return { passed: false, fact, advice, start };
}

function judge(check: Case, view: View, calls: number): Verdict {
  const { outcome } = view;
  const { budget } = check;
  const [name] = check.call.split("(");
  if (outcome?.kind === "threw" && outcome.message === `ReferenceError: ${name} is not defined`) {
    return failed(
      `There is no function named ${name}.`,
      `The checks call \`${name}\`, so keep that name, outside any other function.`,
    );
  }
  if (outcome && outcome.kind !== "returned") {
    return failed(ending(view, outcome), undefined, { to: "end" });
  }
  const result = outcome?.value;
  if (outcome && !check.accepts(result)) {
    return failed(
      `It gave ${preview(result, 100)}.`,
      result === undefined ? "The function ended without a `return`." : check.diagnose?.(result),
    );
  }
  if (budget && calls > budget.calls) {
    const made = outcome ? `The answer is right, but it took` : "It was stopped after";
    return failed(`${made} ${count(calls)} calls.`, budget.advice);
  }
  if (!outcome) {
    return failed(
      `It had not finished after ${count(MOST_STEPS)} steps.`,
      "Does every loop end, and does every call get nearer to a base case?",
    );
  }
  return { passed: true, fact: `Right, in ${plural(calls, ["call", "calls"])}.`, start: AT_CHECK };
}

async function attempt(check: Case, connect: Connect, signal: AbortSignal): Promise<Verdict> {
  const client = new Client(connect);
  const late = AbortSignal.timeout(MOST_MS);
  const peek = (move: Move): Promise<View> =>
    client.ask<"peek">(RUN, { topic: "peek", from: 0, move }, AbortSignal.any([signal, late]));
  try {
    const end = await peek({ to: "step", step: MOST_STEPS });
    const before =
      end.outcome || end.stack.at(-1)?.stop.tag === "check" ? await peek(AT_CHECK) : end;
    return judge(check, end, end.counters.calls - before.counters.calls);
  } catch (error) {
    if (!late.aborted) throw error;
    return failed(
      "One step never ended.",
      "Look for an endless loop in a comparator, or a regular expression that runs away.",
    );
  } finally {
    client.close();
  }
}

/** One verdict for each case, as it comes. Throws if the source is refused, or on abort. */
export async function* verdicts(
  source: string,
  cases: Case[],
  connectTo: (program: Program) => Connect,
  signal: AbortSignal,
): AsyncGenerator<Verdict> {
  // Alone first, so that a refusal never points into the added lines.
  prepare(source);
  for (const check of cases) {
    yield await attempt(check, connectTo(prepare(withCheck(source, check))), signal);
  }
}
