import { Component, type ComponentChildren } from "preact";
import { Pure } from "../../../debugger/panels/Pure.ts";
import { centre, over } from "./geometry.ts";

/** What a puzzle says of one square. */
export interface Cell {
  /** Spoken after the square's position, such as "move 3" or "wall". */
  label: string;
  /** Becomes `data-mark`. Leave it out while the square is not marked. */
  mark?: number | string;
  /** Set `--square` in this class to fill the square. */
  class?: string;
  /** Draws the ring that means "marked" behind the content. */
  ring?: boolean;
  /** A string or number is centred as text. SVG is drawn round (0, 0), from −50 to 50. */
  content?: ComponentChildren;
}

interface Props extends Cell {
  x: number;
  y: number;
  tabStop: boolean;
}

class GridCell extends Pure<Props> {
  override render(): ComponentChildren {
    const { x, y, tabStop, label, mark, ring, content } = this.props;
    const text = typeof content === "string" || typeof content === "number" ? `${content}` : "";
    // Each transform costs the browser something at every frame, so only a drawing has one.
    const drawing = !text && content;
    const [cx, cy] = drawing ? [0, 0] : [centre(x), centre(y)];
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no table elements
      <g
        role="gridcell"
        tabindex={tabStop ? 0 : -1}
        aria-label={`(${x}, ${y}), ${label}`}
        data-square={`${x},${y}`}
        data-mark={mark}
        class={this.props.class}
        transform={drawing ? over({ x, y }) : undefined}
      >
        <rect class="board-square" x={cx - 48} y={cy - 48} width="96" height="96" rx="8" />
        {ring && <circle class="board-ring" {...{ cx, cy }} r={text.length > 2 ? 38 : 29} />}
        {text ? (
          <text x={cx} y={cy} class={text.length > 3 ? "board-long" : undefined}>
            {text}
          </text>
        ) : (
          content
        )}
      </g>
    );
  }
}

interface RowProps {
  y: number;
  cells: Cell[];
  /** The column of the board's tab stop, if it is in this row. */
  tabStop?: number;
}

function sameCell(a: Cell, b: Cell): boolean {
  const alike = a.label === b.label && a.mark === b.mark && a.class === b.class;
  return alike && a.ring === b.ring && a.content === b.content;
}

/** Redraws only when one of its squares changes, which keeps 2,500 of them smooth. */
export class GridRow extends Component<RowProps> {
  override shouldComponentUpdate({ cells, tabStop }: RowProps): boolean {
    const old = this.props;
    if (tabStop !== old.tabStop || cells.length !== old.cells.length) return true;
    return !cells.every((cell, x) => sameCell(cell, old.cells[x]));
  }

  override render(): ComponentChildren {
    const { y, cells, tabStop } = this.props;
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no table elements
      <g role="row">
        {cells.map((cell, x) => (
          <GridCell {...cell} x={x} y={y} tabStop={x === tabStop} />
        ))}
      </g>
    );
  }
}
