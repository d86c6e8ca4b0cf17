import type { JSX } from "preact";
import type { Sentence } from "../../../debugger/puzzle.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { PathBoard } from "../../../puzzles/knight/PathBoard.tsx";
import { plural, roughly } from "../../../text/numbers.ts";
import { HandFigure } from "../knight/HandFigure.tsx";
import { MeanPlot } from "./MeanPlot.tsx";
import { squaresAlong } from "./probe.ts";
import { Sides } from "./Sides.tsx";
import { ENOUGH, type Mean, useProbes } from "./useProbes.ts";
import "./figures.css";

interface Props {
  name: string;
  sides: number[];
  /** The true marks from the corner, by side, where a search has been run to its end. */
  truths?: Record<number, number>;
}

/** The mean of many probes, plotted as they run. */
export function ManyProbes({ name, sides, truths = {} }: Props): JSX.Element {
  const { side, means, earlier, path, running, run, stop, choose } = useProbes(sides[0]);
  const last = means.at(-1);
  const action = running ? "Stop" : last?.probes === ENOUGH ? "Run again" : "Run probes";
  const sentence = running ? say`Probing…` : verdict(last, truths[side]);
  const board = <PathBoard width={side} height={side} path={squaresAlong(path, side)} />;

  return (
    <div class="many-probes">
      <HandFigure name={name} board={board} sentence={sentence}>
        <div class="hand-figure-row">
          <button type="button" class="button primary" onClick={running ? stop : run}>
            {action}
          </button>
          <Sides sides={sides} side={side} onChoose={choose} />
        </div>
        <MeanPlot means={means} earlier={earlier} truth={truths[side]} />
        <p class="hand-figure-score" data-probes={last?.probes ?? 0} data-mean={last?.marks}>
          <strong>{last ? roughly(last.marks, 3) : "?"}</strong> marks, from{" "}
          {plural(last?.probes ?? 0, ["probe", "probes"])}
        </p>
      </HandFigure>
    </div>
  );
}

function verdict(mean?: Mean, truth?: number): Sentence {
  if (!mean) return say`Each probe is one random path from the corner. None has been made yet.`;
  if (!truth) {
    return say`The estimate is about ${roughly(mean.marks)} marks. Run again to see how far a second run agrees.`;
  }
  const error = (100 * (mean.marks - truth)) / truth;
  return say`The true size is ${truth} marks, so the estimate is ${Math.abs(error).toFixed(1)}% too ${error < 0 ? "low" : "high"}.`;
}
