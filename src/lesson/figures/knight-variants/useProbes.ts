import { useEffect, useState } from "preact/hooks";
import { prober } from "../../../puzzles/knight/estimate.ts";

/** The mean of the first `probes` probes. */
export interface Mean {
  probes: number;
  marks: number;
}

export const ENOUGH = 1_000_000;
/** The number of probes grows by this much a frame, which is a steady pace on a log scale. */
const GROWTH = 0.08;
const MOST_A_FRAME = 8000;
const KEPT = 4;

interface Trial {
  side: number;
  means: Mean[];
  /** The runs before this one, on the same board. */
  earlier: Mean[][];
  path: number[];
  running: boolean;
}

export interface Probing extends Trial {
  /** Carries on, or begins another run after a finished one. */
  run(): void;
  stop(): void;
  choose(side: number): void;
}

function fresh(side: number): Trial {
  return { side, means: [], earlier: [], path: [0], running: false };
}

/** Random probes from the corner of a square board, some every frame. */
export function useProbes(firstSide: number): Probing {
  const [trial, setTrial] = useState(fresh(firstSide));
  const { side, means, earlier, running } = trial;

  useEffect(() => {
    if (!running) return;
    const probe = prober({ width: side, height: side, startX: 0, startY: 0 });
    let { probes, marks } = means.at(-1) ?? { probes: 0, marks: 0 };
    let frame = requestAnimationFrame(function tick(): void {
      const batch = Math.min(Math.floor(probes * GROWTH) + 1, MOST_A_FRAME, ENOUGH - probes);
      let path: number[] = [];
      for (let n = 0; n < batch; n++) {
        const next = probe();
        marks += (next.marks - marks) / ++probes;
        path = next.path;
      }
      const mean = { probes, marks };
      const more = probes < ENOUGH;
      setTrial((now) =>
        now.running ? { ...now, path, means: [...now.means, mean], running: more } : now,
      );
      if (more) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [side, running]);

  const finished = means.at(-1)?.probes === ENOUGH;
  return {
    ...trial,
    run: () =>
      setTrial({
        ...trial,
        ...(finished && { means: [], earlier: [...earlier, means].slice(-KEPT) }),
        running: true,
      }),
    stop: () => setTrial((now) => ({ ...now, running: false })),
    choose: (other) => setTrial(fresh(other)),
  };
}
