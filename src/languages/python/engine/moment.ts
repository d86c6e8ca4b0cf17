import type { Frame, Moment, Outcome } from "../../../runtime/moment.ts";
import type { ProgramInfo, Stop } from "../../../runtime/program.ts";
import type { Variables } from "../../../runtime/value.ts";
import { reviver, type Sent } from "./values.ts";

type SentVariables = [name: string, value: Sent][];

/** What `moment` in knightstep/host.py answers. */
interface Report {
  seen: {
    outer: SentVariables;
    returning: Sent[];
    stack: {
      routine: number;
      params: string[];
      line: number;
      call: number | null;
      variables: SentVariables;
    }[];
  };
  outcome?: Outcome;
  result: Sent;
}

export type Seen = Pick<Moment, "stack" | "outer" | "returning" | "outcome">;

/** The stop of the statement that a function is in, when it is on this line. */
function stopAt({ stops, owners }: ProgramInfo, routine: number, line: number): Stop {
  let found: Stop | undefined;
  stops.forEach((stop, index) => {
    const isEarlier = owners?.[index] === routine && stop.line <= line;
    if (isEarlier && stop.line > (found?.line ?? 0)) found = stop;
  });
  return found ?? { line, kind: "statement" };
}

/** `stop` is where the innermost call is paused, unless the run has ended. */
export function readReport(json: string, info: ProgramInfo, stop: number): Seen {
  const { seen, outcome, result }: Report = JSON.parse(json);
  const revive = reviver();
  const variablesOf = (sent: SentVariables): Variables =>
    Object.fromEntries(sent.map(([name, value]) => [name, revive(value)]));

  const outer = variablesOf(seen.outer);
  const [returning] = seen.returning.map((value) => ({ value: revive(value) }));
  const stack = seen.stack.map(({ routine, params, line, call, ...sent }, index): Frame => {
    const variables = variablesOf(sent.variables);
    const waiting = (): Stop => stopAt(info, routine, line);
    return {
      name: info.functions[routine],
      stop: index > 0 ? waiting() : (info.stops[stop] ?? { ...waiting(), line }),
      params: params.filter((param) => Object.hasOwn(variables, param)),
      variables,
      ...(call !== null && { call }),
    };
  });
  if (outcome?.kind === "returned") outcome.value = reviver()(result);
  return { stack, outer, ...(returning && { returning }), ...(outcome && { outcome }) };
}
