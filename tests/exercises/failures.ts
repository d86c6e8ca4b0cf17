import { runChecks } from "../../src/exercises/check.ts";
import { readExercise } from "../../src/exercises/loader.ts";
import { LANGUAGES } from "../../src/languages/languages.ts";
import { connectTo } from "../playground/engine.ts";

/** The result of the first check that fails. The later checks are not run. */
export async function firstFailure(slug, language, source) {
  const runner = { connectTo, signal: new AbortController().signal };
  const file = { name: `answer${LANGUAGES[language].extensions[0]}`, source };
  for await (const result of runChecks(file, readExercise(slug), runner)) {
    if (!result.passed) return result;
  }
}

/** An exercise's starter or solution, with each `[from, to]` applied. */
export function edited(slug, language, part, edits) {
  return edits.reduce((source, [from, to]) => {
    const changed = source.replace(from, to);
    if (changed === source) throw new Error(`The ${part} of ${slug} has no ${from}.`);
    return changed;
  }, readExercise(slug).code[language][part]);
}
