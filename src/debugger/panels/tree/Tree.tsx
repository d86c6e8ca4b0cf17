import type { FunctionComponent } from "preact";
import { onDemand } from "../../onDemand.tsx";
import type { Session } from "../../session.ts";
import type { Square } from "../squares.ts";
import "./tree.css";

export interface TreeProps {
  session: Session;
  lit?: Square;
  onPoint?(square: Square | undefined): void;
}

/** Fills its box with the search tree. */
export const Tree: FunctionComponent<TreeProps> = onDemand<TreeProps>(
  "The tree",
  async () => (await import("./LiveTree.tsx")).LiveTree,
  (_, failure) => (
    <div class="tree">
      <div class="tree-bar" />
      <div class="tree-box">{failure ?? <p class="tree-empty">Drawing the tree…</p>}</div>
    </div>
  ),
);
