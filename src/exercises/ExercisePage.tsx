import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LanguageId } from "../languages/ids.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Code } from "../playground/code.ts";
import { DraftList, StorageAlert } from "../playground/drafts/DraftList.tsx";
import { useWorkspace } from "../playground/drafts/useWorkspace.ts";
import { Editor } from "../playground/editor/Editor.tsx";
import { Download } from "../playground/ShareButtons.tsx";
import { useDebugging } from "../playground/useDebugging.ts";
import { Checks } from "./Checks.tsx";
import { Hints } from "./Hints.tsx";
import { AT_CHECK, wish } from "./judge.ts";
import { isSolved, markSolved } from "./progress.ts";
import { type Exercise, textIn } from "./schema.ts";
import { useChecks } from "./useChecks.ts";
import "../playground/playground.css";
import "./exercise.css";

interface Props {
  slug: string;
  exercise: Exercise;
  next: { title: string; address: string };
  /** The task. */
  children: ComponentChildren;
}

export function ExercisePage(props: Props): JSX.Element {
  const { slug, exercise, next } = props;
  const { title, checks } = exercise;
  const [id] = Object.keys(exercise.code) as LanguageId[];
  const language = LANGUAGES[id];
  const { starter: source = "", solution = "" } = exercise.code[id] ?? {};
  const starter = { name: title, source };
  const hints = exercise.hints.map((hint) => textIn(hint, id));
  const workspace = useWorkspace(slug);
  const debugging = useDebugging();
  const checking = useChecks(exercise);
  const [solved, setSolved] = useState(false);
  const [debugged, setDebugged] = useState(0);
  const { running, problem } = debugging;
  const { results, busy } = checking;
  const passes = results.filter(({ passed }) => passed).length;
  const stale = results.length > 0 && checking.source !== workspace.code?.source;

  function open(code: Code): void {
    workspace.open(code);
    debugging.reset();
    checking.clear();
  }

  useEffect(() => {
    open(workspace.remembered() ?? workspace.drafts.list()[0] ?? starter);
    setSolved(isSolved(slug));
  }, []);

  async function check(): Promise<void> {
    if (!workspace.code) return;
    workspace.save();
    debugging.dismiss();
    if (!(await checking.check(workspace.code.source))) return;
    setSolved(true);
    if (!markSolved(slug)) throw new Error("This browser would not store that you solved it.");
  }

  async function debug(index: number): Promise<void> {
    if (!workspace.code) return;
    workspace.save();
    if (busy) checking.clear();
    const [{ prepare }, { withCheck }] = await Promise.all([
      import("../languages/prepare.ts"),
      import("./check.ts"),
    ]);
    const program = await prepare({ ...workspace.code, name: "" });
    const start = (!stale && results[index]?.start) || AT_CHECK;
    setDebugged(index);
    await debugging.debug({ name: title, source: withCheck(program, checks[index]) }, { start });
  }

  function status(): ComponentChildren {
    if (busy) return "Checking…";
    if (stale) return "The code has changed since it was checked.";
    if (results.length === 0) return solved ? "You have solved this one." : "";
    if (passes < checks.length) return `${passes} of ${checks.length} checks pass.`;
    return (
      <>
        <b>Solved.</b> Next: <a href={next.address}>{next.title}</a>
      </>
    );
  }

  const firstFailure = results.findIndex(({ passed }) => !passed);
  return (
    <div class="playground" data-debugging={!!running}>
      {running && (
        <div class="playground-bar">
          <button type="button" class="tool tool-main playground-switch" onClick={debugging.edit}>
            Edit code
          </button>
          <p class="exercise-status">
            <code>{textIn(checks[debugged].call, id)}</code> {wish(checks[debugged], language)}.
          </p>
        </div>
      )}
      <StorageAlert workspace={workspace} />
      {running}
      <div class="playground-editing exercise" hidden={!!running}>
        <div class="exercise-task">{props.children}</div>
        <div class="playground-work">
          <div class="playground-bar">
            <button
              type="button"
              class="tool tool-main playground-switch"
              onClick={() => (busy ? checking.clear() : check().catch(debugging.report))}
            >
              {busy ? "Stop" : "Check"}
            </button>
            <button
              type="button"
              class="tool"
              onClick={() => debug(Math.max(0, firstFailure)).catch(debugging.report)}
            >
              Debug
            </button>
            <p class="exercise-status" role="status">
              {status()}
            </p>
            <button type="button" class="tool" onClick={() => open(starter)}>
              Start again
            </button>
            <Download code={workspace.code} />
          </div>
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
            onRun={() => check().catch(debugging.report)}
          />
          <Checks
            {...{ checks, language, results }}
            onDebug={(index) => debug(index).catch(debugging.report)}
          />
        </div>
        <div class="playground-side">
          <Hints
            {...{ hints, solved }}
            onSolution={() => open({ name: `${title}: solution`, source: solution })}
          />
          <DraftList workspace={workspace} onOpen={open} />
        </div>
      </div>
    </div>
  );
}
