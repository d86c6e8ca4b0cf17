import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../../session.ts";
import { type BuiltTree, buildTree, type TreeInput } from "./buildTree.ts";
import { CallCache } from "./CallCache.ts";

export type Folds = Pick<TreeInput, "opened" | "unfolded">;

interface Built extends BuiltTree {
  cache: CallCache;
  place: string;
  folds: Folds;
  problem?: string;
}

/** The tree last grown for this run, and whether it is behind the session. */
export function useTree(session: Session, folds: Folds): [Built | undefined, boolean] {
  const { setup, view, furthest, mode } = session;
  const cache = useMemo(() => new CallCache(), [setup.run]);
  const [latest, setLatest] = useState<Built>();
  const built = latest?.cache === cache ? latest : undefined;
  const place = `${view.step} ${furthest.step}`;
  const stale = built?.place !== place || built.folds !== folds;
  const wanted = stale && (mode === "paused" || mode === "finished" || mode === "playing");

  // Play would outrun a tree that started again at every step, so there each one is finished first.
  useEffect(() => {
    if (!wanted) return;
    const control = new AbortController();
    const keep = (grown: BuiltTree & { problem?: string }): void => {
      if (!control.signal.aborted) setLatest({ ...grown, cache, place, folds });
    };
    const here = { step: view.step, depth: view.depth };
    buildTree(cache, (question) => session.ask(question, control.signal), {
      setup,
      here,
      furthest,
      ...folds,
    }).then(keep, (error: Error) => keep({ roots: [], above: 0, problem: error.message }));
    return () => control.abort();
  }, [cache, folds, wanted, mode === "playing" ? built : place]);

  return [built, stale && mode !== "loading" && mode !== "playing"];
}
