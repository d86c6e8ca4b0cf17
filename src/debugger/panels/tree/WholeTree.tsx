import type { JSX } from "preact";
import { Labels } from "./Labels.tsx";
import type { Layout } from "./layout.ts";
import type { Rules } from "./node.ts";
import { colour } from "./paint.ts";
import { boxOf, Edges } from "./Shapes.tsx";

interface Props {
  layout: Layout;
  rules: Rules;
  name: string;
}

/** A still picture of every node, for a saved file. */
export function WholeTree({ layout: { placed, width, height }, rules, name }: Props): JSX.Element {
  return (
    <svg
      role="img"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      font-family="Inter Variable, Inter, Helvetica, Arial, sans-serif"
    >
      <title>{name}</title>
      <rect width={width} height={height} rx={8} fill={colour("panel")} />
      <Edges placed={placed} />
      <g stroke-width={1.5}>
        {placed.map((item) => (
          <rect key={item.node.id} {...boxOf(item)} />
        ))}
      </g>
      <Labels placed={placed} rules={rules} />
    </svg>
  );
}
