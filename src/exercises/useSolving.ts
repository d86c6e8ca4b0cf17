import { useEffect, useState } from "preact/hooks";
import { LANGUAGE_IDS } from "../languages/ids.ts";
import type { Language } from "../languages/language.ts";
import type { Code } from "../playground/code.ts";
import { useWorkspace, type Workspace } from "../playground/drafts/useWorkspace.ts";
import { type Debugging, useDebugging } from "../playground/useDebugging.ts";
import type { Move } from "../runtime/move.ts";
import { isSolved, markSolved } from "./progress.ts";
import type { Exercise } from "./schema.ts";
import { type Checking, useChecks } from "./useChecks.ts";

/** What an exercise's drafts and progress are stored under. */
export interface Keys {
  drafts: string;
  solved: string;
}

/** One reader's work on one exercise, in one language. */
export interface Solving {
  workspace: Workspace;
  debugging: Debugging;
  checking: Checking;
  starter: Code;
  solution?: Code;
  solved: boolean;
  /** The code in the editor began as the exercise's solution, so passing does not count. */
  given: boolean;
  /** The code has changed since it was checked. */
  stale: boolean;
  /** The index of the check that the debugger shows. */
  debugged: number;
  open(code: Code): void;
  check(): void;
  debug(index: number, start?: Move): void;
}

export function useSolving(exercise: Exercise, keys: Keys, { id }: Language): Solving {
  const { title, checks, code } = exercise;
  const starter = { name: title, source: code[id]?.starter ?? "" };
  const source = code[id]?.solution;
  const solution = source === undefined ? undefined : { name: `${title}: solution`, source };
  const workspace = useWorkspace(id === LANGUAGE_IDS[0] ? keys.drafts : `${keys.drafts}:${id}`);
  const debugging = useDebugging();
  const checking = useChecks(exercise);
  const [solved, setSolved] = useState(false);
  const [debugged, setDebugged] = useState(0);
  const given = !!solution && !!workspace.code?.name.startsWith(solution.name);
  const stale = checking.results.length > 0 && checking.source !== workspace.code?.source;

  function open(opened: Code): void {
    workspace.open(opened);
    debugging.reset();
    checking.clear();
  }

  useEffect(() => {
    const drafts = workspace.drafts.list();
    // What the tab last had open may be in another language.
    const last = workspace.remembered()?.source;
    const own = [...drafts, starter, solution].find((one) => one && one.source === last);
    open(own ?? drafts[0] ?? starter);
    setSolved(isSolved(keys.solved));
  }, []);

  async function check(): Promise<void> {
    if (!workspace.code) return;
    workspace.save();
    debugging.dismiss();
    const passed = await checking.check({ name: "", language: id, source: workspace.code.source });
    if (!passed || given) return;
    setSolved(true);
    if (!markSolved(keys.solved))
      throw new Error("This browser would not store that you solved it.");
  }

  async function debug(index: number, start?: Move): Promise<void> {
    if (!workspace.code) return;
    workspace.save();
    if (checking.busy) checking.clear();
    const { debugCheck } = await import("./inSandbox.ts");
    const file = { name: title, language: id, source: workspace.code.source };
    setDebugged(index);
    const from = stale ? undefined : (start ?? checking.results[index]?.start);
    await debugCheck(debugging, file, checks[index], from);
  }

  return {
    ...{ workspace, debugging, checking, starter, solution, solved, given, stale, debugged, open },
    check: () => check().catch(debugging.report),
    debug: (index, start) => debug(index, start).catch(debugging.report),
  };
}
