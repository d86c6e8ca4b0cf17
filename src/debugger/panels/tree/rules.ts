import type { Branch } from "../../../runtime/protocol.ts";
import type { Square } from "../squares.ts";

/** What a puzzle shows of one call in the tree. */
export interface NodeLabel {
  label: string;
  /** A letter or two beside the edge that leads here, such as the direction taken. */
  via?: string;
  /** Such as a returned score, or α and β. */
  note?: string;
  square?: Square;
}

/** How calls appear in the tree. */
export interface TreeRules {
  /** Undefined hides a call, such as a rejected one. Without this, the tree shows every call. */
  label?(branch: Branch): NodeLabel | undefined;
  /** The choices that a finished call never tried, such as those that alpha-beta cut. */
  cut?(parent: Branch, children: Branch[]): NodeLabel[];
}
