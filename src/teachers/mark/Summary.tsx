import type { JSX } from "preact";
import { type Exercise, textIn } from "../../exercises/schema.ts";
import { LANGUAGE_IDS } from "../../languages/ids.ts";
import type { Row } from "./row.ts";

interface Props {
  rows: Row[];
  exercise: Exercise;
  mistake?: string;
  onMistake(mistake: string | undefined): void;
}

/** The class's commonest mistakes, and how many passed each check. */
export function Summary({ rows, exercise, mistake, onMistake }: Props): JSX.Element {
  const marks = rows.flatMap(({ mark }) => mark ?? []);
  const kinds = marks.flatMap((mark) => mark.mistake ?? []);
  const commonest = [...Map.groupBy(kinds, String)].sort((a, b) => b[1].length - a[1].length);
  const language = rows.find(({ code }) => code)?.code?.language ?? LANGUAGE_IDS[0];
  const share = (part: number): object => ({ "--share": `${(100 * part) / (marks.length || 1)}%` });

  return (
    <>
      {commonest.length > 0 && (
        <section class="sidebar-section">
          <h2 class="eyebrow">Commonest mistakes</h2>
          <ul aria-label="Commonest mistakes">
            {commonest.map(([kind, { length }]) => (
              <li key={kind}>
                <button
                  type="button"
                  class="sidebar-item mark-bar"
                  style={{ ...share(length) }}
                  aria-pressed={kind === mistake}
                  onClick={() => onMistake(kind === mistake ? undefined : kind)}
                >
                  <span>{kind}</span> <b>{length}</b>
                </button>
              </li>
            ))}
          </ul>
          <p>Choose one to see only its hand-ins.</p>
        </section>
      )}
      <section class="sidebar-section">
        <h2 class="eyebrow">{marks.length ? "How many pass each check" : "Checks"}</h2>
        <ul aria-label="Checks">
          {exercise.checks.map(({ call, keptBack }, index) => {
            const passes = marks.filter(({ results }) => results[index]?.passed).length;
            return (
              <li key={index} class="sidebar-item mark-bar mark-check" style={{ ...share(passes) }}>
                <span>
                  {index + 1}. <code>{textIn(call, language)}</code>
                </span>
                {keptBack && <small>kept back</small>}
                {marks.length > 0 && <b>{passes}</b>}
              </li>
            );
          })}
        </ul>
      </section>
    </>
  );
}
