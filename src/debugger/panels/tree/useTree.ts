import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../../session.ts";
import { type BuiltTree, buildTree } from "./buildTree.ts";
import { CallCache } from "./CallCache.ts";

/** What the reader has chosen to see. */
export interface Folds {
  opened: ReadonlyMap<string, boolean>;
  /** Unless they have said, a small tree is unfolded and a large one folded. */
  all?: "folded" | "unfolded";
  /** Whether calls outside the search are nodes too. */
  allCalls?: boolean;
}

export interface Built extends BuiltTree {
  problem?: string;
  /** The step that it shows, and whether the run has returned by then. */
  step: number;
  isOver: boolean;
}

/** The most nodes that Unfold all will draw. */
export const MOST_NODES = 3000;
/** The most nodes of a tree that counts as small, while it grows and once it is complete. */
const SMALL = { growing: 40, complete: 150 };

/** The tree last grown for this run, and whether it is behind the session. */
export function useTree(session: Session, folds: Folds): [Built | undefined, boolean] {
  const { setup, view, furthest, mode } = session;
  const functions = folds.allCalls ? undefined : setup.tree.functions;
  const known = useMemo(
    () => ({ cache: new CallCache(functions), exceeds: 0 }),
    [setup.run, String(functions)],
  );
  const place = useMemo(() => ({}), [view.step, furthest.step, folds, known, setup.tree]);
  const [latest, setLatest] = useState<{ tree: Built; run: unknown; place: unknown }>();
  const built = latest?.run === setup.run ? latest : undefined;
  const stale = built?.place !== place;
  const wanted = stale && (mode === "paused" || mode === "finished" || mode === "playing");

  async function grow(signal: AbortSignal): Promise<BuiltTree> {
    const build = (unfold: number): Promise<BuiltTree> =>
      buildTree({
        cache: known.cache,
        ask: (question) => session.ask(question, signal),
        here: view,
        opened: folds.opened,
        setup,
        furthest,
        unfold,
      });
    if (folds.all) return build(folds.all === "unfolded" ? MOST_NODES : 0);
    const small = furthest.complete ? SMALL.complete : SMALL.growing;
    if (known.exceeds < small) {
      const tree = await build(small);
      if (tree.whole) return tree;
      known.exceeds = small;
    }
    return build(0);
  }

  // Play would outrun a tree that started again at every step, so there each one is finished first.
  useEffect(() => {
    if (!wanted) return;
    const control = new AbortController();
    const keep = (tree: Omit<Built, "step" | "isOver">): void => {
      if (control.signal.aborted) return;
      setLatest({
        tree: { ...tree, step: view.step, isOver: view.outcome?.kind === "returned" },
        run: setup.run,
        place,
      });
    };
    grow(control.signal).then(keep, ({ message }: Error) =>
      keep({ roots: [], above: 0, whole: true, problem: message }),
    );
    return () => control.abort();
  }, [known, folds, wanted, mode === "playing" ? built : place]);

  return [built?.tree, stale && mode !== "loading" && mode !== "playing"];
}
