import type { Params } from "../debugger/puzzle.ts";
import type { LanguageId } from "../languages/ids.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { chosenLanguage } from "../languages/preference.ts";
import { loadPuzzle, PROGRAMS } from "../puzzles/catalog.ts";
import { INPUTS } from "../puzzles/small/inputs.ts";
import type { Code } from "./code.ts";

const SOURCES = import.meta.glob<string>("../../content/programs/*.{ts,py}", {
  query: "?raw",
  import: "default",
});

const ENDINGS: Record<LanguageId, string> = { javascript: "ts", python: "py" };

const TAG = / +(?:\/\/|#) @([\w-]+)$/gm;
const MOVES = ["mark", "unmark", "solution"];

/**
 * Most tags only serve a chapter's prose. A puzzle's own picture counts on those that name its moves,
 * and any other search has its moves found for it.
 */
function untagged(script: string, kept: string[]): string {
  return script.replace(TAG, (tag, name) => (kept.includes(name) ? tag : ""));
}

/** A built-in program as a script in a language. Throws a sentence if there is no such program. */
export async function editable(
  program: string,
  params: Params,
  language = chosenLanguage(),
): Promise<{ code: Code; problems: string[] }> {
  const known = PROGRAMS.find(({ id }) => id === program.trim().toLowerCase());
  const id = known?.id ?? program;
  const read = SOURCES[`../../content/programs/${id}.${ENDINGS[language]}`];
  if (!read) throw new Error(`There is no program called “${program.slice(0, 40)}” to edit.`);
  const setup = (await loadPuzzle(id)).configure(params);
  const script = await LANGUAGES[language].asScript(await read(), setup.run.input as object);
  return {
    code: {
      name: `${known?.name ?? id}, ${setup.title}`,
      source: untagged(script, id in INPUTS ? [] : MOVES),
      from: { program: id, params: setup.params },
    },
    problems: setup.problems,
  };
}
