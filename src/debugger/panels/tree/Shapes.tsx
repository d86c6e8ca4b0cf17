import type { JSX, SVGAttributes } from "preact";
import type { Placed } from "./layout.ts";
import { lookOf } from "./node.ts";
import { EDGES, edgeOf, NODES } from "./paint.ts";

/** One path for each kind of edge, however many edges there are. */
export function Edges({ placed }: { placed: Placed[] }): JSX.Element {
  const paths = { later: "", done: "", solution: "", path: "" };
  for (const { node, parent, x, y } of placed) {
    if (parent) paths[edgeOf(node)] += `M${parent.x} ${parent.y + parent.height}L${x} ${y}`;
  }
  return (
    <g class="tree-edges" fill="none" stroke-linecap="round">
      {Object.entries(EDGES).map(([kind, { stroke, width, dashes }]) => (
        <path
          key={kind}
          data-edges={kind}
          d={paths[kind as keyof typeof EDGES]}
          stroke={stroke}
          stroke-width={width}
          stroke-dasharray={dashes}
        />
      ))}
    </g>
  );
}

/** The attributes of a node's rectangle. */
export function boxOf({ node, x, y, width, height }: Placed): SVGAttributes<SVGRectElement> {
  const { fill, stroke, dashes, round } = NODES[lookOf(node)];
  const rx = round ? Math.min(width, height) / 2 : 7;
  return { x: x - width / 2, y, width, height, rx, fill, stroke, "stroke-dasharray": dashes };
}
