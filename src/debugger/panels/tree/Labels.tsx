import type { JSX } from "preact";
import type { Placed } from "./layout.ts";
import { ALONG, SIGN, shortened, TALLY_LINE, TYPE, tallyOf, textWidth } from "./measure.ts";
import { isFolded, lookOf, type Rules } from "./node.ts";
import { colour, EDGES, edgeOf, NODES } from "./paint.ts";

function diamond(x: number, y: number): JSX.Element {
  return <path d={`M${x} ${y}l4.5 -4.5l4.5 4.5l-4.5 4.5z`} fill={colour("solution")} />;
}

function triangle(x: number, y: number): JSX.Element {
  return <path d={`M${x} ${y + 4}l4.5 -8l4.5 8z`} fill={colour("edge")} />;
}

export function choiceAt({ parent, x, y }: Placed): [x: number, y: number] {
  if (!parent) return [x, y];
  const from = parent.y + parent.height;
  const down = Math.round(Math.min(from + (y - from) * ALONG, y - 10));
  return [Math.round(parent.x + ((x - parent.x) * (down - from)) / (y - from)), down];
}

function choice(item: Placed): JSX.Element | undefined {
  const { node, parent } = item;
  if (!parent || !node.via) return;
  const [across, down] = choiceAt(item);
  const width = textWidth(node.via, TYPE.via) + 4;
  return (
    <>
      <rect
        x={across - width / 2}
        y={down - 7}
        width={width}
        height={14}
        rx={4}
        fill={colour("panel")}
      />
      <text
        x={across}
        y={down + 4}
        font-size={TYPE.via}
        font-weight={600}
        fill={EDGES[edgeOf(node)].ink}
      >
        {shortened(node.via)}
      </text>
    </>
  );
}

function tally({ node, x, y, height }: Placed, rules: Rules): JSX.Element {
  const {
    lines: [size, solutions],
    width,
    height: hang,
  } = tallyOf(node, rules);
  const left = x - width / 2 + 4;
  const middle = y + height + 3 + TALLY_LINE / 2;
  return (
    <g class="tree-fold" data-fold={node.id} font-size={TYPE.tally} text-anchor="start">
      <rect
        x={left - 4}
        y={y + height + 1}
        width={width}
        height={hang - 1}
        rx={5}
        fill={colour("panel")}
      />
      {triangle(left, middle)}
      <text x={left + SIGN} y={middle + 4} fill={colour("quiet")}>
        {size}
      </text>
      {solutions && diamond(left, middle + TALLY_LINE)}
      {solutions && (
        <text
          x={left + SIGN}
          y={middle + TALLY_LINE + 4}
          fill={colour("solution-ink")}
          font-weight={650}
        >
          {solutions}
        </text>
      )}
    </g>
  );
}

function lines({ node, x, y, height }: Placed): JSX.Element {
  const look = lookOf(node);
  const { ink } = NODES[look];
  const shift = look === "solution" ? SIGN / 2 : 0;
  const last = node.note ? textWidth(node.note, TYPE.note) : textWidth(node.label, TYPE.label);
  const middle = y + height / 2;
  return (
    <>
      <text
        x={node.note ? x : x + shift}
        y={middle + (node.note ? -2.5 : 4.5)}
        font-size={TYPE.label}
        font-weight={look === "later" || look === "rejected" || look === "cut" ? 500 : 620}
        text-decoration={look === "cut" ? "line-through" : undefined}
        fill={ink}
      >
        {shortened(node.label)}
      </text>
      {node.note && (
        <text x={x + shift} y={middle + 12} font-size={TYPE.note} fill={ink}>
          {shortened(node.note)}
        </text>
      )}
      {shift > 0 && diamond(x - last / 2 - shift - 1, node.note ? middle + 8 : middle)}
    </>
  );
}

/** All that is written on and about some nodes. */
export function Labels({ placed, rules }: { placed: Placed[]; rules: Rules }): JSX.Element {
  return (
    <g class="tree-labels" text-anchor="middle">
      {placed.map((item) => (
        <g key={item.node.id}>
          {choice(item)}
          {lines(item)}
          {isFolded(item.node) && tally(item, rules)}
        </g>
      ))}
    </g>
  );
}
