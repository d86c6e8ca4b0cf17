import type { JSX } from "preact";
import { listed } from "../../../puzzles/kit/say.ts";
import type { Drawing } from "./layOut.ts";
import { Box, TreeDrawing } from "./TreeDrawing.tsx";

export interface Choice {
  text: string;
  edge?: string;
  state: "plain" | "solution" | "rejected";
}

/** A finished tree of choices. `box` is the width of a node. */
export function Choices({ drawing, box }: { drawing: Drawing<Choice>; box: number }): JSX.Element {
  const answers = drawing.nodes.filter(({ state }) => state === "solution");
  return (
    <TreeDrawing
      drawing={drawing}
      label={`A tree of choices whose answers are ${listed(answers.map(({ text }) => text))}.`}
      state={({ state }) => state}
      draw={({ text, state }) => (
        <>
          <Box text={text} width={box} />
          {state === "rejected" && (
            <path class="sketch-cut sketch-struck" d={`M${-box / 2} 14L${box / 2} -14`} />
          )}
        </>
      )}
    />
  );
}
