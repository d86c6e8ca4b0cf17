import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, roughly } from "../../../text/numbers.ts";
import "./growth.css";

const MOST = 25;
const PER_SECOND = 1e7;
const UNITS: [seconds: number, name: string][] = [
  [365.25 * 86_400, "year"],
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
  [1, "second"],
];

export function factorial(n: number): number {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

export function timeToList(answers: number): string {
  const seconds = answers / PER_SECOND;
  const [length, name] = UNITS.find(([unit]) => seconds >= unit) ?? [];
  if (!length) return "under a second";
  const amount = Math.round(seconds / length);
  return amount < 1000 ? plural(amount, [`${name}`, `${name}s`]) : `${roughly(amount, 2)} ${name}s`;
}

/** 2ⁿ beside n!, for an n of the reader's choice. */
export function Growth(): JSX.Element {
  const [n, setN] = useState(4);
  const rows = [
    { name: "Subsets", answers: 2 ** n },
    { name: "Permutations", answers: factorial(n) },
  ];
  return (
    <section class="growth" aria-label="Subsets against permutations">
      <label>
        <span>
          <strong>{n}</strong> items
        </span>
        <input
          type="range"
          min="2"
          max={MOST}
          value={n}
          onInput={({ currentTarget }) => setN(currentTarget.valueAsNumber)}
        />
      </label>
      <div role="status">
        {rows.map(({ name, answers }) => (
          <p>
            <span>
              {name}: <strong>{roughly(answers, answers < 1e9 ? 9 : 2)}</strong>
            </span>
            <span>{timeToList(answers)}</span>
            <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
              <rect width={Math.log(answers) / Math.log(factorial(MOST))} height="1" />
            </svg>
          </p>
        ))}
      </div>
    </section>
  );
}
