import type { Value, Variables } from "../runtime/value.ts";
import type { Change } from "./changes.ts";
import type { FirstPass } from "./firstPass.ts";
import type { Source } from "./source.ts";

/** One call of the search, as far as it was watched. */
export interface Node {
  owner: number;
  name: string;
  step: number;
  depth: number;
  parent?: Node;
  children: Node[];
  /** Its own stops in order, with those of the callbacks through which it recurses. */
  passes: Pass[];
  /** The pass of its parent that called it. */
  call?: Pass;
  /** The line of its direct caller. */
  callLine: number;
  params: string[];
  /** Its parameters and outer variables. Absent if it began before the watching did. */
  entry?: Variables;
  /** The parameters that hold something which its caller cannot reach, each from some step on. */
  own: Map<string, number>;
  exit?: { step: number; stop: number; value: Value; scope: Variables };
}

/** One visit to a stop, with all that helper functions did for it. */
export interface Pass {
  node: Node;
  stop: number;
  step: number;
  /** How many calls its node had made by then. */
  callsBefore: number;
  /** The stops that it passed inside helpers. */
  inner: number[];
  changes: Change[];
  printed?: string;
  /** The state on either side, if it was compared. */
  before?: Variables;
  after?: Variables;
}

export type Happening = { enter: Node } | { pass: Pass } | { leave: Node };

export interface Rehearsal extends FirstPass {
  source: Source;
  nodes: Node[];
  passes: Pass[];
  timeline: Happening[];
}

export function rootNode(node: Node): Node {
  let root = node;
  while (root.parent) root = root.parent;
  return root;
}

/** Whether a call was watched from its first step to its last. */
export function isComplete(node: Node): boolean {
  return !!node.entry && !!node.exit;
}

/** Whether others can see this change once the call is over. */
export function isShared({ node, step }: Pass, { place, key }: Change): boolean {
  if (key.length === 0 && node.params.includes(place)) return false;
  return step < (node.own.get(place.split(".")[0]) ?? Infinity);
}
