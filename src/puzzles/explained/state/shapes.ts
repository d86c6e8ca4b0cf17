/** Lays out linked nodes and small graphs, in units of one node's room. */
import { brief, isContainer, itemsOf, kindOf } from "../../../explain/values.ts";
import { entriesOf, type Value } from "../../../runtime/value.ts";

export interface Shape {
  nodes: { x: number; y: number; label: string; current: boolean }[];
  /** Pairs of indices in `nodes`. */
  edges: [from: number, to: number][];
}

const MOST_NODES = 31;
const MOST_VERTICES = 12;
const GRAPH_NAME = /graph|adj|neigh|edges|links|borders|^g$/i;

function childrenOf(value: Value): (Value | undefined)[] {
  const fields = new Map(entriesOf(value));
  const linked =
    fields.has("left") || fields.has("right")
      ? [fields.get("left"), fields.get("right")]
      : (itemsOf(fields.get("children")) ?? [fields.get("next")]);
  return linked.map((child) => (kindOf(child) === "object" ? child : undefined));
}

/** A linked list or a tree. `current` are the values to light. */
export function linksOf(root: Value, current: Value[]): Shape | undefined {
  const keys = kindOf(root) === "object" ? entriesOf(root).map(([key]) => key) : [];
  if (!keys.some((key) => ["next", "left", "right", "children"].includes(key)) || keys.length < 2)
    return undefined;
  const isChain = keys.includes("next") && !keys.includes("left");
  const shape: Shape = { nodes: [], edges: [] };
  let column = 0;
  function place(value: Value, level: number): number {
    const index =
      shape.nodes.push({
        x: 0,
        y: isChain ? 0 : level,
        label: brief(value, 4),
        current: current.includes(value),
      }) - 1;
    const children = childrenOf(value);
    const below = (child: Value): void => {
      if (child && shape.nodes.length < MOST_NODES)
        shape.edges.push([index, place(child, level + 1)]);
    };
    const half = isChain ? 0 : Math.ceil(children.length / 2);
    children.slice(0, half).forEach(below);
    shape.nodes[index].x = isChain ? 1.3 * level : 0.6 * column++;
    children.slice(half).forEach(below);
    return index;
  }
  place(root, 0);
  return shape;
}

/** An adjacency list or matrix, with its vertices round a ring. */
export function graphOf(name: string, value: Value, current: Value[]): Shape | undefined {
  const entries = entriesOf(value);
  const lists = entries.map(([, item]) => itemsOf(item));
  if (
    entries.length < 3 ||
    entries.length > MOST_VERTICES ||
    !lists.every((list) => !!list && !list.some(isContainer))
  )
    return undefined;
  if (kindOf(value) === "list" && !GRAPH_NAME.test(name)) return undefined;
  const keys = entries.map(([key]) => key);
  const isMatrix = lists.every((list) => list?.length === keys.length);
  const edges = lists.flatMap((list = [], from) =>
    list.flatMap((item, index): Shape["edges"] =>
      isMatrix && !item ? [] : [[from, isMatrix ? index : keys.indexOf(String(item))]],
    ),
  );
  if (
    edges.some(([, to]) => to < 0) ||
    (/edges/i.test(name) && lists.every((list) => list?.length === 2))
  )
    return undefined;
  const radius = Math.max(0.9, keys.length / 6);
  const nodes = keys.map((key, index) => {
    const angle = (2 * Math.PI * index) / keys.length;
    const isCurrent = !isContainer(current[0])
      ? String(current[0]) === key
      : current.some((one) => !isContainer(one) && String(one) === key);
    return {
      x: 1.6 * radius * (1 + Math.sin(angle)),
      y: radius * (1 - Math.cos(angle)),
      label: key.slice(0, 3),
      current: isCurrent,
    };
  });
  return { nodes, edges };
}
