import type { ComponentChildren, FunctionComponent } from "preact";
import { onDemand } from "../../onDemand.tsx";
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

/** Fills its box with the search tree. */
export const Tree: FunctionComponent<TreeProps> = onDemand<TreeProps>(
  "The tree",
  async () => (await import("./LiveTree.tsx")).LiveTree,
  ({ head }, failure) => (
    <div class="tree">
      <div class="tree-bar">{head}</div>
      <div class="tree-box">{failure ?? <p class="tree-empty">Drawing the tree…</p>}</div>
    </div>
  ),
);
