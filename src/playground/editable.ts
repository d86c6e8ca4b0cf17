/*
 * A built-in program is a function `search(input, report)`. To be edited it becomes a plain
 * script: the types go, the options become a literal, and the function's body moves to the top.
 */
import { transform } from "sucrase";
import type { Params } from "../debugger/puzzle.ts";
import { loadPuzzle, PROGRAMS } from "../puzzles/catalog.ts";
import type { Code } from "./source.ts";

const SOURCES = import.meta.glob<string>("../../content/programs/*.ts", {
  query: "?raw",
  import: "default",
});

const SEARCH = /(?:^\/\*\*(?:(?!\*\/).)*\*\/\n)?^export function search\([^)]*\) *\{\n(.*?)^\}/ms;

function literal(value: unknown, indent: string): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  const items = value.map((item) => literal(item, `${indent}  `));
  if (!value.some(Array.isArray)) return `[${items.join(", ")}]`;
  return `[\n${items.map((item) => `${indent}  ${item},\n`).join("")}${indent}]`;
}

export function asScript(program: string, input: object): string {
  const { code } = transform(program, { transforms: ["typescript"], disableESTransforms: true });
  const options = Object.entries(input).map(([key, value]) => `  ${key}: ${literal(value, "  ")},`);
  const body = code.replace(SEARCH, (_, inside: string) =>
    inside.replace(/^ {2}/gm, "").replace(/^return (.*);$/m, 'console.log("Result:", $1);'),
  );
  return `// The options that you chose.
const input = {
${options.join("\n")}
};

function report(solution) {
  console.log(JSON.stringify(solution));
}

${body}`
    .replace(/^ *\/\/ #(end)?region.*\n/gm, "")
    .replace(/^export /gm, "")
    .replace(/ +$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/\n*$/, "\n");
}

/** Throws a sentence if there is no such program. */
export async function editable(
  program: string,
  params: Params,
): Promise<{ code: Code; problems: string[] }> {
  const known = PROGRAMS.find(({ id }) => id === program.trim().toLowerCase());
  const id = known?.id ?? program;
  const read = SOURCES[`../../content/programs/${id}.ts`];
  if (!read) throw new Error(`There is no program called “${program.slice(0, 40)}” to edit.`);
  const setup = (await loadPuzzle(id)).configure(params);
  return {
    code: {
      name: `${known?.name ?? id}, ${setup.title}`,
      source: asScript(await read(), setup.run.input as object),
      from: { program: id, params: setup.params },
    },
    problems: setup.problems,
  };
}
