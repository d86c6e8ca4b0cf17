import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Square } from "../../../debugger/puzzle.ts";
import { type Cell, GridRow } from "./Cell.tsx";
import { axisRoom, centre, contains, over, type Size, squaresOf, UNIT } from "./geometry.ts";
import "./board.css";

export interface BoardProps extends Size {
  cell(square: Square): Cell;
  /** All squares one colour, not chequered. */
  plain?: boolean;
  /** Room round the board and its axis numbers, in squares, for things drawn off it. */
  margin?: number;
  /** False leaves the columns and rows unnumbered, for a board whose squares are never named. */
  numbered?: boolean;
  class?: string;
  /** Drawn above the chequering and below the cells, such as a path. See geometry.ts for units. */
  under?: ComponentChildren;
  /** Drawn above the cells. */
  children?: ComponentChildren;
  lit?: Square;
  watched?: Square[];
  onPoint?(square: Square | undefined): void;
  /** A click, Enter or Space on a square. */
  onPick?(square: Square): void;
}

/** On a longer side than this, only every fifth column and row is numbered. */
const MOST_NUMBERED = 20;

/** An SVG grid that fills its container. It is one tab stop, and arrows walk its squares. */
export function Board(props: BoardProps): JSX.Element {
  const { width, height, cell, plain, lit, watched = [], onPoint, onPick } = props;
  const [visited, setVisited] = useState<Square>();
  const tabStop = visited && contains(props, visited) ? visited : { x: 0, y: 0 };
  const ground = useMemo(() => chequer({ width, height }, plain), [width, height, plain]);
  const axis = props.numbered === false ? 0 : axisRoom(props);
  const digits = useMemo(() => axis > 0 && axes(props, axis / 1.2), [width, height, axis]);
  const pad = (props.margin ?? 0) * UNIT + 4;
  const [corner, extra] = [-axis - pad, axis + 2 * pad];

  function onKeyDown(event: TargetedKeyboardEvent<SVGSVGElement>): void {
    const from = squareAt(event);
    if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = walk(from, event.key, width);
    if (to) {
      event.currentTarget.querySelector<SVGElement>(`[data-square="${to.x},${to.y}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") onPick?.(from);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no table elements
    <svg
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the drawing is the grid
      role="grid"
      aria-label="Board"
      class={`board ${onPick ? "board-pickable " : ""}${props.class ?? ""}`}
      viewBox={`${corner} ${corner} ${width * UNIT + extra} ${height * UNIT + extra}`}
      onKeyDown={onKeyDown}
      onClick={(event) => {
        const square = squareAt(event);
        if (square) onPick?.(square);
      }}
      onFocusIn={(event) => {
        setVisited(squareAt(event));
        onPoint?.(squareAt(event));
      }}
      onFocusOut={() => onPoint?.(undefined)}
      onPointerOver={(event) => onPoint?.(squareAt(event))}
      onPointerLeave={() => onPoint?.(undefined)}
    >
      <Decoration>
        {ground}
        {digits}
        {props.under}
      </Decoration>
      {Array.from({ length: height }, (_, y) => (
        <GridRow
          y={y}
          cells={Array.from({ length: width }, (_, x) => cell({ x, y }))}
          tabStop={tabStop.y === y ? tabStop.x : undefined}
        />
      ))}
      <Decoration>
        {watched.map((square) => outline(square, "board-watched"))}
        {lit && contains(props, lit) && outline(lit, "board-lit")}
        <g>{props.children}</g>
      </Decoration>
    </svg>
  );
}

function Decoration({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group is not focusable
    <g class="board-decoration" aria-hidden="true">
      {children}
    </g>
  );
}

function outline(square: Square, kind: string): JSX.Element {
  return (
    <rect class={kind} transform={over(square)} x="-46" y="-46" width="92" height="92" rx="8" />
  );
}

function axes({ width, height }: Size, size: number): JSX.Element {
  const every = Math.max(width, height) > MOST_NUMBERED ? 5 : 1;
  const numbers = (length: number, along: string, across: string): JSX.Element[] =>
    Array.from({ length: Math.ceil(length / every) }, (_, i) => (
      <text {...{ [along]: centre(i * every), [across]: -0.6 * size }}>{i * every}</text>
    ));
  return (
    <g class="board-axes" font-size={size}>
      {numbers(width, "x", "y")}
      {numbers(height, "y", "x")}
    </g>
  );
}

/** One path for each colour. A round-joined stroke gives the squares their corners. */
function chequer(size: Size, plain?: boolean): JSX.Element[] {
  return ["board-light", "board-dark"].map((colour, parity) => (
    <path
      class={colour}
      d={squaresOf(size)
        .filter(({ x, y }) => (plain ? 0 : (x + y) % 2) === parity)
        .map(({ x, y }) => `M${x * UNIT + 10} ${y * UNIT + 10}h80v80h-80z`)
        .join("")}
    />
  ));
}

function squareAt({ target }: Event): Square | undefined {
  const name = (target as Element).closest<SVGElement>("[data-square]")?.dataset.square;
  if (!name) return undefined;
  const [x, y] = name.split(",").map(Number);
  return { x, y };
}

function walk({ x, y }: Square, key: string, width: number): Square | undefined {
  const targets: Record<string, Square> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: width - 1, y },
  };
  return targets[key];
}
