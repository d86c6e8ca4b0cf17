import type { JSX } from "preact";
import type { Session } from "../debugger/session.ts";
import type { Both } from "./Pair.ts";
import { useAnswer, usePeak } from "./useAnswer.ts";
import { type Result, verdict } from "./wording.ts";

function useResult(session: Session, name: string): Result | undefined {
  const { setup, reach } = session;
  const peak = usePeak(session);
  const end = useAnswer<"peek">(session, { topic: "peek", from: reach.step, move: { to: "end" } });
  if (peak === undefined || !end) return undefined;
  const value = end.outcome?.kind === "returned" ? end.outcome.value : undefined;
  return { name, setup, totals: reach.counters, peak, value };
}

export function Verdict({
  sessions,
  names,
}: {
  sessions: Both<Session>;
  names: Both<string>;
}): JSX.Element {
  const left = useResult(sessions[0], names[0]);
  const right = useResult(sessions[1], names[1]);
  return <span>{left && right && verdict([left, right])}</span>;
}
