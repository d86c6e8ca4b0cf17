import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Language } from "../languages/language.ts";
import type { Move } from "../runtime/move.ts";
import type { CheckResult } from "./judge.ts";
import { type Check, textIn } from "./schema.ts";
import { Ticks } from "./Ticks.tsx";
import { factOf, isOutdone, wish } from "./wording.ts";
import "./checks.css";

interface Props {
  checks: Check[];
  language: Language;
  results: CheckResult[];
  onDebug(index: number, start?: Move): void;
}

function Advice({ text, folded }: { text: string; folded: boolean }): JSX.Element {
  const words = (
    <p>
      <Ticks text={text} />
    </p>
  );
  if (!folded) return words;
  return (
    <details>
      <summary>If that is not it</summary>
      {words}
    </details>
  );
}

export function Checks({ checks, language, results, onDebug }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const failure = results.findIndex(({ passed }) => !passed);
  // On a phone the results lie beneath the editor, off the screen.
  useEffect(() => {
    list.current?.children[failure]?.scrollIntoView({ block: "nearest" });
  }, [failure]);

  return (
    <ol ref={list} class="checks" aria-label="Checks">
      {checks.map((check, index) => {
        const result: CheckResult | undefined = results[index];
        const { advice, finding } = result ?? {};
        const isNews = results.findIndex((other) => other.advice === advice) === index;
        return (
          <li key={index} data-passed={result?.passed}>
            <span class="checks-sign" role="img" aria-label={SIGNS[String(result?.passed)][1]}>
              {SIGNS[String(result?.passed)][0]}
            </span>
            <div>
              <code>{textIn(check.call, language.id)}</code> {wish(check, language)}.{" "}
              {result && <b>{factOf(results, index)}</b>}
              {finding && (
                <p>
                  <Ticks text={finding.text} />{" "}
                  <button
                    type="button"
                    class="checks-show"
                    onClick={() => onDebug(index, { to: "step", step: finding.step })}
                  >
                    See it on line {finding.line}
                  </button>
                </p>
              )}
              {advice && isNews && <Advice text={advice} folded={isOutdone(result, results)} />}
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
