import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DraftList, StorageAlert } from "../playground/drafts/DraftList.tsx";
import { useDesk } from "../playground/drafts/useDesk.ts";
import { Editor } from "../playground/editor/Editor.tsx";
import { Download } from "../playground/ShareButtons.tsx";
import type { Code } from "../playground/source.ts";
import { useBench } from "../playground/useBench.ts";
import { Checks, wish } from "./Checks.tsx";
import type { Case } from "./cases.ts";
import { Hints } from "./Hints.tsx";
import { isSolved, markSolved } from "./progress.ts";
import { useChecks } from "./useChecks.ts";
import { AT_CHECK, withCheck } from "./withCheck.ts";
import "../playground/bench.css";
import "./exercise.css";

const CASES = import.meta.glob<Case[]>("../../content/exercises/*/checks.ts", {
  eager: true,
  import: "default",
});

interface Props {
  slug: string;
  title: string;
  hints: string[];
  starter: string;
  solution: string;
  next: { title: string; address: string };
  /** The task. */
  children: ComponentChildren;
}

export function Exercise(props: Props): JSX.Element {
  const { slug, title, hints, solution, next } = props;
  const cases = CASES[`../../content/exercises/${slug}/checks.ts`];
  const starter = { name: title, source: props.starter };
  const desk = useDesk(slug);
  const bench = useBench();
  const checker = useChecks(cases);
  const [solved, setSolved] = useState(false);
  const [debugged, setDebugged] = useState(0);
  const { running, problem } = bench;
  const { verdicts, busy } = checker;
  const passes = verdicts.filter(({ passed }) => passed).length;
  const stale = verdicts.length > 0 && checker.source !== desk.code?.source;

  function open(code: Code): void {
    desk.open(code);
    bench.reset();
    checker.clear();
  }

  useEffect(() => {
    open(desk.remembered() ?? desk.drafts.list()[0] ?? starter);
    setSolved(isSolved(slug));
  }, []);

  async function check(): Promise<void> {
    if (!desk.code) return;
    desk.save();
    bench.dismiss();
    if (!(await checker.check(desk.code.source))) return;
    setSolved(true);
    if (!markSolved(slug)) throw new Error("This browser would not store that you solved it.");
  }

  async function debug(index: number): Promise<void> {
    if (!desk.code) return;
    desk.save();
    if (busy) checker.clear();
    const { source } = desk.code;
    (await import("../playground/program.ts")).prepare(source);
    const start = (!stale && verdicts[index]?.start) || AT_CHECK;
    setDebugged(index);
    await bench.debug({ name: title, source: withCheck(source, cases[index]) }, { start });
  }

  function status(): ComponentChildren {
    if (busy) return "Checking…";
    if (stale) return "The code has changed since it was checked.";
    if (verdicts.length === 0) return solved ? "You have solved this one." : "";
    if (passes < cases.length) return `${passes} of ${cases.length} checks pass.`;
    return (
      <>
        <b>Solved.</b> Next: <a href={next.address}>{next.title}</a>
      </>
    );
  }

  const firstFailure = verdicts.findIndex(({ passed }) => !passed);
  return (
    <div class="bench" data-debugging={!!running}>
      {running && (
        <div class="bench-bar">
          <button type="button" class="tool tool-main bench-switch" onClick={bench.edit}>
            Edit code
          </button>
          <p class="exercise-status">
            <code>{cases[debugged].call}</code> {wish(cases[debugged])}.
          </p>
        </div>
      )}
      <StorageAlert desk={desk} />
      {running}
      <div class="bench-desk exercise" hidden={!!running}>
        <div class="exercise-task">{props.children}</div>
        <div class="bench-work">
          <div class="bench-bar">
            <button
              type="button"
              class="tool tool-main bench-switch"
              onClick={() => (busy ? checker.clear() : check().catch(bench.report))}
            >
              {busy ? "Stop" : "Check"}
            </button>
            <button
              type="button"
              class="tool"
              onClick={() => debug(Math.max(0, firstFailure)).catch(bench.report)}
            >
              Debug
            </button>
            <p class="exercise-status" role="status">
              {status()}
            </p>
            <button type="button" class="tool" onClick={() => open(starter)}>
              Start again
            </button>
            <Download code={desk.code} />
          </div>
          {problem && (
            <p class="alert" role="alert">
              {problem}
            </p>
          )}
          <Editor
            opened={desk.opened}
            spot={bench.spot}
            onChange={(source) => desk.edit({ source })}
            onRun={() => check().catch(bench.report)}
          />
          <Checks {...{ cases, verdicts }} onDebug={(index) => debug(index).catch(bench.report)} />
        </div>
        <div class="bench-side">
          <Hints
            {...{ hints, solved }}
            onSolution={() => open({ name: `${title}: solution`, source: solution })}
          />
          <DraftList desk={desk} onOpen={open} />
        </div>
      </div>
    </div>
  );
}
