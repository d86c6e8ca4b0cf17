import type { ComponentChildren, JSX } from "preact";
import type { Meaning } from "../../../debugger/puzzle.ts";
import type { Drawing, Placed } from "./layOut.ts";
import "./trees.css";

interface Props<T> {
  drawing: Drawing<T>;
  /** What the drawing shows, for a reader who cannot see it. */
  label: string;
  /** The colour of a node and of the edge to it. */
  state(node: Placed<T>, index: number): Meaning | "plain" | "hidden";
  /** A node, drawn round (0, 0). */
  draw(node: Placed<T>, index: number): ComponentChildren;
  /** How much larger than its own units it may be shown. */
  zoom?: number;
}

export function TreeDrawing<T extends { edge?: string }>(props: Props<T>): JSX.Element {
  const { drawing, label, state, draw, zoom = 1.4 } = props;
  const { nodes, width, height } = drawing;
  return (
    <svg
      class="sketch"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${width} ${height}`}
      width={Math.round(width * zoom)}
    >
      {nodes.map((node, index) => {
        if (node.parent === undefined) return null;
        const from = nodes[node.parent];
        const along = (axis: "x" | "y"): number => 0.45 * from[axis] + 0.55 * node[axis];
        return (
          <g class={`sketch-edge sketch-${state(node, index)}`}>
            <path d={`M${from.x} ${from.y}L${node.x} ${node.y}`} />
            {node.edge && (
              <text x={along("x")} y={along("y")}>
                {node.edge}
              </text>
            )}
          </g>
        );
      })}
      {nodes.map((node, index) => (
        <g
          class={`sketch-node sketch-${state(node, index)}`}
          transform={`translate(${node.x} ${node.y})`}
        >
          {draw(node, index)}
        </g>
      ))}
    </svg>
  );
}

/** A node that holds a few characters. */
export function Box({ text, width }: { text: string; width: number }): JSX.Element {
  return (
    <>
      <rect x={-width / 2} y="-12" width={width} height="24" rx="6" />
      <text>{text}</text>
    </>
  );
}
