import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Language } from "../languages/language.ts";
import { DraftList, StorageAlert } from "../playground/drafts/DraftList.tsx";
import { Editor } from "../playground/editor/Editor.tsx";
import { Download } from "../playground/ShareButtons.tsx";
import { AboutChecks } from "./AboutChecks.tsx";
import { CheckDebugger } from "./CheckDebugger.tsx";
import { Checks } from "./Checks.tsx";
import { HandInForm } from "./HandInForm.tsx";
import { Hints } from "./Hints.tsx";
import { type Exercise, textIn } from "./schema.ts";
import { type Keys, type Solving, useSolving } from "./useSolving.ts";
import { wish } from "./wording.ts";
import "../playground/playground.css";
import "./exercise.css";

export interface ExerciseEditorProps {
  keys: Keys;
  exercise: Exercise;
  language: Language;
  next?: { title: string; address: string };
  /** The task. */
  children: ComponentChildren;
}

function status(solving: Solving, { exercise, next }: ExerciseEditorProps): ComponentChildren {
  const { results, busy } = solving.checking;
  const passes = results.filter(({ passed }) => passed).length;
  if (busy) return "Checking…";
  if (solving.stale) return "The code has changed since it was checked.";
  if (results.length === 0) return solving.solved ? "You have solved this one." : "";
  if (passes < exercise.checks.length) return `${passes} of ${exercise.checks.length} checks pass.`;
  if (solving.given) return "Every check passes, but this is the given solution. Now write yours.";
  return (
    <>
      <b>Solved.</b>{" "}
      {next ? (
        <>
          Next: <a href={next.address}>{next.title}</a>
        </>
      ) : (
        "You can hand it in."
      )}
    </>
  );
}

export function ExerciseEditor(props: ExerciseEditorProps): JSX.Element {
  const { keys, exercise, language } = props;
  const { title, checks } = exercise;
  const solving = useSolving(exercise, keys, language);
  const { workspace, debugging, checking, solution, debugged, open, check, debug } = solving;
  const { running, problem } = debugging;
  const { results, busy } = checking;
  const source = workspace.code?.source ?? "";
  const [handingIn, setHandingIn] = useState(false);
  const [handed, setHanded] = useState<{ file: string; source: string }>();
  const handIn = useRef<HTMLButtonElement>(null);
  const firstFailure = results.findIndex(({ passed }) => !passed);

  function closeHandIn(file?: string): void {
    setHandingIn(false);
    setHanded(file ? { file, source } : undefined);
    handIn.current?.focus();
  }

  return (
    <div class="playground" data-debugging={!!running}>
      <StorageAlert workspace={workspace} />
      <CheckDebugger
        running={running}
        back="Edit code"
        onBack={debugging.edit}
        caption={
          <>
            <code>{textIn(checks[debugged].call, language.id)}</code>{" "}
            {wish(checks[debugged], language)}.
          </>
        }
      />
      <div class="playground-editing exercise" hidden={!!running}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long task scrolls */}
        <section class="exercise-task" aria-label="Task" tabIndex={0}>
          {props.children}
        </section>
        <div class="playground-work">
          <div class="playground-bar">
            <button
              type="button"
              class="tool tool-main playground-switch"
              onClick={busy ? checking.clear : check}
            >
              {busy ? "Stop" : "Check"}
            </button>
            <button type="button" class="tool" onClick={() => debug(Math.max(0, firstFailure))}>
              Debug
            </button>
            <p class="exercise-status" role="status">
              {status(solving, props)}
            </p>
            <button type="button" class="tool" onClick={() => open(solving.starter)}>
              Start again
            </button>
            <Download code={workspace.code && { ...workspace.code, language: language.id }} />
            <button type="button" class="tool" ref={handIn} onClick={() => setHandingIn(true)}>
              Hand in
            </button>
          </div>
          {handingIn && (
            <HandInForm
              work={{ exercise: title, language: language.id, source }}
              onSaved={closeHandIn}
              onCancel={closeHandIn}
            />
          )}
          {!handingIn && handed?.source === source && (
            <p class="notice" role="status">
              Saved as {handed.file}. Nothing has been sent: give that file to your teacher.
            </p>
          )}
          {problem && (
            <p class="alert" role="alert">
              {problem}
            </p>
          )}
          <Editor
            language={language}
            opened={workspace.opened}
            spot={debugging.spot}
            onChange={(source) => workspace.edit({ source })}
            onRun={check}
          />
          <Checks {...{ checks, language, results }} onDebug={debug} />
        </div>
        <div class="playground-side">
          <Hints
            hints={exercise.hints.map((hint) => textIn(hint, language.id))}
            solved={solving.solved}
            onSolution={solution && (() => open(solution))}
          />
          <AboutChecks starter={solving.starter.source} comment={language.comment} />
          <DraftList workspace={workspace} onOpen={open} />
        </div>
      </div>
    </div>
  );
}
