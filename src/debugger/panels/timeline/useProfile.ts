/**
 * Keeps a profile of the span in view with at most one question in flight. A rough answer is quick,
 * so it is always awaited, and the next question is chosen from how things stand when it arrives.
 * An exact answer may need a long replay, so it is asked for at rest and dropped when things move.
 */
import { useEffect, useState } from "preact/hooks";
import type { Profile, Run } from "../../../runtime/protocol.ts";
import type { Session } from "../../session.ts";
import type { Span } from "./span.ts";

const COLUMNS = 320;
/** Up to this many steps, an exact answer from an idle solver is as quick as a rough one. */
const CHEAP = 50_000;
const REST_MS = 150;

interface Drawn extends Span {
  run: Run;
  solutions: number;
  exact: boolean;
  profile?: Profile;
}

export function useProfile(session: Session, span: Span, dragging: boolean): Profile | undefined {
  const { mode, furthest, setup } = session;
  const [latest, setLatest] = useState<Drawn>();
  const drawn = latest?.run === setup.run ? latest : undefined;
  const from = Math.floor(span.from);
  const to = Math.ceil(span.to);
  const { solutions } = furthest.counters;

  const drift = drawn ? (Math.abs(drawn.from - from) + Math.abs(drawn.to - to)) / (to - from) : 1;
  const current = drift < 1 / COLUMNS && drawn?.solutions === solutions;
  const cheap = to - from <= CHEAP;
  const moving = dragging || mode === "running" || mode === "playing";
  let need: "quick" | "refine" | undefined;
  if (to === from || mode === "failed" || mode === "loading") need = undefined;
  else if (current) need = drawn.exact || moving ? undefined : "refine";
  else need = cheap || !drawn?.exact || drift > 0.02 || mode === "playing" ? "quick" : "refine";

  useEffect(() => {
    if (!need) return;
    const control = new AbortController();
    const exact = (cheap && !moving) || need === "refine";
    const keep = (profile?: Profile): void => {
      if (control.signal.aborted) return;
      setLatest({ run: setup.run, from, to, solutions, exact, profile });
    };
    const ask = (): void => {
      const question = { topic: "profile", from, to, columns: COLUMNS, rough: !exact } as const;
      // The machine reports faults. Here a refusal only leaves the picture as it was.
      session.ask<"profile">(question, control.signal).then(keep, () => keep(drawn?.profile));
    };
    const timer = need === "refine" ? setTimeout(ask, REST_MS) : undefined;
    if (!timer) ask();
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [setup.run, latest, need, need === "refine" && `${from} ${to}`]);

  return drawn?.profile;
}
