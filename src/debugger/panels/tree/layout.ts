/**
 * Places a forest with its roots at the top. Each subtree is pushed as close to its left neighbours
 * as their outlines allow, and a parent is centred over its children. If that is wider than the
 * panel, the picture is squeezed and then each row is spread just enough that no nodes overlap:
 * order within rows is kept, so edges never cross.
 */
export interface Size {
  width: number;
  height: number;
}

export interface Placed<T> extends Size {
  node: T;
  parent?: Placed<T>;
  level: number;
  /** The middle of the top edge. */
  x: number;
  y: number;
  /** The bottom of the tallest node in its row. */
  floor: number;
}

export interface Layout<T> extends Size {
  /** Parents before their children, and siblings in order. */
  placed: Placed<T>[];
}

const GAP = 5;
const MARGIN = 5;

/** The left and right edges of a forest on each of its levels. */
type Outline = [left: number, right: number][];

export function layout<T extends { children: T[] }>(
  roots: T[],
  sizeOf: (node: T) => Size,
  room: Size,
): Layout<T> {
  const placed: Placed<T>[] = [];
  const rows: Placed<T>[][] = [];

  /** Gives each node an `x` relative to its parent. */
  function pack(nodes: T[], level: number, parent?: Placed<T>): Outline {
    const outline: Outline = [];
    const items = nodes.map((node) => {
      const item: Placed<T> = { node, parent, level, x: 0, y: 0, floor: 0, ...sizeOf(node) };
      placed.push(item);
      rows[level] ??= [];
      rows[level].push(item);
      const own: Outline = [
        [-item.width / 2, item.width / 2],
        ...pack(node.children, level + 1, item),
      ];
      const clear = own.slice(0, outline.length).map(([left], row) => outline[row][1] + GAP - left);
      item.x = Math.max(0, ...clear);
      own.forEach(([left, right], row) => {
        outline[row] = [outline[row]?.[0] ?? left + item.x, right + item.x];
      });
      return item;
    });
    const middle = (items.at(-1)?.x ?? 0) / 2;
    for (const item of items) item.x -= middle;
    return outline.map(([left, right]) => [left - middle, right - middle]);
  }

  const edges = pack(roots, 0).flat();
  const left = Math.min(0, ...edges);
  const natural = Math.max(1, ...edges) - left;
  const tightest = rows.map((row) => row.reduce((sum, item) => sum + item.width + GAP, -GAP));
  const inner = Math.max(room.width - 2 * MARGIN, ...tightest);
  const scale = Math.min(inner / natural, 1.6);
  for (const item of placed) item.x += item.parent?.x ?? 0;
  for (const item of placed) item.x = (item.x - left) * scale + (inner - natural * scale) / 2;

  const heights = rows.map((row) => Math.max(...row.map((item) => item.height)));
  const spare = room.height - 2 * MARGIN - heights.reduce((sum, height) => sum + height, 0);
  const drop = Math.max(12, Math.min(32, Math.floor(spare / rows.length)));
  let y = MARGIN;
  rows.forEach((row, level) => {
    let edge = 0;
    for (const item of row) {
      item.x = Math.max(item.x, edge + item.width / 2);
      edge = item.x + item.width / 2 + GAP;
    }
    edge = inner;
    for (const item of row.toReversed()) {
      item.x = Math.min(item.x, edge - item.width / 2) + MARGIN;
      edge = item.x - MARGIN - item.width / 2 - GAP;
      item.y = y;
      item.floor = y + heights[level];
    }
    y += heights[level] + drop;
  });
  return { placed, width: inner + 2 * MARGIN, height: Math.max(0, y - drop + MARGIN) };
}
