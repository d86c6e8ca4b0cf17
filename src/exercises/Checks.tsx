import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { count } from "../text/numbers.ts";
import type { Case } from "./cases.ts";
import type { Verdict } from "./check.ts";
import { Ticks } from "./Ticks.tsx";
import "./checks.css";

export function wish({ wanted, budget }: Case): string {
  return `should give ${wanted}${budget ? `, within ${count(budget.calls)} calls` : ""}`;
}

interface Props {
  cases: Case[];
  verdicts: Verdict[];
  onDebug(index: number): void;
}

export function Checks({ cases, verdicts, onDebug }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const failure = verdicts.findIndex(({ passed }) => !passed);
  // On a phone the verdicts lie beneath the editor, off the screen.
  useEffect(() => {
    list.current?.children[failure]?.scrollIntoView({ block: "nearest" });
  }, [failure]);

  return (
    <ol ref={list} class="checks" aria-label="Checks">
      {cases.map((check, index) => {
        const verdict: Verdict | undefined = verdicts[index];
        const { advice } = verdict ?? {};
        const isNews = verdicts.findIndex((other) => other.advice === advice) === index;
        return (
          <li key={check.call} data-passed={verdict?.passed}>
            <span class="checks-sign" role="img" aria-label={SIGNS[String(verdict?.passed)][1]}>
              {SIGNS[String(verdict?.passed)][0]}
            </span>
            <div>
              <code>{check.call}</code> {wish(check)}. {verdict && <b>{verdict.fact}</b>}
              {advice && isNews && (
                <p>
                  <Ticks text={advice} />
                </p>
              )}
            </div>
            <button
              type="button"
              class="tool"
              aria-label={`Debug check ${index + 1}`}
              onClick={() => onDebug(index)}
            >
              Debug
            </button>
          </li>
        );
      })}
    </ol>
  );
}

const SIGNS: Record<string, [sign: string, name: string]> = {
  true: ["✓", "Passed"],
  false: ["✕", "Failed"],
  undefined: ["", "Not checked"],
};
