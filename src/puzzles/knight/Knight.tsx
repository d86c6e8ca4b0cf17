import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Square } from "../../debugger/puzzle.ts";
import { over, UNIT } from "../kit/board/geometry.ts";
import "./knight.css";

interface Props extends Square {
  move?: number;
  /** Drawn pale, as not yet having landed. */
  hovering?: boolean;
}

/** The piece on a square. It slides when it has made one move. */
export function Knight({ x, y, move, hovering }: Props): JSX.Element {
  const piece = useRef<SVGGElement>(null);
  const last = useRef({ x, y });

  useLayoutEffect(() => {
    const [dx, dy] = [last.current.x - x, last.current.y - y];
    last.current = { x, y };
    if (Math.abs(dx * dy) !== 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    // Offsets that add up let a new move take over from one still under way, with no jump.
    piece.current?.animate(
      { transform: [`translate(${dx * UNIT}px,${dy * UNIT}px)`, "translate(0,0)"] },
      { duration: 200, easing: "ease-out", composite: "add" },
    );
  }, [x, y]);

  return (
    <g transform={over({ x, y })}>
      <g ref={piece} class={hovering ? "knight-hovering" : undefined}>
        <circle class="knight-disc" r="39" />
        <path
          class="knight-figure"
          d="M-11 14C-11 6-3 4-1-4C-4-1-8 0-11 0L-15 4C-17 6-23 2-22-1C-20-6-15-12-12-16Q-10-19-8-19L-8-27L-1-21C14-21 19-6 17 14ZM-13 17H18Q20 17 20 19V23H-15V19Q-15 17-13 17ZM-9-13a2 2 0 1 0 .1 0Z"
        />
        {move !== undefined && (
          <g class="knight-number" transform="translate(-30 30)">
            <circle r={move > 99 ? 24 : 18} />
            <text>{move}</text>
          </g>
        )}
      </g>
    </g>
  );
}
