import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NotLoaded } from "../../NotLoaded.tsx";
import type { Session } from "../../session.ts";
import type { Square } from "../squares.ts";
import "./tree.css";

export interface TreeProps {
  session: Session;
  lit?: Square;
  onPoint?(square: Square | undefined): void;
  /** A title or tabs, to share the row of the tree's buttons. */
  head?: ComponentChildren;
}

let Loaded: FunctionComponent<TreeProps> | undefined;

/** Fills its box with the search tree, whose code is fetched when the first one is shown. */
export function Tree(props: TreeProps): JSX.Element {
  const [state, setState] = useState<"loaded" | "failed">();
  useEffect(() => {
    import("./LiveTree.tsx").then(
      ({ LiveTree }) => {
        Loaded = LiveTree;
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, []);

  if (Loaded) return <Loaded {...props} />;
  return (
    <div class="tree">
      <div class="tree-bar">{props.head}</div>
      <div class="tree-box">
        {state ? <NotLoaded what="The tree" /> : <p class="tree-empty">Drawing the tree…</p>}
      </div>
    </div>
  );
}
