import type { JSX } from "preact";
import type { Shape } from "./shapes.ts";

const ROOM = 28;
const RADIUS = 11;

export function Diagram({
  shape: { nodes, edges },
  name,
}: {
  shape: Shape;
  name: string;
}): JSX.Element {
  const width = ROOM * (1 + Math.max(...nodes.map(({ x }) => x)));
  const height = ROOM * (1 + Math.max(...nodes.map(({ y }) => y)));
  const links = edges.map(([from, to]) => `${nodes[from].label} to ${nodes[to].label}`);
  return (
    <svg
      class="state-diagram"
      role="img"
      aria-label={`${name}: ${links.join(", ") || nodes[0].label}`}
      {...{ width, height }}
      viewBox={`${-ROOM / 2} ${-ROOM / 2} ${width} ${height}`}
    >
      {edges.map(([from, to]) => {
        const [a, b] = [nodes[from], nodes[to]];
        const angle = Math.atan2(b.y - a.y, b.x - a.x);
        const isOneWay = !edges.some(([back, there]) => back === to && there === from);
        return (
          <g>
            <line x1={a.x * ROOM} y1={a.y * ROOM} x2={b.x * ROOM} y2={b.y * ROOM} />
            {isOneWay && (
              <path
                d={`M${-RADIUS} 0l-5 -3v6z`}
                transform={`translate(${b.x * ROOM} ${b.y * ROOM}) rotate(${(angle * 180) / Math.PI})`}
              />
            )}
          </g>
        );
      })}
      {nodes.map(({ x, y, label, current }) => (
        <g transform={`translate(${x * ROOM} ${y * ROOM})`} data-current={current}>
          <circle r={RADIUS} />
          <text>{label}</text>
        </g>
      ))}
    </svg>
  );
}
