import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../../session.ts";
import { type Grown, grow, type Scene } from "./grow.ts";
import { Survey } from "./Survey.ts";

export type Folds = Pick<Scene, "opened" | "unfolded">;

interface Built extends Grown {
  survey: Survey;
  place: string;
  folds: Folds;
  problem?: string;
}

/** The tree last grown for this run, and whether it is behind the session. */
export function useTree(session: Session, folds: Folds): [Built | undefined, boolean] {
  const { setup, view, reach, mode } = session;
  const survey = useMemo(() => new Survey(), [setup.run]);
  const [latest, setLatest] = useState<Built>();
  const built = latest?.survey === survey ? latest : undefined;
  const place = `${view.step} ${reach.step}`;
  const stale = built?.place !== place || built.folds !== folds;
  const wanted = stale && (mode === "paused" || mode === "finished" || mode === "playing");

  // Play would outrun a tree that started again at every step, so there each one is finished first.
  useEffect(() => {
    if (!wanted) return;
    const control = new AbortController();
    const keep = (grown: Grown & { problem?: string }): void => {
      if (!control.signal.aborted) setLatest({ ...grown, survey, place, folds });
    };
    const here = { step: view.step, depth: view.depth };
    grow(survey, (question) => session.ask(question, control.signal), {
      setup,
      here,
      reach,
      ...folds,
    }).then(keep, (error: Error) => keep({ roots: [], above: 0, problem: error.message }));
    return () => control.abort();
  }, [survey, folds, wanted, mode === "playing" ? built : place]);

  return [built, stale && mode !== "loading" && mode !== "playing"];
}
