import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import lazy, { ErrorBoundary } from "preact-iso/lazy";
import type { Puzzle } from "../debugger/puzzle.ts";
import { loadPuzzle } from "./catalog.ts";

const loaders = new Map<string, FunctionComponent<{ draw: Props["children"] }>>();

interface Props {
  ids: string[];
  children(puzzles: Puzzle[]): JSX.Element;
}

/** Draws its child once the puzzles have loaded. Until then the first frame from the build stays. */
export function WithPuzzles({ ids, children }: Props): JSX.Element {
  const key = ids.join();
  const Loaded = useMemo(() => {
    const loader =
      loaders.get(key) ??
      lazy(async () => {
        const puzzles = await Promise.all(ids.map(loadPuzzle));
        return ({ draw }: { draw: Props["children"] }) => draw(puzzles);
      });
    loaders.set(key, loader);
    return loader;
  }, [key]);
  return (
    <ErrorBoundary>
      <Loaded draw={children} />
    </ErrorBoundary>
  );
}
