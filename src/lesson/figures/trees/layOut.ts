import { hierarchy, tree } from "d3-hierarchy";

export interface Point {
  x: number;
  y: number;
}

export type Placed<T> = T & Point & { parent?: number };

/** A tree's nodes in depth-first order, each naming its parent by its index. */
export interface Drawing<T> {
  nodes: Placed<T>[];
  width: number;
  height: number;
}

/** Gives each node a cell of the given size, and puts its point in the middle of it. */
export function layOut<S extends { children: S[] }>(
  root: S,
  [across, down]: [number, number],
): Drawing<Omit<S, "children">> {
  const layout = tree<S>()
    .nodeSize([across, down])
    .separation(() => 1);
  const top = layout(hierarchy(root));
  const all: (typeof top)[] = [];
  top.eachBefore((node) => all.push(node));
  const left = Math.min(...all.map(({ x }) => x)) - across / 2;
  return {
    nodes: all.map(({ data: { children: _, ...own }, x, y, parent }) => ({
      ...own,
      x: x - left,
      y: y + down / 2,
      parent: parent ? all.indexOf(parent) : undefined,
    })),
    width: Math.max(...all.map(({ x }) => x)) + across / 2 - left,
    height: (top.height + 1) * down,
  };
}
