import type { ComponentChildren } from "preact";
import { Pure } from "../../../debugger/panels/Pure.ts";
import { over } from "./geometry.ts";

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

/** Redraws only when a prop changes, which keeps 2,500 squares smooth. */
export class GridCell extends Pure<Props> {
  override render(): ComponentChildren {
    const { x, y, tabStop, label, mark, ring, content } = this.props;
    const text = typeof content === "string" || typeof content === "number" ? `${content}` : "";
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no table elements
      <g
        role="gridcell"
        tabindex={tabStop ? 0 : -1}
        aria-label={`(${x}, ${y}), ${label}`}
        data-square={`${x},${y}`}
        data-mark={mark}
        class={this.props.class}
        transform={over({ x, y })}
      >
        <rect class="board-square" x="-48" y="-48" width="96" height="96" rx="8" />
        {ring && <circle class="board-ring" r={text.length > 2 ? 38 : 29} />}
        {text ? <text class={text.length > 3 ? "board-long" : undefined}>{text}</text> : content}
      </g>
    );
  }
}
