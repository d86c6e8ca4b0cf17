import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { CheckDebugger } from "../../exercises/CheckDebugger.tsx";
import { FileButton } from "../../exercises/FileButton.tsx";
import { exerciseKey, readExerciseFile } from "../../exercises/sharing.ts";
import { chosenLanguage } from "../../languages/preference.ts";
import type { Code } from "../../playground/code.ts";
import { DraftList, StorageAlert } from "../../playground/drafts/DraftList.tsx";
import { useWorkspace } from "../../playground/drafts/useWorkspace.ts";
import { useDebugging } from "../../playground/useDebugging.ts";
import { type BuiltIn, ExercisePicker } from "../ExercisePicker.tsx";
import { PlanForm } from "./PlanForm.tsx";
import { Publish } from "./Publish.tsx";
import { asDraft, emptyPlan, fromDraft, type Plan, planOf } from "./plan.ts";
import { settle, trialsOf } from "./settle.ts";
import { useAnswers } from "./useAnswers.ts";
import "../../playground/playground.css";
import "../teachers.css";
import "./set.css";

/** What these drafts are stored under. No exercise has such a slug. */
const DRAFTS = "teachers:exercise";

export function SetPage({ builtIn }: { builtIn: BuiltIn }): JSX.Element {
  const workspace = useWorkspace(DRAFTS);
  const debugging = useDebugging();
  const { code, opened } = workspace;
  const { running } = debugging;
  const plan = useMemo(() => (code ? fromDraft(code) : emptyPlan("javascript")), [code]);
  const [answers, trouble] = useAnswers(plan);
  const outcome = settle(plan, answers);
  const problem = debugging.problem ?? trouble;

  function open(draft: Code): void {
    try {
      fromDraft(draft);
      workspace.open(draft);
      debugging.reset();
    } catch (error) {
      if (!workspace.code) workspace.open(asDraft(emptyPlan(chosenLanguage())));
      debugging.report(error);
    }
  }
  const start = (from: Plan): void => open(asDraft(from));

  useEffect(() => {
    const slug = exerciseKey(location.hash)?.toLowerCase() ?? "";
    if (Object.hasOwn(builtIn, slug)) {
      history.replaceState(null, "", location.pathname + location.search);
      start(planOf(builtIn[slug]));
    } else {
      const last = workspace.remembered() ?? workspace.drafts.list()[0];
      open(last ?? asDraft(emptyPlan(chosenLanguage())));
    }
  }, []);

  async function debug(index: number): Promise<void> {
    const trials = trialsOf(plan, plan.checks[index]);
    const failing = trials.find((one) => "problem" in (answers(one) ?? {}));
    const trial = failing ?? trials.find((one) => one.language === chosenLanguage()) ?? trials[0];
    if (!trial) throw new Error(outcome.settled[index].problem);
    const { debugCheck } = await import("../../exercises/inSandbox.ts");
    const { language, source } = trial;
    await debugCheck(debugging, { name: plan.title, language, source }, trial);
  }

  return (
    <div class="playground" data-debugging={!!running}>
      <div class="playground-bar teachers-bar" hidden={!!running}>
        <h1>Set an exercise</h1>
        <ExercisePicker
          label="Start from"
          none="Start from a built-in exercise…"
          value=""
          builtIn={builtIn}
          onPick={(slug) => start(planOf(builtIn[slug]))}
        />
        <FileButton
          label="Open file"
          onFile={(file) => readExerciseFile(file).then(planOf).then(start, debugging.report)}
        />
        <button type="button" class="tool" onClick={() => start(emptyPlan(chosenLanguage()))}>
          New exercise
        </button>
      </div>
      <StorageAlert workspace={workspace} />
      {problem && (
        <p class="alert" role="alert">
          {problem}
        </p>
      )}
      <CheckDebugger running={running} back="Back" onBack={debugging.reset} />
      <div class="playground-editing set" hidden={!!running}>
        {opened && (
          <PlanForm
            key={opened}
            plan={plan}
            settled={outcome.settled}
            onChange={(change) => workspace.edit(asDraft({ ...plan, ...change }))}
            onDebug={(index) => debug(index).catch(debugging.report)}
          />
        )}
        <div class="playground-side">
          <Publish outcome={outcome} />
          <DraftList workspace={workspace} onOpen={open} lines={false} />
        </div>
      </div>
    </div>
  );
}
