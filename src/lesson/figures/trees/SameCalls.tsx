import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Meaning } from "../../../debugger/puzzle.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { plural } from "../../../text/numbers.ts";
import { HandFigure } from "../knight/HandFigure.tsx";
import type { Drawing } from "./layOut.ts";
import type { Climb } from "./stairsTree.ts";
import { Box, TreeDrawing } from "./TreeDrawing.tsx";

interface Props {
  plain: Drawing<Climb>;
  remembered?: Drawing<Climb>;
}

function times(n: number): string {
  return ["never", "once", "twice"][n] ?? `${n} times`;
}

/** Trees of `ways`, in which the calls with one argument light together. */
export function SameCalls({ plain, remembered }: Props): JSX.Element {
  const top = plain.nodes[0].n;
  const [chosen, setChosen] = useState(top - 2);
  const alike = ({ nodes }: Drawing<Climb>): Climb[] => nodes.filter(({ n }) => n === chosen);

  function tree(drawing: Drawing<Climb>, name: string): JSX.Element {
    const { nodes } = drawing;
    function state(_: Climb, index: number): Meaning | "plain" {
      const { n, parent } = nodes[index];
      if (n === chosen) return "trying";
      return parent !== undefined && state(nodes[parent], parent) !== "plain" ? "marked" : "plain";
    }
    const calls = plural(nodes.length, ["call", "calls"]);
    return (
      <div>
        <p>
          <strong>{name}</strong> {calls}
        </p>
        <TreeDrawing
          drawing={drawing}
          label={`${name} a tree of ${calls}.`}
          state={state}
          zoom={remembered ? 1.05 : 1.3}
          draw={({ n, recalled }) => (
            <>
              <Box text={String(n)} width={25} />
              {recalled && (
                <text class="sketch-aside" x="31">
                  memo
                </text>
              )}
            </>
          )}
        />
      </div>
    );
  }

  const [{ answer }, ...again] = alike(plain);
  const before = times(again.length + 1);
  const after = remembered && alike(remembered);
  const worked = after?.filter(({ recalled }) => !recalled).length ?? 0;
  const sentence = after
    ? say`Without the memo, ways(${chosen}) is worked out ${before}. With it, it is worked out ${times(worked)} and ${after.length > worked ? `looked up ${times(after.length - worked)}` : "never needed again"}.`
    : say`ways(${chosen}) is worked out ${before}, and the answer is ${again.length ? "always " : ""}${answer}.`;

  const picture = (
    <div class={remembered ? "sketch-pair sketch-memo" : "sketch-pair sketch-alone"}>
      {tree(plain, remembered ? "Without a memo:" : `ways(${top}):`)}
      {remembered && tree(remembered, "With a memo:")}
    </div>
  );

  return (
    <div class="sketch-figure">
      <HandFigure
        name={remembered ? "Before and after a memo" : "Repeated calls"}
        board={picture}
        sentence={sentence}
      >
        <div class="hand-figure-row">
          {Array.from({ length: top - 2 }, (_, i) => top - 1 - i).map((n) => (
            <button
              type="button"
              class="button"
              aria-pressed={n === chosen}
              onClick={() => setChosen(n)}
            >
              ways({n})
            </button>
          ))}
        </div>
      </HandFigure>
    </div>
  );
}
