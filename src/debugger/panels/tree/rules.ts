import type { ComponentChildren } from "preact";
import type { Branch } from "../../../runtime/branch.ts";
import type { Square } from "../squares.ts";

/** What a puzzle shows of one call in the tree. */
export interface NodeLabel {
  label: string;
  /** A second line, such as `left 6`, a returned score, or α and β. */
  note?: string;
  /** The choice on the edge that leads here, such as `+3`, `skip` or a direction. */
  via?: string;
  /** Calls with equal working state have the same key, and light together. */
  key?: string;
  /**
   * How a finished call ended, shown only from its last step on. Without this, a call is drawn as a
   * solution when it reported one itself.
   */
  look?: "memo" | "rejected" | "solution";
  square?: Square;
}

/** How calls appear in the tree. A new object redraws it, with no need for a new run. */
export interface TreeRules {
  /**
   * The functions whose calls are nodes, by `Frame.name`. What any other call makes hangs from the
   * nearest node above. The reader can still ask for all calls.
   */
  functions?: string[];
  /**
   * `parent` is the call of the nearest node above. Undefined hides a call and all beneath it.
   * Without this, and for a call outside `functions`, a node shows its arguments and result.
   */
  label?(branch: Branch, parent?: Branch): NodeLabel | undefined;
  /** The choices that a finished call never tried, such as those that alpha-beta cut. */
  cut?(parent: Branch, children: Branch[]): NodeLabel[];
  /** A control for the tree's heading, such as "Nodes show picked, left". */
  control?(): ComponentChildren;
}
