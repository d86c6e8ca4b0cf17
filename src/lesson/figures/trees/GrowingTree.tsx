import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Meaning, Sentence, Square } from "../../../debugger/puzzle.ts";
import type { Size } from "../../../puzzles/kit/board/geometry.ts";
import { say, shown } from "../../../puzzles/kit/say.ts";
import { PathBoard } from "../../../puzzles/knight/PathBoard.tsx";
import { plural } from "../../../text/numbers.ts";
import { HandFigure } from "../knight/HandFigure.tsx";
import type { Drawing } from "./layOut.ts";
import { SmallBoard } from "./SmallBoard.tsx";
import { TreeDrawing } from "./TreeDrawing.tsx";

export interface Shoot {
  path: Square[];
  /** How many marks under this one the drawing leaves out. */
  below: number;
  edge?: string;
}

interface Props {
  size: Size;
  drawing: Drawing<Shoot>;
}

/** The top of a search tree, which gains a copy of the board at every mark. */
export function GrowingTree({ size, drawing }: Props): JSX.Element {
  const [now, setNow] = useState(0);
  const { nodes } = drawing;
  const { path, below } = nodes[now];
  const last = nodes.length - 1;

  function state(_: Shoot, index: number): Meaning | "plain" | "hidden" {
    if (index >= now) return index === now ? "trying" : "hidden";
    const { length } = nodes[index].path;
    const left = nodes.slice(index + 1, now + 1).some((later) => later.path.length <= length);
    return left ? "plain" : "marked";
  }

  function sentence(): Sentence {
    const square = path[path.length - 1];
    if (now === 0) return say`The knight starts on ${square}. That board is the root.`;
    const backedUp = nodes[now - 1].path.length >= path.length;
    const made = backedUp
      ? say`The search backs up to move ${path.length - 2} and ${shown("marked", "marks")} ${square}: a new branch.`
      : say`It ${shown("marked", "marks")} ${square}. The copy hangs under the one before.`;
    return below
      ? say`${made} Below it ${plural(below, ["mark is", "marks are"])} not drawn.`
      : made;
  }

  const button = (label: string, to: number, kind = ""): JSX.Element => (
    <button
      type="button"
      class={`button ${kind}`}
      aria-disabled={to === now}
      onClick={() => setNow(to)}
    >
      {label}
    </button>
  );

  const picture = (
    <div class="sketch-pair sketch-beside">
      <PathBoard {...size} path={path} numbered />
      <TreeDrawing
        drawing={drawing}
        label="A tree of small boards. The sentence below says how it grows."
        state={state}
        zoom={1.25}
        draw={(node) => (
          <>
            <SmallBoard {...size} path={node.path} square={12} />
            {node.below > 0 && (
              <text class="sketch-aside" y="34">
                ▲ {node.below}
              </text>
            )}
          </>
        )}
      />
    </div>
  );

  return (
    <div class="sketch-figure">
      <HandFigure name="A tree of boards" board={picture} sentence={sentence()}>
        <div class="hand-figure-row">
          {button("Next mark", Math.min(last, now + 1), "primary")}
          {button("Show all", last)}
          {button("Restart", 0)}
        </div>
      </HandFigure>
    </div>
  );
}
