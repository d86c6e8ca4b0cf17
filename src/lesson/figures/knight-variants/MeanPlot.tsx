import type { JSX } from "preact";
import { ENOUGH, type Mean } from "./useProbes.ts";

interface Props {
  means: Mean[];
  earlier: Mean[][];
  truth?: number;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 344, 30, 196];
const DECADES = Math.log10(ENOUGH);

/** The running mean against the number of probes, both on scales of powers of ten. */
export function MeanPlot({ means, earlier, truth }: Props): JSX.Element {
  const values = [...earlier.flat(), ...means].map(({ marks }) => marks).concat(truth ?? []);
  const powers = values.length ? values.map(Math.log10) : [1];
  const high = Math.ceil(Math.max(...powers) + 0.2);
  const low = Math.min(Math.floor(Math.min(...powers)), high - 2);
  const x = (probes: number): number => LEFT + ((RIGHT - LEFT) * Math.log10(probes)) / DECADES;
  const y = (marks: number): number =>
    BOTTOM - ((BOTTOM - TOP) * (Math.log10(marks) - low)) / (high - low);
  const line = (run: Mean[]): string =>
    run.map(({ probes, marks }) => `${x(probes).toFixed(1)},${y(marks).toFixed(1)}`).join(" ");
  const every = Math.ceil((high - low) / 6);
  const rungs = Array.from(
    { length: Math.floor((high - low) / every) + 1 },
    (_, n) => high - n * every,
  );
  const last = means.at(-1);

  return (
    <svg
      class="mean-plot"
      viewBox="0 0 360 234"
      role="img"
      aria-label="The mean of the guesses against the number of probes"
    >
      <text x="0" y="10">
        mean guess, in marks
      </text>
      {rungs.map((power) => (
        <g transform={`translate(0 ${y(10 ** power)})`}>
          <line x1={LEFT} x2={RIGHT} />
          {values.length > 0 && <Power power={power} x={LEFT - 6} y={4} anchor="end" />}
        </g>
      ))}
      {Array.from({ length: DECADES + 1 }, (_, power) => (
        <Power power={power} x={x(10 ** power)} y={BOTTOM + 18} anchor="middle" />
      ))}
      <text x={(LEFT + RIGHT) / 2} y="231" text-anchor="middle">
        probes
      </text>
      {truth && (
        <g class="mean-truth" transform={`translate(0 ${y(truth)})`}>
          <line x1={LEFT} x2={RIGHT} />
          <text x={RIGHT} y="-8" text-anchor="end">
            true size
          </text>
        </g>
      )}
      {earlier.map((run) => (
        <polyline class="mean-earlier" points={line(run)} />
      ))}
      <polyline points={line(means)} />
      {last && <circle cx={x(last.probes)} cy={y(last.marks)} r="3.5" />}
    </svg>
  );
}

interface PowerProps {
  power: number;
  x: number;
  y: number;
  anchor: "middle" | "end";
}

function Power({ power, x, y, anchor }: PowerProps): JSX.Element {
  return (
    <text x={x} y={y} text-anchor={anchor}>
      {power < 3 ? (
        10 ** power
      ) : (
        <>
          10<tspan dy="-5">{power}</tspan>
        </>
      )}
    </text>
  );
}
