import type { JSX } from "preact";
import { countersOf } from "../debugger/countersOf.ts";
import { Words } from "../debugger/panels/Words.tsx";
import type { Session } from "../debugger/session.ts";
import { href } from "../text/href.ts";
import { useAnswer, usePeak } from "./useAnswer.ts";
import type { Both } from "./usePair.ts";
import { conclusion, type Result } from "./wording.ts";

function useResult(session: Session, name: string): Result | undefined {
  const { setup, furthest } = session;
  const peak = usePeak(session);
  const end = useAnswer<"peek">(session, {
    topic: "peek",
    from: furthest.step,
    move: { to: "end" },
  });
  if (peak === undefined || !end) return undefined;
  const value = end.outcome?.kind === "returned" ? end.outcome.value : undefined;
  return { name, setup, totals: countersOf(setup, furthest.counters), peak, value };
}

export function Conclusion({
  sessions,
  names,
}: {
  sessions: Both<Session>;
  names: Both<string>;
}): JSX.Element {
  const left = useResult(sessions[0], names[0]);
  const right = useResult(sessions[1], names[1]);
  const [reason] = sessions.flatMap(({ setup }) => setup.totals.whyNone ?? []);
  if (!left || !right) return <span />;
  return (
    <span>
      <Words sentence={[conclusion([left, right])]} />{" "}
      {reason && <a href={href(reason.path)}>{reason.text}</a>}
    </span>
  );
}
