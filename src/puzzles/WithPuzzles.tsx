import type { FunctionComponent, JSX } from "preact";
import lazy, { ErrorBoundary } from "preact-iso/lazy";
import { NotLoaded } from "../debugger/NotLoaded.tsx";
import type { Puzzle } from "../debugger/puzzle.ts";
import { loadPuzzle } from "./catalog.ts";

interface Props {
  ids: string[];
  children(puzzles: Puzzle[]): JSX.Element;
}

type Loader = FunctionComponent<{ draw: Props["children"] }>;

const loaders = new Map<string, Loader>();

async function load(ids: string[]): Promise<Loader> {
  try {
    const puzzles = await Promise.all(ids.map(loadPuzzle));
    return ({ draw }) => draw(puzzles);
  } catch {
    return () => <NotLoaded what="This program" />;
  }
}

/** Draws its child once the puzzles have loaded. Until then the first frame from the build stays. */
export function WithPuzzles({ ids, children }: Props): JSX.Element {
  const Loaded = loaders.get(ids.join()) ?? lazy(() => load(ids));
  loaders.set(ids.join(), Loaded);
  return (
    <ErrorBoundary>
      <Loaded draw={children} />
    </ErrorBoundary>
  );
}
