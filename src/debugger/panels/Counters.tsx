import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Counters as Counts } from "../../runtime/moment.ts";
import { count, roughly } from "../../text/numbers.ts";
import { countersOf } from "../countersOf.ts";
import type { Session } from "../session.ts";
import "./counters.css";

const USUAL = { calls: "Calls", marks: "Marks", deadEnds: "Dead ends", solutions: "Solutions" };

/** Past this many steps a reader starts to wonder how long the rest will take. */
const FAR = 10_000_000;

export function Counters({
  session: { setup, view, furthest },
}: {
  session: Session;
}): JSX.Element {
  const [estimate, setEstimate] = useState<{ run: string; marks: number }>();
  // Each new address makes a new setup, though the run be the same.
  const run = JSON.stringify(setup.run);
  const marks = estimate?.run === run ? estimate.marks : 0;
  const far = furthest.step > FAR && !furthest.complete;
  useEffect(() => {
    if (far) setup.totals.estimate?.().then((total) => setEstimate({ run, marks: total }));
  }, [far, run]);

  const estimated = !furthest.complete && marks > furthest.counters.marks;
  const [now, all] = [view, furthest].map(({ counters }) => countersOf(setup, counters));
  const labels = Object.entries(setup.totals.counters ?? USUAL) as [keyof Counts, string][];
  return (
    <div class="counters">
      {labels.map(([id, label]) => (
        <p key={id} data-counter={id === "deadEnds" ? "dead-ends" : id} data-value={now[id]}>
          <span>{label}</span> <b>{count(now[id])}</b>{" "}
          <small>{furthest.complete && !view.outcome && `of ${count(all[id])}`}</small>
        </p>
      ))}
      <p class="counters-aside" data-estimated={estimated}>
        {estimated && <span>Estimate for the whole search: {roughly(marks)} marks · </span>}
        Step {count(view.step)}
      </p>
    </div>
  );
}
