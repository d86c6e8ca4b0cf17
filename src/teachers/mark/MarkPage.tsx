import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../debugger/controls/export.ts";
import { CheckDebugger } from "../../exercises/CheckDebugger.tsx";
import { type Exercise, textIn } from "../../exercises/schema.ts";
import { storedName } from "../../exercises/stored.ts";
import { useLinked } from "../../exercises/useLinked.ts";
import { wish } from "../../exercises/wording.ts";
import { languageOf } from "../../languages/languages.ts";
import { useDebugging } from "../../playground/useDebugging.ts";
import { plural } from "../../text/numbers.ts";
import type { BuiltIn } from "../ExercisePicker.tsx";
import { Choice } from "./Choice.tsx";
import { toCsv } from "./csv.ts";
import { Intake } from "./Intake.tsx";
import { useAskBeforeLeaving, useBackCloses } from "./leaving.ts";
import { MarksTable } from "./MarksTable.tsx";
import type { Row } from "./row.ts";
import { Summary } from "./Summary.tsx";
import { type Marking, useMarking } from "./useMarking.ts";
import "../../playground/playground.css";
import "../../playground/drafts/sidebar.css";
import "../teachers.css";
import "./mark.css";

function status({ rows, done, stopped }: Marking, exercise?: Exercise): string {
  const all = plural(rows.length, ["hand-in", "hand-ins"]);
  if (!exercise) return `${all} waiting. Choose the exercise to mark against.`;
  if (done < rows.length) return `${stopped ? "Stopped at" : "Marking:"} ${done} of ${all}.`;
  const right = rows.filter(({ mark }) => mark?.passed === exercise.checks.length).length;
  return `${all} marked. ${right} passed every check.`;
}

export function MarkPage({ builtIn }: { builtIn: BuiltIn }): JSX.Element {
  const linked = useLinked({ builtIn });
  const { exercise } = linked;
  const marking = useMarking(exercise);
  const debugging = useDebugging();
  const [chosen, setChosen] = useState<string>();
  const [caption, setCaption] = useState("");
  /** How many hand-ins had marks when the CSV was last downloaded. */
  const [saved, setSaved] = useState(0);
  const opener = useRef<HTMLElement>(null);
  const { rows, done, stopped } = marking;
  const { running } = debugging;
  const problem = debugging.problem ?? linked.problem ?? marking.problem;
  const mistake = rows.some(({ mark }) => mark?.mistake === chosen) ? chosen : undefined;
  const isStudents = exercise && Object.values(exercise.code).every(({ solution }) => !solution);
  useLayoutEffect(() => (running ? undefined : opener.current?.focus()), [running]);
  if (done < saved) setSaved(0);
  useAskBeforeLeaving(done > saved);
  useBackCloses(!!running, debugging.reset);

  async function open({ name, code, mark }: Row): Promise<void> {
    if (!exercise || !code || !mark) return;
    const index = Math.max(
      0,
      mark.results.findIndex(({ passed }) => !passed),
    );
    const [check, { start, fact }] = [exercise.checks[index], mark.results[index]];
    const language = languageOf(code);
    opener.current = document.activeElement as HTMLElement;
    setCaption(`${textIn(check.call, language.id)} ${wish(check, language)}. ${fact}`);
    const { debugCheck } = await import("../../exercises/inSandbox.ts");
    await debugCheck(debugging, { ...code, name }, check, start);
  }

  function save(marked: Exercise): void {
    const name = storedName(marked.title, "marks").replace(/json$/, "csv");
    download(name, "text/csv", toCsv(rows, marked));
    setSaved(done);
  }

  return (
    <div class="playground" data-debugging={!!running}>
      <div class="playground-bar teachers-bar" hidden={!!running}>
        <h1>Mark hand-ins</h1>
        <Choice {...{ builtIn, linked }} />
      </div>
      {problem && (
        <p class="alert" role="alert">
          {problem}
        </p>
      )}
      <CheckDebugger {...{ running, caption }} back="Marks" onBack={debugging.reset} />
      <div class="playground-editing mark" hidden={!!running}>
        <div class="playground-work">
          {isStudents && (
            <p class="notice">
              This is the students’ copy. To mark with any checks that you kept back, open your own
              file.
            </p>
          )}
          <div class="playground-bar" data-empty={rows.length === 0}>
            <p class="mark-status" role="status">
              {rows.length > 0 && status(marking, exercise)}
            </p>
            {exercise && done < rows.length && (
              <>
                <progress aria-label="Hand-ins marked" max={rows.length} value={done} />
                <button type="button" class="tool" onClick={() => marking.setStopped(!stopped)}>
                  {stopped ? "Carry on" : "Stop"}
                </button>
              </>
            )}
            <Intake small={rows.length > 0} disabled={!linked.ready} onFiles={marking.add} />
            {rows.length > 0 && (
              <>
                <button type="button" class="tool" onClick={marking.clear}>
                  Clear
                </button>
                <button
                  type="button"
                  class="tool tool-main"
                  disabled={!exercise || (done < rows.length && !stopped)}
                  onClick={() => exercise && save(exercise)}
                >
                  Download CSV
                </button>
              </>
            )}
          </div>
          {exercise && rows.length > 0 && (
            <div class="mark-scroller">
              <MarksTable
                {...{ rows, exercise, mistake }}
                onOpen={(row) => open(row).catch(debugging.report)}
              />
            </div>
          )}
        </div>
        <div class="playground-side">
          {exercise ? (
            <Summary {...{ rows, exercise, mistake }} onMistake={setChosen} />
          ) : (
            <section class="sidebar-section">
              <h2 class="eyebrow">Checks</h2>
              <p>Choose one of the course’s exercises above, or open your own file or link.</p>
            </section>
          )}
        </div>
      </div>
    </div>
  );
}
