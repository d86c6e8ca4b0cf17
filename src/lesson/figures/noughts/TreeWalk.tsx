import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { PIECES } from "../../../puzzles/noughts/GameBoard.tsx";
import { turnOf } from "../../../puzzles/noughts/rules.ts";
import { HandFigure } from "../knight/HandFigure.tsx";
import type { Node, Tree } from "./growTree.ts";
import "./tree-walk.css";

const [COLUMN, ROW, GUTTER] = [96, 132, 56];

function flatten(node: Node): Node[] {
  return [node, ...node.children.flatMap(flatten)];
}

function place({ x, y }: Node): [number, number] {
  return [GUTTER + (x + 0.5) * COLUMN, 42 + y * ROW];
}

function stateOf(node: Node, beat: number): string {
  if (beat < node.enters) return "waiting";
  if (!node.result) return "rejected";
  if (beat === node.enters || beat === node.leaves) return "trying";
  return beat < node.leaves ? "marked" : "explored";
}

/** A whole game tree of small boards, with values coming back up it beat by beat. */
export function TreeWalk({ name, tree }: { name: string; tree: Tree }): JSX.Element {
  const [beat, setBeat] = useState(0);
  const nodes = flatten(tree.root);
  const last = tree.sentences.length - 1;
  const depth = Math.max(...nodes.map(({ y }) => y));
  const button = (label: string, to: number, kind = ""): JSX.Element => (
    <button
      type="button"
      class={`button ${kind}`}
      aria-disabled={to === beat}
      onClick={() => setBeat(to)}
    >
      {label}
    </button>
  );

  const drawing = (
    <svg
      role="img"
      aria-label="A tree of positions. The sentence below says what happens in it."
      viewBox={`0 0 ${GUTTER + tree.columns * COLUMN} ${depth * ROW + 112}`}
    >
      {Array.from({ length: depth }, (_, y) => {
        const player = turnOf((nodes.find((node) => node.y === y) as Node).position);
        return (
          <text class="walk-turn" y={place({ ...tree.root, y })[1] - 10}>
            <tspan x="26">{player}:</tspan>
            <tspan x="26" dy="22">
              {player === "X" ? "max" : "min"}
            </tspan>
          </text>
        );
      })}
      {nodes.flatMap((node) =>
        node.children.map((child) => {
          const [[x1, y1], [x2, y2]] = [place(node), place(child)];
          const d = `M${x1} ${y1 + 62}L${x2} ${y2 - 36}`;
          return <path class={`walk-edge walk-${stateOf(child, beat)}`} d={d} />;
        }),
      )}
      {nodes.map((node) => (
        <Position node={node} beat={beat} />
      ))}
    </svg>
  );

  return (
    <div class="walk">
      <HandFigure name={name} board={drawing} sentence={tree.sentences[beat]}>
        <div class="hand-figure-row">
          {button("Step back", Math.max(0, beat - 1))}
          {button("Step", Math.min(last, beat + 1), "primary")}
          {button("Run to end", last)}
          {button("Restart", 0)}
        </div>
      </HandFigure>
    </div>
  );
}

function Position({ node, beat }: { node: Node; beat: number }): JSX.Element {
  const state = stateOf(node, beat);
  const done = beat >= node.leaves;
  return (
    <g class={`walk-node walk-${state}`} transform={`translate(${place(node).join(" ")})`}>
      <rect x="-36" y="-36" width="72" height="72" rx="7" />
      <path class="walk-grid" d="M-11-32v64M11-32v64M-32-11h64M-32 11h64" />
      {squaresOf({ width: 3, height: 3 }).map(({ x, y }, index) => (
        <g
          class={index === node.move ? "piece-marked" : undefined}
          transform={`translate(${(x - 1) * 22} ${(y - 1) * 22}) scale(0.26)`}
        >
          {PIECES[node.position[index]]}
        </g>
      ))}
      {state !== "waiting" && (
        <text y="50" class={done ? "walk-value" : undefined}>
          {done ? (node.result ?? "cut") : (node.window ?? "?")}
        </text>
      )}
    </g>
  );
}
