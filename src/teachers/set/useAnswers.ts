import { useEffect, useState } from "preact/hooks";
import type { Plan } from "./plan.ts";
import { type Answer, type Answers, trialsOf } from "./settle.ts";

/** The pause in typing after which the solution is run. */
const PAUSE_MS = 600;

/** Runs the solutions on each call as the teacher writes, and only what has changed. */
export function useAnswers(plan: Plan): [answers: Answers, trouble?: string] {
  const [known, setKnown] = useState(new Map<string, Answer>());
  const [trouble, setTrouble] = useState<string>();
  const trials = plan.checks.flatMap((planned) => trialsOf(plan, planned));
  const keys = trials.map((trial) => JSON.stringify(trial));

  async function work(signal: AbortSignal): Promise<void> {
    const [{ answerTo }, { sandboxRunner }] = await Promise.all([
      import("./answer.ts"),
      import("../../exercises/inSandbox.ts"),
    ]);
    const answers = new Map([...known].filter(([key]) => keys.includes(key)));
    const runner = sandboxRunner(signal);
    try {
      for (const [index, trial] of trials.entries()) {
        if (answers.has(keys[index])) continue;
        answers.set(keys[index], await answerTo(trial, runner));
        signal.throwIfAborted();
        setKnown(new Map(answers));
      }
    } finally {
      runner.end();
    }
  }

  useEffect(() => {
    setTrouble(undefined);
    if (keys.every((key) => known.has(key))) return;
    const control = new AbortController();
    const fail = ({ message }: Error): unknown => control.signal.aborted || setTrouble(message);
    const timer = setTimeout(() => work(control.signal).catch(fail), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [keys.join()]);

  return [(trial) => known.get(JSON.stringify(trial)), trouble];
}
