import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { plural } from "../../text/numbers.ts";
import type { Pace, Session } from "../session.ts";
import "./menu.css";

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, Infinity];

export function Speed({ session: { pace, send } }: { session: Session }): JSX.Element {
  const group = useId();
  const change = (part: Partial<Pace>): void => send({ type: "pace", pace: { ...pace, ...part } });
  const spoken = Number.isFinite(pace.perSecond)
    ? `${plural(pace.perSecond, [pace.by, `${pace.by}s`])} a second`
    : "Flat out";
  return (
    <div class="speed">
      <p class="sheet-title">Play speed</p>
      <input
        type="range"
        aria-label="Play speed"
        aria-valuetext={spoken}
        max={SPEEDS.length - 1}
        value={SPEEDS.findIndex((speed) => speed >= pace.perSecond)}
        onInput={(event) => change({ perSecond: SPEEDS[event.currentTarget.valueAsNumber] })}
      />
      <p>{spoken}</p>
      <div role="radiogroup" aria-label="Play by">
        {(["move", "step"] as const).map((by) => (
          <label key={by}>
            <input
              type="radio"
              name={group}
              checked={pace.by === by}
              onChange={() => change({ by })}
            />{" "}
            By {by}s
          </label>
        ))}
      </div>
    </div>
  );
}
