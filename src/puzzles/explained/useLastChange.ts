/*
 * A view holds only the step before it, so after a jump the last change to a grid is found by
 * peeking backwards. The search ends at a step whose answer is already known, which makes single
 * steps free, or else a fixed distance back.
 */
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../debugger/puzzle.ts";
import type { Moment, View } from "../../runtime/moment.ts";
import { SessionContext } from "./context.ts";
import { changedSquares, gridsOf } from "./grids.ts";
import { type Subject, searchScope } from "./subject.ts";

const FURTHEST_BACK = 240;
const SETTLE_MS = 60;

/** The answer for every step from `from` to `to`. */
interface Known {
  name: string;
  from: number;
  to: number;
  squares: Square[];
}

export function useLastChange(subject: Subject, view: View, name: string | undefined): Square[] {
  const ask = useContext(SessionContext)?.ask;
  const known = useRef<Known>(undefined);
  const [, redraw] = useState<Known>();

  /** Settles the question if this view can. */
  function learn(at: View): boolean {
    if (name === undefined) return true;
    const old = known.current?.name === name ? known.current : undefined;
    const covers = (step: number): boolean => !!old && old.from <= step && step <= old.to;
    const [before, now] = [at.previous, at].map(
      (moment?: Moment) =>
        moment && gridsOf(subject, searchScope(subject, moment)).find((grid) => grid.name === name),
    );
    const squares = before && now ? changedSquares(before, now) : [];
    if (old && squares.length === 0 && (covers(at.step) || (before && covers(at.step - 1)))) {
      old.to = Math.max(old.to, view.step);
      return true;
    }
    const isFirst = at.step === 0 || (at.previous && !before);
    if (squares.length === 0 && !isFirst && view.step - at.step < FURTHEST_BACK) return false;
    known.current = { name, from: at.step, to: view.step, squares };
    return true;
  }

  const settled = learn(view);
  useEffect(() => {
    if (settled || !view.previous || !ask) return;
    const abort = new AbortController();
    const search = async (): Promise<void> => {
      for (let step = view.step - 1; ; step--) {
        const move = { to: "step", step } as const;
        if (learn(await ask<"peek">({ topic: "peek", from: step, move }, abort.signal))) break;
      }
      redraw(known.current && { ...known.current });
    };
    // A fault is the debugger's to show, and an abort means that the reader has moved on.
    const timer = setTimeout(() => search().catch(() => undefined), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [view, name]);

  return settled && name !== undefined ? (known.current?.squares ?? []) : [];
}
