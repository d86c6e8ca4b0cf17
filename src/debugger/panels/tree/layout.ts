/**
 * Places a forest with its roots at the top, in two stages. The tidy layout packs it as narrow as it
 * will go, and is worked out again only when its shape changes. Then it is stretched towards the
 * proportions of the room that it has, so that a wide tree has tall rows and a deep one short rows.
 */
import { flextree } from "d3-flextree";
import { clamp } from "../timeline/span.ts";
import { type Measures, measure } from "./measure.ts";
import type { Node, Rules } from "./node.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Placed extends Measures {
  node: Node;
  parent?: Placed;
  children: Placed[];
  level: number;
  /** Its place among its siblings, from 1, and how many they are. */
  position: number;
  siblings: number;
  /** The middle of the top edge. */
  x: number;
  y: number;
}

export interface Layout extends Size {
  /** Parents before their children, and siblings in order. */
  placed: Placed[];
  byId: Map<string, Placed>;
  /** The scale that it was laid out for. */
  scale: number;
  shape: string;
  /** Each node's `x` before stretching. */
  packed: number[];
}

const GAP = 6;
const MARGIN = 8;
const DROP = { least: 13, withChoice: 26, most: 64 };
const MOST_SPREAD = 1.5;

function pack(roots: Placed[], placed: Placed[]): number[] {
  const tidy = flextree<Pick<Placed, "slot" | "children">>({
    nodeSize: ({ data }) => [data.slot + GAP, 1],
  });
  const xs = new Map<unknown, number>();
  tidy(tidy.hierarchy({ slot: 0, children: roots })).each(({ data, x }) => xs.set(data, x));
  return placed.map((item) => xs.get(item) as number);
}

/** A tree is fitted to its room, unless that takes a scale below `least`: then it is shown at `read`. */
export interface Scales {
  least: number;
  read: number;
  most: number;
}

/** `last` is the layout before this one. */
export function layout(
  roots: Node[],
  rules: Rules,
  room: Size,
  scales: Scales,
  last?: Layout,
): Layout {
  const placed: Placed[] = [];
  const rows: { height: number; drop: number }[] = [];

  function place(nodes: Node[], level: number, parent?: Placed): Placed[] {
    return nodes.map((node, index) => {
      const { width, height, slot, hang } = measure(node, rules, last?.byId.get(node.id));
      const family = { parent, children: [], level, position: index + 1, siblings: nodes.length };
      const item: Placed = { node, width, height, slot, hang, x: 0, y: 0, ...family };
      placed.push(item);
      rows[level] ??= { height: 0, drop: level ? DROP.least : 0 };
      rows[level].height = Math.max(rows[level].height, height + Math.max(0, hang - 6));
      if (node.via && level) rows[level].drop = DROP.withChoice;
      item.children = place(node.children, level + 1, item);
      return item;
    });
  }

  const tops = place(roots, 0);
  const shape = placed.map(({ level, slot }) => `${level} ${slot}`).join();
  const packed = last?.shape === shape ? last.packed : pack(tops, placed);
  function extent(spread: number): [left: number, width: number] {
    const left = Math.min(0, ...placed.map(({ slot }, at) => packed[at] * spread - slot / 2));
    const right = Math.max(0, ...placed.map(({ slot }, at) => packed[at] * spread + slot / 2));
    return [left - MARGIN, right - left + 2 * MARGIN];
  }

  const [, narrowest] = extent(1);
  const shortest = rows.reduce((sum, { height, drop }) => sum + height + drop, 2 * MARGIN + 6);
  const fit = Math.min(room.width / narrowest, room.height / shortest);
  const scale = fit < scales.least ? scales.read : Math.min(fit, scales.most);
  const spread = clamp(room.width / scale / narrowest, 1, MOST_SPREAD);
  const spare = (room.height / scale - shortest) / Math.max(1, rows.length - 1);
  const extra = Math.floor(clamp(spare || 0, 0, DROP.most - DROP.withChoice));

  let y = MARGIN;
  const ys = rows.map(({ height, drop }, level) => {
    y += height + (level ? drop + extra : 0);
    return y - height;
  });
  const [left, width] = extent(spread);
  placed.forEach((item, at) => {
    item.x = Math.round(packed[at] * spread - left);
    item.y = ys[item.level];
  });
  const byId = new Map(placed.map((item) => [item.node.id, item]));
  return { placed, byId, shape, packed, scale, width: Math.ceil(width), height: y + MARGIN + 6 };
}
